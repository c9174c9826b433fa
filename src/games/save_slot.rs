//! The saved game of any of the games.
//!
//! One rule holds for them all: a slot replaces only the save that it has read or written. One that another copy of
//! the program has written since, or that is damaged or unfit, stays until the player gives it up.

use std::sync::Arc;
use std::time::Duration;

use crate::base::{AutosaveTimer, Problem, Report, Task, Workers};
use crate::model::{Command, Prompt};
use crate::platform::{Folders, Store, Stored};

/// The longest that play goes unsaved. Saving each of a run of quick moves would make them stutter.
pub const PAUSE: Duration = Duration::from_secs(1);

/// How long a save waits for the one before it.
const PATIENCE: Duration = Duration::from_secs(30);

/// A slot whose game has ended may hold `None`.
impl<T: Stored> Stored for Option<T> {
    const VERSION: u32 = T::VERSION;

    fn is_nothing(&self) -> bool {
        self.is_none()
    }
}

/// A file with one saved game.
pub struct SaveSlot<T> {
    store: Arc<Store<T>>,
    /// Whether the save cannot be resumed.
    is_unfit: bool,
    /// Whether the game has changed since the last attempt to store it.
    is_behind: bool,
    timer: AutosaveTimer,
    saving: Option<Task<Result<(), Report>>>,
    fault: Report,
}

impl<T: Stored + Send + Sync + 'static> SaveSlot<T> {
    /// The file called `name`, which is to be [loaded](Self::load) before anything is kept in it.
    pub fn new(folders: &Folders, name: &str) -> Self {
        let (store, timer) = (Arc::new(Store::new(folders, name)), AutosaveTimer::new(PAUSE));
        Self { store, is_unfit: false, is_behind: false, timer, saving: None, fault: Report::default() }
    }

    /// What is saved, if anything. From now on it may be replaced.
    pub fn load(&mut self) -> Result<Option<T>, Report> {
        self.finish_saving();
        (self.is_unfit, self.is_behind) = (false, false);
        let loaded = self.store.load();
        self.fault = loaded.as_ref().err().cloned().unwrap_or_default();
        loaded
    }

    /// Why the game is not being saved, if it is not.
    pub fn fault(&self) -> &Report {
        &self.fault
    }

    /// Whether another copy of the program has saved here since this slot did.
    pub fn is_taken(&self) -> bool {
        self.saving.is_none() && self.store.has_changed()
    }

    /// Notes that the game has changed.
    pub fn touch(&mut self) {
        self.is_behind = true;
    }

    /// Whether it is time to store the game, and else how long until it is. Call it regularly.
    pub fn is_due(&mut self, now: Duration) -> (bool, Option<Duration>) {
        (self.timer.tick(now, self.is_behind), self.timer.time_left(now))
    }

    /// Has a worker store `save` a moment after each change. Gives the time until that is due.
    pub fn follow(&mut self, now: Duration, workers: &Workers, save: impl FnOnce() -> T) -> Option<Duration> {
        if let Some(outcome) = self.saving.as_ref().and_then(Task::poll) {
            (self.fault, self.saving) = (outcome.flatten().err().unwrap_or_default(), None);
        }
        if self.saving.is_none() && !self.is_unfit && self.is_due(now).0 {
            let (store, save) = (Arc::clone(&self.store), save());
            (self.saving, self.is_behind) = (Some(workers.start(move |_| store.save(&save))), false);
        }
        self.timer.time_left(now).filter(|_| self.saving.is_none())
    }

    /// Stores `save` now. Storing nothing gives no error, as nothing is lost if it fails.
    pub fn keep(&mut self, save: &T) -> Result<(), Report> {
        self.finish_saving();
        self.is_behind = false;
        if !self.is_unfit {
            self.fault = self.store.save(save).err().unwrap_or_default();
        }
        if save.is_nothing() { Ok(()) } else { self.fault.clone().or(()) }
    }

    /// Stores `save` over one that is unfit or another copy's. A damaged or newer file must be moved away.
    pub fn replace(&mut self, save: &T) -> Result<(), Report> {
        self.load()?;
        self.keep(save)
    }

    /// Tries to store `save`. If that fails, gives a prompt that says why and may offer `replace`.
    pub fn keep_or_ask(&mut self, save: &T, replace: impl Into<Command>) -> Option<Prompt> {
        let fault = self.keep(save).and_then(|()| self.fault.clone().or(())).err()?;
        let prompt = Prompt::new("The game is not being saved", "").with_report(fault);
        if !self.is_unfit && !self.is_taken() {
            return Some(prompt.or("Close"));
        }
        // Enter takes the first choice and Escape the last, and neither may cost the other game.
        Some(prompt.or("Keep the saved game").choice("Replace it with this one", replace).or("Cancel"))
    }

    fn finish_saving(&mut self) {
        // Whoever calls goes on to read or write the file, and so learns of any fault.
        drop(self.saving.take().map(|task| task.wait(PATIENCE)));
    }
}

impl<T: Stored + Send + Sync + 'static> SaveSlot<Option<T>> {
    /// What `resume` makes of the save, if there is one. A save that it refuses is reported and kept.
    pub fn resume<G, E: ToString>(&mut self, resume: impl FnOnce(&T) -> Result<G, E>) -> Option<G> {
        let save = self.load().ok()???;
        let note_fault = |reason: E| {
            let reason = reason.to_string();
            let message =
                format!("cannot be resumed, as {reason}. It is kept until you replace it or move it away");
            self.fault = Problem::error(message).in_file(self.store.path().display()).into();
            self.is_unfit = true;
        };
        resume(&save).map_err(note_fault).ok()
    }
}
