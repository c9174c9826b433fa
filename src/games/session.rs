//! What the app needs of each game's controller, and what it lends in return.

use std::sync::Arc;
use std::time::Duration;

use crate::base::{Config, Report, Workers};
use crate::model::game::{Launch, PlayCommand};
use crate::model::{Command, Settings};
use crate::platform::Folders;
use crate::world::{Rules, Site, Unplayable};

/// A game's state and its controller. Its screen only reads it, and sends commands.
pub trait Session: Sized {
    /// What its screen and its prompts ask for.
    type Command: PlayCommand;
    /// What only the command line can ask for, converted from its arguments. Most games have `()`.
    type Options: Default;

    /// The game's name.
    const TITLE: &str;
    /// The words that start it on a tile.
    const INVITATION: &str;

    /// Whether its site is the whole open map, whichever tile it was started on.
    const TAKES_WHOLE_MAP: bool = false;

    /// Whether the game can be played at `site`. A faulty configuration is left for the start to report.
    fn check_site(site: &Site, config: &Config) -> Result<(), Unplayable>;

    /// Starts the game at the launch's site, or else on its own.
    fn start(launch: Launch, options: Self::Options, host: &mut Host<'_>) -> Result<Self, Report>;

    /// Does what `command` asks.
    fn handle(&mut self, command: Self::Command, host: &mut Host<'_>);

    /// Runs before each frame. Gives the time until it must run again, if it is waiting for something.
    fn update(&mut self, _now: Duration, _host: &mut Host<'_>) -> Option<Duration> {
        None
    }

    /// What leaving would lose, if it needs a confirmation.
    fn parting_warning(&self) -> Option<&'static str> {
        None
    }

    /// Stores what should outlast the session.
    fn leave(&mut self) -> Result<(), Report> {
        Ok(())
    }
}

/// What a session may use of the app. The open map is not among it.
pub struct Host<'a> {
    pub folders: &'a Folders,
    pub config: &'a Config,
    pub settings: &'a Settings,
    /// Those that a new map would have.
    pub rules: &'a Arc<Rules>,
    pub workers: &'a Workers,
    pub commands: Vec<Command>,
}

impl Host<'_> {
    /// Has the app handle `command` next, such as a prompt or a request for a path.
    pub fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }
}
