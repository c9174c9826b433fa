//! Text adventures.

mod check;
mod command;
mod console;
mod play;
pub mod rules;
#[cfg(feature = "window")]
mod screen;
mod session;
mod storage;
#[cfg(test)]
#[cfg(feature = "window")]
mod tests;
mod voice;

pub use check::{check, is_game};
pub use console::Arguments;
#[cfg(feature = "window")]
pub use screen::AdventureScreen;
