//! Towers, a tower defence game.

mod console;
mod effect;
pub mod rules;
mod screen;
mod session;
mod storage;
#[cfg(test)]
mod tests;

pub use console::Arguments;
pub use screen::TowersScreen;
