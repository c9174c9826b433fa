//! Empire, a 4X game on the whole map.

mod console;
mod lobby;
mod play;
pub mod rules;
mod screen;
mod session;
mod storage;
#[cfg(test)]
mod tests;

pub use console::Arguments;
pub use screen::EmpireScreen;
pub use session::EmpireCommand;
