//! The dungeon in a terminal.

mod dialogue;
mod numbers;
mod sketch;
#[cfg(test)]
mod tests;
mod words;

use crate::base::Config;
use crate::games::console::{Common, GameArguments};
use crate::games::dungeon::rules::{DungeonConfig, Game};
use crate::games::dungeon::session::{self, Options};
use crate::games::dungeon::storage::Logbook;
use crate::model::game::Launch;
use crate::platform::Folders;
use crate::terminal::{Console, Failure};
use dialogue::Dialogue;
use numbers::Numbers;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    numbers: Option<Numbers>,

    /// Go down level after level with one pack, or on with the saved expedition
    #[arg(long, conflicts_with_all = ["rows", "map"])]
    expedition: bool,

    #[command(flatten)]
    common: Common,
}

impl From<Arguments> for Options {
    fn from(arguments: Arguments) -> Self {
        Self { expedition: arguments.expedition }
    }
}

impl GameArguments for Arguments {
    fn common(&self) -> &Common {
        &self.common
    }

    fn in_console(&self) -> bool {
        self.common.console || self.numbers.is_some()
    }

    fn run_in_console(&self, launch: Launch, folders: &Folders, config: &Config) -> Result<(), Failure> {
        let mut logbook = Logbook::open(folders);
        if self.expedition {
            let fresh = Game::new(session::expedition(launch.seed, config)?);
            let saved = logbook.resume(&DungeonConfig::load(config)?);
            return Dialogue::new(fresh, logbook, Console::standard()).run(saved);
        }
        let settings = self.numbers.as_ref().map(Numbers::settings).transpose()?;
        let game = Game::new(session::setup(&launch, settings, config)?);
        Dialogue::new(game, logbook, Console::standard()).run(None)
    }
}
