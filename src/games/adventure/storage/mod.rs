//! Finding and opening adventures, and their saved games.

mod autosave;
mod library;
mod opened;
mod recordings;
mod save_files;
#[cfg(test)]
mod tests;

pub use autosave::Autosave;
pub use library::AdventureLibrary;
pub use opened::Opened;
pub use recordings::Recordings;
