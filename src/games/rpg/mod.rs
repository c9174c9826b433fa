//! The role-playing game.

mod console;
pub mod rules;
#[cfg(feature = "window")]
mod screen;
mod session;
mod storage;
#[cfg(test)]
#[cfg(feature = "window")]
mod tests;

pub use console::Arguments;
#[cfg(feature = "window")]
pub use screen::RpgScreen;
