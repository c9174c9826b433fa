//! Starting and restarting the dungeon.

use super::Host;
use crate::base::{Chance, Problem, Report};
use crate::games::dungeon::rules::{DungeonConfig, Settings, Setup};
use crate::model::Prompt;
use crate::model::games::Launch;
use crate::model::games::dungeon::{DungeonCommand, DungeonSession, Restart};

/// The dungeon below the launch's site, or else one of the default settings.
pub fn start(launch: Launch, host: &mut Host<'_>) -> Result<DungeonSession, Report> {
    let config = DungeonConfig::load(host.config)?;
    let setup = match &launch.site {
        Some(site) => Setup::from_site(site, &config)?,
        None => dig(config.settings, launch.seed, &config)?,
    };
    Ok(DungeonSession::new(setup))
}

/// Carries out a command of the dungeon's screen.
pub fn handle(session: &mut DungeonSession, command: DungeonCommand, host: &mut Host<'_>) {
    match command {
        DungeonCommand::Play(input) => session.play(input),
        DungeonCommand::Enter => session.at_entrance = false,
        DungeonCommand::AskToRestart(restart) => match session.parting_warning() {
            Some(warning) => host.send(
                Prompt::new("Start over?", warning)
                    .choice("Start over", DungeonCommand::Restart(restart))
                    .or("Keep playing"),
            ),
            None => host.send(DungeonCommand::Restart(restart)),
        },
        DungeonCommand::Restart(Restart::Same) => session.restart(session.game.setup().clone()),
        DungeonCommand::Restart(Restart::Dig(settings, seed)) => {
            match DungeonConfig::load(host.config).and_then(|config| dig(settings, seed, &config)) {
                Ok(setup) => session.restart(setup),
                Err(report) => host.send(Prompt::problems("These settings give no dungeon", report)),
            }
        }
    }
}

fn dig(settings: Settings, seed: Option<u64>, config: &DungeonConfig) -> Result<Setup, Report> {
    Ok(Setup::new(settings, seed.unwrap_or_else(Chance::fresh_seed), config).map_err(Problem::error)?)
}
