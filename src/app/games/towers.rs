//! Starting Towers, and keeping its high scores.

use super::Host;
use crate::base::{Chance, Report};
use crate::games::towers::rules::{HighScores, Setup, TowersConfig};
use crate::model::Prompt;
use crate::model::games::Launch;
use crate::model::games::towers::{TowersCommand, TowersDialog, TowersSession};
use crate::platform::{Store, Stored};

impl Stored for HighScores {
    const VERSION: u32 = 1;
}

/// A game on the launch's site, or else on the classic board.
pub fn start(launch: Launch, host: &mut Host<'_>) -> Result<TowersSession, Report> {
    let config = TowersConfig::load(host.config)?;
    Ok(TowersSession::new(match launch.site {
        Some(site) => Setup::from_site(&site, config)?,
        None => Setup::classic(config, launch.seed.unwrap_or_else(Chance::fresh_seed)),
    }))
}

/// Does what `command` asks.
pub fn handle(session: &mut TowersSession, command: TowersCommand, host: &mut Host<'_>) {
    match command {
        TowersCommand::Act(action) => {
            if session.act(action) {
                read_scores(session, host);
            }
        }
        TowersCommand::AskNewGame if session.is_under_way() => host.send(
            Prompt::new("Start a new game?", "The game under way will be lost.")
                .choice("Start again", TowersCommand::NewGame)
                .or("Keep playing"),
        ),
        TowersCommand::AskNewGame | TowersCommand::NewGame => session.restart(),
        TowersCommand::ShowScores => {
            read_scores(session, host);
            session.dialog = Some(TowersDialog::Scores(None));
        }
        TowersCommand::ShowEnding => session.dialog = Some(TowersDialog::Ending),
        TowersCommand::Record(name) => {
            read_scores(session, host);
            if session.record(name) {
                session.scores_fault = store(host).save(&session.scores).err().unwrap_or_default();
            }
        }
        TowersCommand::CloseDialog => session.dialog = None,
    }
}

fn store(host: &Host<'_>) -> Store<HighScores> {
    Store::new(host.folders, "towers-scores.ron")
}

/// Reads the table afresh, as another window may have added to it.
fn read_scores(session: &mut TowersSession, host: &Host<'_>) {
    match store(host).load() {
        Ok(stored) => {
            (session.scores, session.scores_fault) = (stored.unwrap_or_default(), Report::default());
        }
        Err(fault) => session.scores_fault = fault,
    }
}
