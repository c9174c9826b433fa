//! The role-playing game in a terminal.

mod printer;

use std::time::Instant;

use super::Common;
use crate::cli::{Context, Failure, output};
use crate::games::rpg::rules::{Event, Game};
use crate::platform::Folders;
use crate::platform::rpg_saves::{self, Opened};
use crate::terminal::Console;
use printer::Printer;

pub(super) fn run(common: &Common, context: &Context) -> Result<(), Failure> {
    let Opened { mut game, faults } =
        rpg_saves::start(&context.folders, &context.config, common.site(context)?.as_ref(), common.seed)?;
    let mut printer = Printer::new(Console::standard());
    printer.clear()?;
    output::report(&faults);
    let played = play(&mut game, &mut printer, &context.folders);
    // However play ended: by choice, at the end of the input, or on a closed pipe.
    rpg_saves::store(&context.folders, &mut game)?;
    played
}

fn play(game: &mut Game, printer: &mut Printer<'_>, folders: &Folders) -> Result<(), Failure> {
    printer.screen(&game.screen())?;
    // `None` after a failure, which is told once.
    let mut next_autosave = Some(Instant::now());
    while let Some(typed) = printer.ask(&game.screen())? {
        let was_fighting = game.is_fighting();
        let events = match game.screen().read(&typed).and_then(|action| game.apply(action)) {
            Ok(events) => events,
            Err(refusal) => {
                printer.say(refusal)?;
                continue;
            }
        };
        let mut stored = rpg_saves::follow(folders, game, &events);
        if stored.is_ok() && game.is_unsaved() && next_autosave.is_some_and(|due| due <= Instant::now()) {
            stored = rpg_saves::store(folders, game);
            next_autosave = stored.is_ok().then(|| Instant::now() + Game::AUTOSAVE);
        }
        match &events[..] {
            [Event::Quit] => break,
            [Event::SaveWanted] if stored.is_ok() => printer.say("The game is saved.")?,
            [Event::SaveWanted] => {}
            [balance @ Event::Balance(_)] => printer.say(balance)?,
            _ => printer.turn(&events, game, was_fighting)?,
        }
        output::report(&stored.err().unwrap_or_default());
    }
    Ok(())
}
