use std::sync::Arc;

use super::history::{History, UNDO_BUDGET, Way};
use super::{Anchor, Draft, Edit, Move, QUICK_TILES, Revision, Selection};
use crate::base::{Cancelled, Problem, Progress, Report};
use crate::format::map4x::{Rearrangement, Source};
use crate::grid::Position;
use crate::world::{Map, Markers, MissingCodes, Rules, Tile};

/// An open map, the file it came from, and the edits that can be undone.
///
/// Cloning is cheap, so a worker can edit a clone while the window goes on showing the original.
#[derive(Clone)]
pub struct Document {
    current: Draft,
    history: History,
    /// The revision that is on disk, if any is.
    saved: Option<Revision>,
    moved_tiles: Option<Selection>,
}

impl Document {
    /// The name of the step that [`Self::reload`] makes.
    pub const RELOAD: &str = "reload";

    /// A document that is not modified.
    pub fn new(map: Map, source: Option<Source>) -> Self {
        let revision = Revision::fresh();
        Self {
            current: Draft { map, source, comment: None, revision },
            history: History::new(UNDO_BUDGET),
            saved: Some(revision),
            moved_tiles: None,
        }
    }

    /// A document that is in no file yet, and so is modified from the start.
    pub fn unsaved(map: Map) -> Self {
        Self { saved: None, ..Self::new(map, None) }
    }

    /// The same document, whose new file will have `comment` below its header while the map is as now.
    pub fn with_comment(mut self, comment: &str) -> Self {
        self.current.comment = Some((comment.into(), self.revision()));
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

    /// Keeps `verdict` for the next save. It is no edit: it says something of the map, and the user did not ask for it.
    pub fn note_verdict(&mut self, verdict: String) {
        let markers = Markers { verdict: Some(verdict), ..Markers::clone(self.map().markers()) };
        self.current.map.set_markers(markers);
    }

    /// Changes the rules, unless they lack a code in use. The history stays as far as they have its codes.
    pub fn set_rules(&mut self, rules: &Arc<Rules>) -> Result<(), MissingCodes> {
        let mut translated = self.map().with_rules(rules)?;
        self.history.translate(self.current.map.rules(), rules);
        if rules.name() != self.map().rules().name() {
            self.current.comment = None;
            translated.forget_name_of(self.map().rules());
        }
        self.current.map = translated;
        Ok(())
    }

    /// Makes `edit` as a step of its own, unless it changes nothing. A cancelled edit changes nothing.
    pub fn make(&mut self, edit: &Edit, progress: &Progress) -> Result<(), Report> {
        if let Edit::Move(moving) = edit
            && edit.refusal(self.map()).is_none()
        {
            return self.make_move(moving, progress);
        }
        let map = self.edited(edit, progress)?;
        match (edit, self.rearranged_source(edit, &map, progress)?) {
            (_, source @ Some(_)) => {
                self.history.close();
                self.advance(edit.name(), Draft { map, source, ..self.draft() });
            }
            (Edit::Resize(resize), _) => self.replace(edit.name(), map, resize.anchor()),
            _ => self.replace(edit.name(), map, Anchor::default()),
        }
        Ok(())
    }

    fn make_move(&mut self, moving: &Move, progress: &Progress) -> Result<(), Report> {
        let (revision, (map, landed)) = (self.revision(), moving.applied_to(self.map(), progress)?);
        self.replace(moving.name(), map, Anchor::default());
        if self.revision() != revision {
            self.history.note_selections([moving.selection.clone(), landed.clone()]);
        }
        self.moved_tiles = Some(landed);
        Ok(())
    }

    /// Where the tiles are now that the last edit, undo or redo moved, for the selection to follow.
    pub fn take_selection(&mut self) -> Option<Selection> {
        self.moved_tiles.take()
    }

    /// The file with its lines in their order on `after`, if `edit` moves all tiles and some have comments.
    fn rearranged_source(
        &self,
        edit: &Edit,
        after: &Map,
        progress: &Progress,
    ) -> Result<Option<Source>, Report> {
        let (before, size) = (self.map(), after.size());
        let rearranged = |keeps_rows, destination: &dyn Fn(Position) -> Option<Position>| {
            let source = self.current.source.as_ref().filter(|source| source.has_notes_on_tiles());
            let rearrangement = Rearrangement { size, keeps_rows, destination };
            source
                .map(|source| source.rearranged(before, after.markers(), &rearrangement, progress))
                .transpose()
        };
        match (edit, edit.framing(before)) {
            (Edit::Transform(transform), _) => {
                rearranged(!transform.is_quarter_turn(), &|at| Some(transform.position(before.size(), at)))
            }
            (Edit::Shift(_) | Edit::Crop(_), Some(framing)) if after != before => {
                rearranged(true, &|at| framing.destination(at))
            }
            (Edit::Properties(properties), _) => match properties.redrawing(before)? {
                Some(redrawing) => rearranged(false, &|at| Some(redrawing.destination(at))),
                None => Ok(None),
            },
            _ => Ok(None),
        }
    }

    /// Makes `edit` as part of the step that [`Self::make`] began, so that a stroke is undone whole.
    pub fn make_more(&mut self, edit: &Edit, progress: &Progress) -> Result<(), Report> {
        let map = self.edited(edit, progress)?;
        self.advance(edit.name(), Draft { map, ..self.draft() });
        Ok(())
    }

    fn edited(&self, edit: &Edit, progress: &Progress) -> Result<Map, Report> {
        match edit.refusal(self.map()) {
            Some(refusal) => Err(Problem::error(refusal).into()),
            None => edit.applied_to(self.map(), progress),
        }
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

    /// Takes what the file holds now, which was `read` afresh, as a step that can be undone.
    pub fn reload(&mut self, read: Self) {
        self.history.close();
        let next = Draft { revision: self.revision(), ..read.current };
        if next.map == self.current.map {
            self.current = next;
        } else {
            self.advance(Self::RELOAD, next);
            self.history.close();
        }
        self.saved = Some(self.revision());
    }

    /// Whether its file has a word that its rules have renamed.
    pub fn has_earlier_codes(&self) -> bool {
        self.current.source.as_ref().is_some_and(|source| source.has_earlier_codes(self.map().rules()))
    }

    /// Has its file use the present codes in place of those, as one step.
    pub fn update_codes(&mut self, progress: &Progress) -> Result<(), Report> {
        if let Some(source) = self.current.source.as_ref().filter(|_| self.has_earlier_codes()) {
            let source = Some(source.with_present_codes(self.map(), progress)?);
            self.history.close();
            self.advance("update of the codes", Draft { source, ..self.draft() });
        }
        Ok(())
    }

    fn advance(&mut self, name: &'static str, next: Draft) {
        if self.history.record(name, &self.current, &next) {
            self.current = Draft { revision: Revision::fresh(), ..next };
        }
    }

    /// What undoing would take back, such as "fill".
    pub fn undoable(&self) -> Option<&'static str> {
        self.steps(Way::Undo).next()
    }

    /// What redoing would make again.
    pub fn redoable(&self) -> Option<&'static str> {
        self.steps(Way::Redo).next()
    }

    /// The names of the steps in that `way`, the nearest first.
    pub fn steps(&self, way: Way) -> impl Iterator<Item = &'static str> {
        self.history.names(way)
    }

    /// Undoes or redoes a step, if there is one, and gives its name. A cancelled step changes nothing.
    pub fn go(&mut self, way: Way, progress: &Progress) -> Result<Option<&'static str>, Cancelled> {
        let name = self.steps(way).next();
        self.moved_tiles = self.history.go(way, &mut self.current, progress)?;
        Ok(name)
    }

    /// How many steps have been dropped so far to keep the history within [`UNDO_BUDGET`].
    pub fn dropped_steps(&self) -> usize {
        self.history.dropped()
    }

    /// Whether `edit` can be made between two frames. That includes freeing what could be redone.
    pub fn makes_quickly(&self, edit: &Edit) -> bool {
        let frees_little = self.history.bytes(Way::Redo) <= 16 * QUICK_TILES * size_of::<Tile>();
        edit.follows_pointer() || edit.is_quick(self.map()) && frees_little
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
    pub fn take_over(&mut self, mut edited: Self) -> Self {
        edited.history.close();
        std::mem::replace(self, Self { saved: self.saved, ..edited })
    }

    /// How many of the author's comments are on the lines of tiles that `edit` would cut off.
    pub fn comments_dropped_by(&self, edit: &Edit) -> usize {
        let both = self.current.source.as_ref().zip(edit.framing(self.map()));
        both.map_or(0, |(source, framing)| {
            source.comments_on(|position| framing.destination(position).is_none())
        })
    }

    /// How many starts and labels are on those tiles.
    pub fn markers_dropped_by(&self, edit: &Edit) -> usize {
        let (map, framing) = (self.map(), edit.framing(self.map()));
        framing.map_or(0, |framing| map.markers().count() - framing.markers(map).count())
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
