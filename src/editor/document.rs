use std::sync::Arc;

use super::history::History;
use super::{Draft, Edit, Resize, Revision};
use crate::format::map4x::Source;
use crate::world::{Map, MissingCodes, Rules};

/// An open map, the file it came from, and the edits that can be undone.
pub struct Document {
    current: Draft,
    history: History,
    /// The revision that is on disk, if any is.
    saved: Option<Revision>,
}

impl Document {
    /// A document that is not modified.
    pub fn new(map: Map, source: Option<Source>) -> Self {
        let revision = Revision::fresh();
        Self {
            current: Draft { map, source, comment: None, revision },
            history: History::default(),
            saved: Some(revision),
        }
    }

    /// A document that is in no file yet, and so is modified from the start.
    pub fn unsaved(map: Map) -> Self {
        Self { saved: None, ..Self::new(map, None) }
    }

    /// The same document, whose new file will have `comment` below its header.
    pub fn with_comment(mut self, comment: &str) -> Self {
        self.current.comment = Some(comment.into());
        self
    }

    /// The map as it is now.
    pub fn map(&self) -> &Map {
        &self.current.map
    }

    /// Changes with every edit, undo and redo.
    pub fn revision(&self) -> Revision {
        self.current.revision
    }

    /// Whether the map differs from what was last opened or saved.
    pub fn is_modified(&self) -> bool {
        self.saved != Some(self.revision())
    }

    /// The document as it is now, to save.
    pub fn draft(&self) -> Draft {
        self.current.clone()
    }

    /// Records that `draft` is on disk. Edits made since it was taken leave the document modified.
    pub fn mark_saved(&mut self, draft: &Draft) {
        self.saved = Some(draft.revision);
    }

    /// Records that no state of this document is on disk any more.
    pub fn mark_unsaved(&mut self) {
        self.saved = None;
    }

    /// Changes the rules, unless they lack a code in use. The history stays as far as they have its codes.
    pub fn set_rules(&mut self, rules: &Arc<Rules>) -> Result<(), MissingCodes> {
        let translated = self.map().with_rules(rules)?;
        self.history.translate(self.current.map.rules(), rules);
        self.current.map = translated;
        Ok(())
    }

    /// Makes `edit` as a step of its own, unless it changes nothing.
    pub fn apply(&mut self, edit: &Edit) {
        self.history.close();
        self.extend(edit);
    }

    /// Makes `edit` as part of the step that [`Self::apply`] began, so that a stroke is undone whole.
    pub fn extend(&mut self, edit: &Edit) {
        let before = (Arc::clone(self.map().markers()), self.revision());
        if let Some(change) = edit.make(&mut self.current) {
            self.history.record(edit.name(), change, before);
            self.current.revision = Revision::fresh();
        }
    }

    /// What [`Self::undo`] would take back, such as "fill".
    pub fn undoable(&self) -> Option<&'static str> {
        self.history.undoable()
    }

    /// What [`Self::redo`] would make again.
    pub fn redoable(&self) -> Option<&'static str> {
        self.history.redoable()
    }

    /// Takes back the last step, if there is one.
    pub fn undo(&mut self) {
        self.history.undo(&mut self.current);
    }

    /// Makes the last undone step again, if there is one.
    pub fn redo(&mut self) {
        self.history.redo(&mut self.current);
    }

    /// How many of the author's comments are on the lines that `resize` would cut off.
    pub fn comments_dropped_by(&self, resize: Resize) -> usize {
        let kept = resize.kept(self.map().size());
        self.current.source.as_ref().map_or(0, |source| source.comments_outside(kept))
    }
}
