//! The dungeon in a terminal.

mod dialogue;
mod numbers;
#[cfg(test)]
mod tests;
mod words;

use super::Common;
use crate::cli::{Context, Failure};
use crate::games::dungeon::rules::{DungeonConfig, Game, Setup};
use crate::terminal::Console;
use dialogue::Dialogue;
use numbers::Numbers;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    numbers: Option<Numbers>,

    #[command(flatten)]
    pub(super) common: Common,
}

impl Arguments {
    /// Whether these arguments ask for the terminal and not the window.
    pub fn in_console(&self) -> bool {
        self.common.console || self.numbers.is_some()
    }

    fn setup(&self, context: &Context) -> Result<Setup, Failure> {
        let config = DungeonConfig::load(&context.config)?;
        if let Some(site) = self.common.site(context)? {
            return Ok(Setup::from_site(&site, &config)?);
        }
        let settings = self.numbers.as_ref().map_or(Ok(config.settings), Numbers::settings)?;
        Setup::new(settings, self.common.seed(), &config).map_err(Failure::refused)
    }
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    let game = Game::new(arguments.setup(context)?);
    Ok(Dialogue::new(game, Console::standard()).run()?)
}
