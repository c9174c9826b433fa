//! The arguments of Towers, which has no terminal version.

use crate::base::Config;
use crate::games::console::{Common, GameArguments};
use crate::model::game::Launch;
use crate::platform::Folders;
use crate::terminal::Failure;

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

    fn run_in_console(&self, _: Launch, _: &Folders, _: &Config) -> Result<(), Failure> {
        Err(Failure::Usage("Towers is played in a window; leave out --console".into()))
    }
}
