//! Finding, opening and exporting adventures, and their saved games.

mod autosave;
pub mod game_folder;
mod library;
mod opened;
mod recordings;
mod save_files;
mod save_slot;
#[cfg(test)]
mod tests;

pub use autosave::Autosave;
pub use game_folder::{export, export_into};
pub use library::AdventureLibrary;
pub use opened::Opened;
pub use recordings::Recordings;
pub use save_slot::SaveSlot;
