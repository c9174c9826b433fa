//! The Otyugh dungeon.

mod command;
mod console;
mod explored_map;
pub mod rules;
mod screen;
mod session;
#[cfg(test)]
mod tests;

pub use console::Arguments;
pub use screen::DungeonScreen;
