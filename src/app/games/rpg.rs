//! Opens and stores the role-playing game.

use super::Host;
use crate::base::Report;
use crate::games::rpg::rules::Event;
use crate::model::games::rpg::{RpgCommand, RpgSession};
use crate::model::games::{Exit, GameCommand, Launch};
use crate::model::{Prompt, Tone};
use crate::platform::rpg_saves::{self, Opened};

/// Opens the main menu of the launch's world, with its saved character if there is one.
pub fn start(launch: Launch, host: &mut Host<'_>) -> Result<RpgSession, Report> {
    let Opened { game, faults } =
        rpg_saves::start(host.folders, host.config, launch.site.as_ref(), launch.seed)?;
    if !faults.is_empty() {
        host.send(Prompt::problems("Some of the game's files cannot be used", faults));
    }
    Ok(RpgSession::new(game))
}

/// Plays `command`, and stores or loads what it calls for.
pub fn handle(session: &mut RpgSession, command: RpgCommand, host: &mut Host<'_>) {
    let events = session.play(command);
    if let Some(ending) = events.iter().find(|event| matches!(event, Event::Won(_))) {
        host.send(Prompt::new("Victory", ending.to_string()).or("Keep exploring"));
    }
    match (rpg_saves::follow(host.folders, &mut session.game, &events), &events[..]) {
        (Ok(()), [Event::Quit]) => host.send(GameCommand::Leave(Exit::ToMap)),
        (Ok(()), [Event::SaveWanted]) => session.transcript.push(Tone::Good, "The game is saved."),
        (Ok(()), _) => {}
        (Err(report), [Event::ContinueWanted(_)]) => {
            host.send(Prompt::problems("That game cannot be continued", report));
        }
        (Err(report), _) => tell_failure(session, report, host),
    }
    session.cannot_save &= session.game.is_unsaved();
}

/// Stores the game, and speaks only of a failure.
pub fn autosave(session: &mut RpgSession, host: &mut Host<'_>) {
    if let Err(report) = rpg_saves::store(host.folders, &mut session.game) {
        tell_failure(session, report, host);
    }
}

fn tell_failure(session: &mut RpgSession, report: Report, host: &mut Host<'_>) {
    session.cannot_save = true;
    host.send(Prompt::problems("The game was not saved", report));
}

/// Stores what should outlast the session.
pub fn leave(session: &mut RpgSession, host: &mut Host<'_>) -> Result<(), Report> {
    rpg_saves::store(host.folders, &mut session.game)
}
