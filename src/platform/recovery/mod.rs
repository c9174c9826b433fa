//! Unsaved work, kept where the next start finds it after a crash.

mod abandoned;
mod note;
mod packed;
mod search;
mod slot;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use abandoned::Abandoned;
use note::Note;
pub use search::Search;
use slot::Slot;

use super::Folders;
use crate::base::{Progress, Report};
use crate::model::OpenMap;

/// Where one open map's unsaved work is kept. Dropping it keeps the work, as a crash would.
pub struct Recovery {
    folders: Folders,
    slot: Arc<Mutex<Option<Slot>>>,
    /// Cancelled on discarding, so that a write still on its way cannot bring the work back.
    writing: Progress,
}

impl Recovery {
    /// A store that touches no file until there is work to keep.
    pub fn start(folders: &Folders) -> Self {
        Self { folders: folders.clone(), slot: Arc::default(), writing: Progress::default() }
    }

    /// A job, for any thread, that keeps `open` in place of what was kept before. Run one at a time.
    pub fn write_job(&self, open: &OpenMap) -> impl FnOnce() -> Result<(), Report> + Send + use<> {
        let (note, draft) = (Note::new(open), open.document().draft());
        let (folders, slot, writing) = (self.folders.clone(), Arc::clone(&self.slot), self.writing.clone());
        move || {
            let mut slot = lock(&slot);
            if writing.is_cancelled() {
                return Ok(());
            }
            let own = slot.take().map_or_else(|| Slot::create(&folders), Ok)?;
            let stored = slot.insert(own).store(note, &draft, &writing);
            if writing.is_cancelled() { Ok(()) } else { stored }
        }
    }

    /// Stops any write that is on its way, so that a newer one need not wait for it.
    pub fn stop_writing(&mut self) {
        std::mem::take(&mut self.writing).cancel();
    }

    /// A job, for any thread, that deletes the work once it is saved or given up. Later work gets a new slot.
    pub fn discard_job(&mut self) -> impl FnOnce() + Send + use<> {
        self.stop_writing();
        let slot = std::mem::take(&mut self.slot);
        move || {
            if let Some(slot) = lock(&slot).take() {
                slot.remove();
            }
        }
    }

    /// Makes restored work this copy's own, so that it is never off the disk.
    pub fn adopt(&mut self, work: Abandoned) {
        self.discard_job()();
        *lock(&self.slot) = Some(work.into_slot());
    }
}

fn lock(slot: &Mutex<Option<Slot>>) -> MutexGuard<'_, Option<Slot>> {
    slot.lock().unwrap_or_else(PoisonError::into_inner)
}
