//! What the rest of the app knows of games. They are built on the model, so it names none of them.

use std::any::Any;

use crate::base::{Chance, Config};
use crate::empire::Setup;
use crate::world::{Site, Unplayable};

/// A game as the menus offer it.
pub struct GameOffer {
    pub title: &'static str,
    /// The words that start it on a tile.
    pub invitation: &'static str,
    /// Whether its site is the whole open map.
    pub takes_whole_map: bool,
    /// Whether it can be played at a site.
    pub check_site: fn(&Site, &Config) -> Result<(), Unplayable>,
}

/// How a game is to start.
#[derive(Default)]
pub struct Launch {
    /// The place on the map, unless the game is played on its own.
    pub site: Option<Site>,
    /// The seed, if the user gave one. A site has it already.
    pub seed: Option<u64>,
}

impl Launch {
    /// A start at `site`.
    pub fn at(site: Site) -> Self {
        Self { site: Some(site), seed: None }
    }

    /// The user's seed, or else a random one.
    pub fn seed_or_random(&self) -> u64 {
        self.seed.unwrap_or_else(Chance::fresh_seed)
    }
}

/// Where the player goes from a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    ToMap,
    FromApp,
}

/// Starting, playing and leaving games.
pub enum GameCommand {
    /// Starts the game at this index of [`Model::games`](super::Model::games).
    Start(usize, Box<Launch>),
    /// Has the bots of a playtest play one of its games again.
    Watch(Box<Setup>),
    /// Goes to the game in front, which ignores the commands of any other.
    Play(Box<dyn PlayCommand>),
    /// Leaves, after a confirmation if the game wants one.
    AskToLeave(Exit),
    /// Leaves, unless what the game stores on leaving cannot be stored.
    Leave(Exit),
    /// Leaves whatever is lost.
    Abandon(Exit),
}

/// Marks a game's own type of command, which can then be sent like any other.
pub trait PlayCommand: Any + Send {}
