//! The dungeon in a terminal.

mod dialogue;
mod numbers;
#[cfg(test)]
mod tests;
mod words;

use crate::base::Config;
use crate::games::console::{Common, GameArguments};
use crate::games::dungeon::rules::Game;
use crate::games::dungeon::session;
use crate::model::game::Launch;
use crate::platform::Folders;
use crate::terminal::{Console, Failure};
use dialogue::Dialogue;
use numbers::Numbers;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    numbers: Option<Numbers>,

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

    fn in_console(&self) -> bool {
        self.common.console || self.numbers.is_some()
    }

    fn run_in_console(&self, launch: Launch, _: &Folders, config: &Config) -> Result<(), Failure> {
        let settings = self.numbers.as_ref().map(Numbers::settings).transpose()?;
        let game = Game::new(session::setup(&launch, settings, config)?);
        Ok(Dialogue::new(game, Console::standard()).run()?)
    }
}
