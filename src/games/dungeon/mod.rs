//! The Otyugh dungeon.

mod command;
mod console;
pub mod rules;
mod screen;
mod session;
mod storage;
#[cfg(test)]
mod tests;

pub use console::Arguments;
pub use screen::DungeonScreen;
