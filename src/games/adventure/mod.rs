//! Text adventures.

mod check;
mod command;
mod console;
mod play;
pub mod rules;
mod screen;
mod session;
mod storage;
#[cfg(test)]
mod tests;
mod voice;

pub use check::{check, is_game};
pub use console::Arguments;
pub use screen::AdventureScreen;
