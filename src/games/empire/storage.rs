//! The one saved game.

use serde::{Deserialize, Serialize};

use crate::empire::{Event, Game};
use crate::games::save_slot::SaveSlot;
use crate::platform::{Folders, Stored};

/// A game, with what the window adds to it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Saved {
    pub game: Game,
    pub log: Vec<Event>,
    pub shows_hints: bool,
}

impl Stored for Saved {
    const VERSION: u32 = 1;
}

/// Where the game is saved.
pub fn save_slot(folders: &Folders) -> SaveSlot<Saved> {
    SaveSlot::new(folders, "empire-save.ron")
}
