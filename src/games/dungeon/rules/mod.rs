//! The Otyugh dungeon: a maze of caves and tunnels, explored by smell and cleared with crooked arrows.
//!
//! [`Settings`] and a seed give a [`Setup`], and a [`Game`] plays one. Each [`Event`] words itself, so
//! the console and the window tell the same story.

mod action;
mod config;
mod event;
mod expedition_config;
mod explored_map;
#[cfg(test)]
pub mod fixtures;
mod flight;
mod game;
mod layout;
mod maze;
mod pack;
mod play_config;
mod results;
mod room;
mod settings;
mod setup;
mod smell;
mod surroundings;
#[cfg(test)]
mod tests;
mod ware;

pub use action::{Action, Refusal, Wanted};
pub use config::DungeonConfig;
pub use event::{Ending, Event, Impact, Sight};
pub use explored_map::Visit;
pub use flight::{Flight, Trail};
pub use game::{Game, Save};
pub use maze::{Exits, Maze};
pub use pack::Pack;
pub use results::{BestResults, ResultTable};
pub use room::{Gem, Item, Otyugh, Room};
pub use settings::{Impossible, Settings};
pub use setup::Setup;
pub use smell::Smell;
pub use ware::Ware;

/// The rules in short, a paragraph each.
pub const RULES: [&str; 6] = [
    "Reach the end cave alive. An Otyugh guards it, and others may lurk in any cave but your first. \
     A place with exactly two exits is a tunnel, where none lives.",
    "A faint smell is one Otyugh two moves away. A strong one is an Otyugh one move away, or several \
     within two.",
    "An arrow hits only at the exact number of caves that you choose. It follows the bends of tunnels, \
     which do not count, and crosses caves in a straight line.",
    "Two hits kill an Otyugh. A healthy one eats whoever walks in; with luck, you get past a wounded one.",
    "An expedition goes down level after level, with one pack and few arrows. The end cave has stairs, and \
     below them a trader takes treasure for arrows, a map or a shield.",
    "On an expedition, a miss draws the Otyughs near it one cave towards the noise. A hit from further \
     away than the next place leaves one arrow whole, to be picked up again. So think, step back, and shoot.",
];
