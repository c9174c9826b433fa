//! Empire, a 4X game on the whole map.

mod console;
mod lobby;
mod play;
#[cfg(feature = "window")]
mod screen;
mod session;
mod sounds;
mod storage;
#[cfg(test)]
#[cfg(feature = "window")]
mod tests;

pub use console::Arguments;
#[cfg(feature = "window")]
pub use screen::EmpireScreen;
pub use session::EmpireCommand;
