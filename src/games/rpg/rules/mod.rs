//! The role-playing game: rooms, fights, shops and a ghost's walk back to its body.
//!
//! A [`Game`] describes each [`Screen`] and accepts only the actions that the screen offers, so the console
//! and the window cannot differ in what a player may do.

mod abilities;
mod action;
mod coins;
mod dice;
mod event;
mod fighter;
mod foe;
mod game;
mod hero;
mod item;
mod journey;
mod line;
mod lobby;
mod object;
mod record;
mod room;
mod screen;
mod setup;
#[cfg(test)]
pub mod tests;
mod words;

pub use action::{Action, Refusal, WorldAction};
pub use event::Event;
pub use fighter::Fighter;
pub use game::Game;
pub use hero::Hero;
pub use journey::{ExploredMap, Journey, Mark, Save, Sight, Sign};
pub use line::Line;
pub use lobby::SavedGame;
pub use room::{Landmark, Service};
pub use screen::{Choice, Page, Prompt, Screen};
pub use setup::{Setup, WildsConfig};
pub use words::Name;
