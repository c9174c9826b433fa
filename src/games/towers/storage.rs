//! The high scores on disk.

use super::rules::HighScores;
use crate::platform::{Folders, Store, Stored};

impl Stored for HighScores {
    const VERSION: u32 = 1;
}

/// Where the table is kept.
pub fn high_scores(folders: &Folders) -> Store<HighScores> {
    Store::new(folders, "towers-scores.ron")
}
