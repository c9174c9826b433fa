//! The role-playing game in a terminal.

mod printer;

use std::time::Instant;

use crate::base::Config;
use crate::games::console::{Common, GameArguments};
use crate::games::rpg::rules::Event;
use crate::games::rpg::session::{RpgCommand, RpgSession};
use crate::games::save_slot::PAUSE;
use crate::games::session::Session as _;
use crate::model::game::Launch;
use crate::platform::Folders;
use crate::terminal::{Console, Failure, output};
use printer::Printer;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    common: Common,
}

impl From<Arguments> for () {
    fn from(_: Arguments) {}
}

impl GameArguments for Arguments {
    fn common(&self) -> &Common {
        &self.common
    }

    fn run_in_console(&self, launch: Launch, folders: &Folders, config: &Config) -> Result<(), Failure> {
        let (mut session, faults) = RpgSession::open(&launch, folders, config)?;
        let mut printer = Printer::new(Console::standard());
        printer.clear()?;
        output::report(&faults);
        let played = play(&mut session, &mut printer);
        // However play ended: by choice, at the end of the input, or on a closed pipe.
        session.leave()?;
        tell_of_move(&mut session);
        played
    }
}

fn play(session: &mut RpgSession, printer: &mut Printer<'_>) -> Result<(), Failure> {
    let mut saved_at: Option<Instant> = None;
    printer.screen(&session.game.screen())?;
    while let Some(typed) = printer.ask(&session.game.screen())? {
        let was_fighting = session.game.is_fighting();
        let events = session.play(RpgCommand::Line(typed));
        if let Some(refusal) = &session.refusal {
            printer.say(refusal)?;
            continue;
        }
        let mut stored = session.store_or_load(&events);
        // No timer can fire while the console waits for a line, so it saves at once, unless a fast script is playing.
        let is_due = saved_at.is_none_or(|time| time.elapsed() >= PAUSE);
        if is_due && stored.is_ok() && session.game.is_unsaved() && session.file.slot.fault().is_empty() {
            (stored, saved_at) = (session.leave(), Some(Instant::now()));
        }
        match &events[..] {
            [Event::Quit] => break,
            [Event::SaveWanted] if stored.is_ok() => printer.say("The game is saved.")?,
            [Event::SaveWanted] => {}
            [balance @ Event::Balance(_)] => printer.say(balance)?,
            _ => printer.turn(&events, &session.game, was_fighting)?,
        }
        output::report(&stored.err().unwrap_or_default());
        tell_of_move(session);
    }
    Ok(())
}

fn tell_of_move(session: &mut RpgSession) {
    if let Some(notice) = session.file.take_notice() {
        output::note(notice);
    }
}
