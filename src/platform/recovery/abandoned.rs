use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::{Note, Slot};
use crate::base::{Progress, Report};
use crate::model::{LoadedMap, Origin, Stamp};
use crate::platform::map_file;
use crate::world::Rules;

/// Work that a copy of the program left unsaved. No other copy is offered it while this lives, and
/// dropping this leaves it for the next start.
pub struct Abandoned {
    slot: Slot,
    note: Note,
}

impl Abandoned {
    pub(super) fn new(slot: Slot) -> Result<Option<Self>, Report> {
        let Some(note) = slot.note()? else {
            slot.remove_if_unfinished();
            return Ok(None);
        };
        slot.remove_leftovers(&note);
        Ok(Some(Self { slot, note }))
    }

    /// What the map was called.
    pub fn title(&self) -> &str {
        &self.note.title
    }

    /// The file that the map was opened from, if any.
    pub fn origin(&self) -> Option<&Path> {
        self.note.origin.as_ref().map(|origin| origin.0.as_path())
    }

    /// How long ago it was kept.
    pub fn age(&self) -> Duration {
        self.note.kept_at.elapsed().unwrap_or_default()
    }

    /// A job, for any thread, that reads the work as a modified document.
    ///
    /// It has the set of `known` rules that it was made with, or their stored copy if that set is gone or
    /// no longer has its codes.
    pub fn restoring(
        &self,
        known: &[Arc<Rules>],
    ) -> impl FnOnce(&Progress) -> Result<LoadedMap, Report> + Send + use<> {
        let (path, note, mut candidates) =
            (self.slot.map_path(&self.note), self.note.clone(), known.to_vec());
        let source = self.slot.source_path(&note);
        move |progress| {
            if let Ok(stored) = note.rules.parse::<Rules>() {
                candidates.retain(|rules| rules.name() == stored.name());
                candidates.push(Arc::new(stored));
            }
            let mut document = match &note.packed {
                Some(packed) => packed.read(&path, &source, &note.rules, progress)?,
                None => map_file::open(&path, &candidates, progress)?.document,
            };
            if let Some(rules) = candidates.first().filter(|_| note.packed.is_some()) {
                document.set_rules(rules).ok();
            }
            document.mark_unsaved();
            let origin = note.origin.map_or(Origin::Unsaved(note.title), |path| Origin::File(path.0));
            let stamp = note.stamp.map(|(modified, length)| Stamp { modified, length });
            Ok(LoadedMap { document, origin, stamp, warnings: Report::default() })
        }
    }

    /// Deletes the work.
    pub fn discard(self) {
        self.slot.remove();
    }

    pub(super) fn into_slot(self) -> Slot {
        self.slot
    }
}
