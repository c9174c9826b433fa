//! The high scores and the saved games on disk.

use super::rules::{HighScores, Save, Setup};
use crate::games::save_slot::SaveSlot;
use crate::platform::{Folders, Store, Stored};

impl Stored for HighScores {
    /// Version 1 had one table, and reads as it is. Its program would cut this one down to ten games.
    const VERSION: u32 = 2;
}

impl Stored for Save {
    const VERSION: u32 = 1;
}

/// Where the tables are kept.
pub fn high_scores(folders: &Folders) -> Store<HighScores> {
    Store::new(folders, "towers-scores.ron")
}

/// The saved game of the board of `setup`. Each board has its own.
pub fn save_slot(folders: &Folders, setup: &Setup) -> SaveSlot<Option<Save>> {
    let board = match setup.origin() {
        Some(site) => format!("{}-{}-{:08x}", site.row + 1, site.column + 1, setup.fingerprint()),
        None => "classic".to_owned(),
    };
    SaveSlot::new(folders, &format!("towers/{board}.ron"))
}
