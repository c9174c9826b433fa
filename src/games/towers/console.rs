//! The arguments of Towers, which has no terminal version.

use super::rules::{Difficulty, Mode};
use crate::base::Config;
use crate::games::console::{Common, GameArguments};
use crate::model::game::Launch;
use crate::platform::Folders;
use crate::terminal::Failure;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// How hard a new game is: normal, hard or brutal
    #[arg(long, value_parser = difficulty, default_value = "normal")]
    difficulty: Difficulty,

    /// Send waves until the keep falls
    #[arg(long)]
    endless: bool,

    #[command(flatten)]
    common: Common,
}

fn difficulty(text: &str) -> Result<Difficulty, &'static str> {
    let named = Difficulty::ALL.into_iter().find(|difficulty| difficulty.name().eq_ignore_ascii_case(text));
    named.ok_or("expected normal, hard or brutal")
}

impl From<Arguments> for Mode {
    fn from(Arguments { difficulty, endless, .. }: Arguments) -> Self {
        Self { difficulty, endless }
    }
}

impl GameArguments for Arguments {
    fn common(&self) -> &Common {
        &self.common
    }

    fn run_in_console(&self, _: Launch, _: &Folders, _: &Config) -> Result<(), Failure> {
        Err(Failure::Usage("Towers is played in a window; leave out --console".into()))
    }
}
