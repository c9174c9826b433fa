//! Choosing, opening, saving and following files.

mod library;
mod opening;
mod outside_changes;
mod recovery;
mod saving;

use super::Driver;
use crate::editor::Document;
use crate::model::Origin;

const HILL: &str = "1 2\nhills # mine\ndesert\n";
const SEA: &str = "1 2\nocean\nocean\n";

impl Driver {
    fn origin(&self) -> &Origin {
        &self.model().open().unwrap().origin
    }

    /// Has `a.map4x` open, with changes that the file does not hold.
    fn with_edits() -> Self {
        let mut app = Self::new();
        app.open("a.map4x", HILL);
        app.state_mut().model.tabs.front_mut().unwrap().change(Document::mark_unsaved);
        app.settle();
        app
    }
}
