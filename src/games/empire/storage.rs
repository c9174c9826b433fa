//! The one saved game, which is kept up to date on a worker.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::rules::{Event, Game};
use crate::base::{AutosaveTimer, Report, Task, Workers};
use crate::platform::{Folders, Store, Stored};

const PAUSE: Duration = Duration::from_secs(1);

/// How long leaving waits for a save that is under way.
const PATIENCE: Duration = Duration::from_secs(30);

/// A game, with what the window adds to it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Saved {
    pub game: Game,
    pub log: Vec<Event>,
    pub shows_hints: bool,
}

impl Stored for Saved {
    const VERSION: u32 = 1;
}

/// Where the game is saved. It holds a whole map, which is too much for the other games' `SaveSlot` to write
/// between two frames.
pub struct SaveFile {
    store: Arc<Store<Saved>>,
    timer: AutosaveTimer,
    saving: Option<Task<Result<(), Report>>>,
    is_unsaved: bool,
    /// Why the last save failed, if it did.
    pub fault: Option<Report>,
}

impl SaveFile {
    /// The file in the user's data folder.
    pub fn new(folders: &Folders) -> Self {
        let store = Arc::new(Store::new(folders, "empire-save.ron"));
        Self { store, timer: AutosaveTimer::new(PAUSE), saving: None, is_unsaved: false, fault: None }
    }

    /// What is saved, if anything. From now on it may be replaced, unless it is damaged.
    pub fn load(&self) -> Result<Option<Saved>, Report> {
        self.store.load()
    }

    /// Notes that the game has changed.
    pub fn touch(&mut self) {
        self.is_unsaved = true;
    }

    /// Saves `content` a moment after each change. Gives the time until that is due.
    pub fn update(
        &mut self,
        now: Duration,
        workers: &Workers,
        content: impl FnOnce() -> Saved,
    ) -> Option<Duration> {
        if let Some(outcome) = self.saving.as_ref().and_then(Task::poll) {
            self.fault = outcome.flatten().err();
            self.saving = None;
        }
        if self.saving.is_none() && self.timer.tick(now, self.is_unsaved) {
            let (store, content) = (Arc::clone(&self.store), content());
            self.saving = Some(workers.start(move |_| store.save(&content)));
            self.is_unsaved = false;
        }
        self.timer.time_left(now)
    }

    /// Saves `content` now, unless the file has it already.
    pub fn flush(&mut self, content: impl FnOnce() -> Saved) -> Result<(), Report> {
        let last = self.saving.take().map(|task| task.wait(PATIENCE));
        let has_failed = last.map_or(self.fault.is_some(), |outcome| !matches!(outcome, Some(Ok(Ok(())))));
        self.is_unsaved |= has_failed;
        if self.is_unsaved {
            self.store.save(&content())?;
        }
        self.is_unsaved = false;
        self.fault = None;
        Ok(())
    }
}
