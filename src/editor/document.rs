use std::sync::Arc;

use super::history::{History, UNDO_BUDGET, Way};
use super::{Anchor, Draft, Edit, QUICK_TILES, Resize, Revision};
use crate::base::{Cancelled, Progress, Report};
use crate::format::map4x::Source;
use crate::world::{Map, MissingCodes, Rules, Tile};

/// An open map, the file it came from, and the edits that can be undone.
///
/// Cloning is cheap, so a worker can edit a clone while the window goes on showing the original.
#[derive(Clone)]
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
            history: History::new(UNDO_BUDGET),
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

    /// Makes `edit` as a step of its own, unless it changes nothing. A cancelled edit changes nothing.
    pub fn make(&mut self, edit: &Edit, progress: &Progress) -> Result<(), Report> {
        let map = edit.applied_to(self.map(), progress)?;
        match (edit, &self.current.source) {
            (&Edit::Transform(transform), Some(source)) if source.has_notes_on_tiles() => {
                let source = source.transformed(self.map(), map.markers(), transform, progress)?;
                self.history.close();
                self.advance(edit.name(), Draft { map, source: Some(source), ..self.draft() });
            }
            (Edit::Resize(resize), _) => self.replace(edit.name(), map, resize.anchor()),
            _ => self.replace(edit.name(), map, Anchor::default()),
        }
        Ok(())
    }

    /// Makes `edit` as part of the step that [`Self::make`] began, so that a stroke is undone whole.
    pub fn make_more(&mut self, edit: &Edit, progress: &Progress) -> Result<(), Cancelled> {
        let map = edit.applied_to(self.map(), progress)?;
        self.advance(edit.name(), Draft { map, ..self.draft() });
        Ok(())
    }

    /// Puts `map`, which has the same rules, in place of the present one, as one step called `name`.
    ///
    /// Only what differs is kept for undoing, and a map that is no different makes no step. If the size
    /// differs, the file's lines and comments stay with the part of the map at `anchor`.
    pub fn replace(&mut self, name: &'static str, map: Map, anchor: Anchor) {
        debug_assert_eq!(map.rules(), self.map().rules());
        let (old, new) = (self.map().size(), map.size());
        let source = self.current.source.as_ref();
        let source =
            source.map(|source| source.moved(anchor.shared(old, new), anchor.shared(new, old).corner));
        self.history.close();
        self.advance(name, Draft { map, source, ..self.draft() });
    }

    /// Puts `map`, which has the same size and other rules, in place of the present one, as one step.
    pub fn move_to_rules(&mut self, map: Map) {
        debug_assert_eq!(map.size(), self.map().size());
        self.history.close();
        self.advance("move to other rules", Draft { map, ..self.draft() });
    }

    fn advance(&mut self, name: &'static str, next: Draft) {
        if self.history.record(name, &self.current, &next) {
            self.current = Draft { revision: Revision::fresh(), ..next };
        }
    }

    /// What undoing would take back, such as "fill".
    pub fn undoable(&self) -> Option<&'static str> {
        self.history.next(Way::Undo)
    }

    /// What redoing would make again.
    pub fn redoable(&self) -> Option<&'static str> {
        self.history.next(Way::Redo)
    }

    /// Undoes or redoes a step, if there is one, and gives its name. A cancelled step changes nothing.
    pub fn go(&mut self, way: Way, progress: &Progress) -> Result<Option<&'static str>, Cancelled> {
        let name = self.history.next(way);
        self.history.go(way, &mut self.current, progress).map(|()| name)
    }

    /// How many steps have been dropped so far to keep the history within [`UNDO_BUDGET`].
    pub fn dropped_steps(&self) -> usize {
        self.history.dropped()
    }

    /// Whether `edit` can be made between two frames. That includes freeing what could be redone.
    pub fn makes_quickly(&self, edit: &Edit) -> bool {
        edit.is_quick(self.map()) && self.history.bytes(Way::Redo) <= 16 * QUICK_TILES * size_of::<Tile>()
    }

    /// Whether the next step in that `way` can be taken between two frames.
    pub fn goes_quickly(&self, way: Way) -> bool {
        self.history.rows_of_next(way).min(self.map().rows()) * self.map().columns() <= QUICK_TILES
    }

    /// Whether the map and its whole history can be gone through between two frames.
    pub fn is_small(&self) -> bool {
        let history = self.history.bytes(Way::Undo) + self.history.bytes(Way::Redo);
        self.map().size().cells() + history / size_of::<Tile>() <= QUICK_TILES
    }

    /// Takes the map and history of a clone that was `edited` elsewhere, and gives back the old ones.
    pub fn take_over(&mut self, edited: Self) -> Self {
        std::mem::replace(self, Self { saved: self.saved, ..edited })
    }

    /// How many of the author's comments are on the lines that `resize` would cut off.
    pub fn comments_dropped_by(&self, resize: Resize) -> usize {
        let kept = resize.kept(self.map().size());
        self.current.source.as_ref().map_or(0, |source| source.comments_outside(kept))
    }
}

/// Editing without a [`Progress`].
#[cfg(any(test, feature = "benchmarks"))]
impl Document {
    pub fn apply(&mut self, edit: &Edit) {
        assert!(self.make(edit, &Progress::default()).is_ok());
    }

    pub fn undo(&mut self) {
        assert!(self.go(Way::Undo, &Progress::default()).is_ok());
    }
}

#[cfg(test)]
impl Document {
    pub fn extend(&mut self, edit: &Edit) {
        self.make_more(edit, &Progress::default()).unwrap();
    }

    pub fn redo(&mut self) {
        self.go(Way::Redo, &Progress::default()).unwrap();
    }

    pub fn with_undo_budget(self, bytes: usize) -> Self {
        Self { history: History::new(bytes), ..self }
    }
}
