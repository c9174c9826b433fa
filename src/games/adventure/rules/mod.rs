//! Text adventures: a [`Script`] of plain texts is read into a [`Setup`], on which a [`Game`] is played.

mod command;
mod config;
mod event;
mod explored_map;
#[cfg(test)]
pub mod fixtures;
mod game;
mod land;
mod narration;
mod quests;
mod reading;
mod saved;
mod script;
mod setup;
mod source;
#[cfg(test)]
mod tests;
mod troll;
mod words;

pub use command::Command;
pub use config::AdventureConfig;
pub use event::{Action, Event, Refusal};
pub use explored_map::{Cell, ExploredMap, Place, Way};
pub use game::Game;
pub use narration::{Cue, Paragraph, Tone};
pub use saved::Saved;
pub use script::{Part, Script};
pub use setup::{Object, Setup};
pub use source::{Entry, Source};
pub use troll::Round;
