use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Script;

/// Where an adventure is to be had.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// One of the user's own, or else a bundled one.
    Named(String),
    /// A game folder anywhere, or the rooms file of one game among several in a folder.
    Folder(PathBuf),
    /// Made from a map, which may since have changed, so the whole script is kept.
    Land(Script),
}

/// An adventure in a list to choose from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub title: String,
    pub source: Source,
    /// The name of the room in which a game of it was saved.
    pub saved_at: Option<String>,
    /// The name of the room in which a game of it was left unfinished.
    pub left_at: Option<String>,
}

impl Entry {
    /// What tells it from another of the same name, if anything is needed.
    fn whereabouts(&self) -> Option<String> {
        match &self.source {
            Source::Named(_) => None,
            Source::Folder(path) => {
                Some(format!("in {}", crate::base::text::printable(&path.to_string_lossy())))
            }
            Source::Land(_) => Some("from a map".to_owned()),
        }
    }

    /// Its whereabouts and its saved game, or nothing.
    pub fn details(&self) -> String {
        let saved = self.saved_at.as_ref().map(|place| format!("saved at {place}"));
        let left = self.left_at.as_ref().map(|place| format!("left at {place}"));
        self.whereabouts().into_iter().chain(left).chain(saved).collect::<Vec<_>>().join(", ")
    }
}
