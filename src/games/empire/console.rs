//! The arguments of Empire, which has no terminal version.

use clap::builder::Resettable;

use crate::base::Config;
use crate::games::console::{Common, GameArguments};
use crate::model::game::Launch;
use crate::platform::Folders;
use crate::terminal::Failure;

// It takes a whole map, and no tile of it.
#[derive(Debug, clap::Args)]
#[command(
    mut_arg("map", |map| map.requires(Resettable::<clap::Id>::Reset).help("Play on this map [default: a generated world]")),
    mut_arg("at", |at| at.hide(true).conflicts_with("map")),
    mut_arg("seed", |seed| seed.help("The seed of all chance in the game [default: a random one]"))
)]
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

    fn run_in_console(&self, _: Launch, _: &Folders, _: &Config) -> Result<(), Failure> {
        Err(Failure::Usage("Empire is played in a window; leave out --console".into()))
    }
}
