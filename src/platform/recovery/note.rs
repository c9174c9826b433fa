use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::packed::Packed;
use crate::base::stored_path::StoredPath;
use crate::model::OpenMap;
use crate::platform::Stored;

/// What is known of some unsaved work, beside its map.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Note {
    pub title: String,
    /// The file that the map was opened from.
    pub origin: Option<StoredPath>,
    /// When that file was changed, and its length, as last seen. Saving asks if they differ now.
    #[serde(default)]
    pub stamp: Option<(Option<SystemTime>, u64)>,
    pub kept_at: SystemTime,
    /// The text of a rules file, since the user's own may be gone by the next start.
    pub rules: String,
    /// Which of two files holds the map. They take turns, so a note never meets another note's map.
    pub in_second_file: bool,
    /// What goes with the tiles, if they are packed and not in a map file.
    #[serde(default)]
    pub packed: Option<Packed>,
}

impl Stored for Note {
    const VERSION: u32 = 2;
}

impl Note {
    /// A note dated now.
    pub fn new(open: &OpenMap) -> Self {
        Self {
            title: open.origin.title(),
            origin: open.origin.path().map(|path| StoredPath(path.to_owned())),
            stamp: open.stamp.map(|stamp| (stamp.modified, stamp.length)),
            kept_at: SystemTime::now(),
            rules: open.map().rules().file_text(),
            in_second_file: false,
            packed: Packed::of(&open.document().draft()),
        }
    }
}
