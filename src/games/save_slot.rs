//! One saved game that follows play by itself.

use std::time::Duration;

use crate::base::{AutosaveTimer, Problem, Report};
use crate::model::{Command, Prompt};
use crate::platform::{Folders, Store, Stored};

/// A slot whose game has ended holds `None`.
impl<T: Stored> Stored for Option<T> {
    const VERSION: u32 = T::VERSION;
}

/// A file with at most one saved game. It replaces no save that is damaged, unfit or another copy's.
pub struct SaveSlot<T> {
    store: Store<Option<T>>,
    file: String,
    saved: Option<T>,
    /// Whether the save cannot be resumed, and is kept until the player gives it up.
    is_unfit: bool,
    /// Whether the game has changed since the last attempt to store it.
    is_behind: bool,
    timer: AutosaveTimer,
    fault: Report,
}

impl<T: Stored + PartialEq> SaveSlot<T> {
    const PAUSE: Duration = Duration::from_secs(5);

    /// Reads the file called `name`.
    pub fn open(folders: &Folders, name: &str) -> Self {
        let store: Store<Option<T>> = Store::new(folders, name);
        let (saved, fault) = match store.load() {
            Ok(saved) => (saved.flatten(), Report::default()),
            Err(fault) => (None, fault),
        };
        let (file, timer) = (folders.data.join(name).display().to_string(), AutosaveTimer::new(Self::PAUSE));
        Self { store, file, saved, is_unfit: false, is_behind: false, timer, fault }
    }

    /// What `resume` makes of the save, if there is one. A save that it refuses is reported and kept.
    pub fn resume<G, E: ToString>(&mut self, resume: impl FnOnce(&T) -> Result<G, E>) -> Option<G> {
        let note_fault = |reason: E| {
            let message = format!(
                "cannot be resumed, as {}. It is kept until you replace it or move it away",
                reason.to_string()
            );
            self.fault = Problem::error(message).in_file(&self.file).into();
            self.is_unfit = true;
        };
        resume(self.saved.as_ref()?).map_err(note_fault).ok()
    }

    /// Why the game is not being saved, if it is not.
    pub fn fault(&self) -> &Report {
        &self.fault
    }

    /// Whether [`Self::replace`] would get past the fault. A damaged or newer file must be moved away.
    fn can_replace(&self) -> bool {
        self.is_unfit || self.store.has_changed()
    }

    /// Notes that the game has changed.
    pub fn touch(&mut self) {
        self.is_behind = true;
    }

    /// Whether it is time to [`Self::keep`] the game. Call it regularly.
    pub fn is_due(&mut self, now: Duration) -> bool {
        self.timer.tick(now, self.is_behind)
    }

    /// How long until it is due, if the game has changed.
    pub fn time_left(&self, now: Duration) -> Option<Duration> {
        self.timer.time_left(now)
    }

    /// Stores `save`, or empties the slot. Emptying gives no error, as nothing is lost if it fails.
    pub fn keep(&mut self, save: Option<T>) -> Result<(), Report> {
        self.is_behind = false;
        if save == self.saved && !self.is_unfit {
            return Ok(());
        }
        let outcome = if self.is_unfit { Err(self.fault.clone()) } else { self.store.save(&save) };
        self.fault = outcome.clone().err().unwrap_or_default();
        match outcome {
            Ok(()) => self.saved = save,
            Err(_) if save.is_none() => {}
            Err(fault) => return Err(fault),
        }
        Ok(())
    }

    /// Stores `save` over one that is unfit or another copy's.
    pub fn replace(&mut self, save: Option<T>) -> Result<(), Report> {
        self.saved = self.store.load()?.flatten();
        self.is_unfit = false;
        self.fault = Report::default();
        self.keep(save)
    }

    /// Tries to store `save`. If that fails, gives a prompt that says why and may offer `replace`.
    pub fn keep_or_ask(&mut self, save: Option<T>, replace: impl Into<Command>) -> Option<Prompt> {
        let fault =
            self.keep(save).err().or_else(|| Some(self.fault.clone()).filter(|fault| !fault.is_empty()))?;
        let prompt = Prompt::new("The game is not being saved", "").with_report(fault);
        if !self.can_replace() {
            return Some(prompt.or("Close"));
        }
        // Enter takes the first choice and Escape the last, and neither may cost the other game.
        Some(prompt.or("Keep the saved game").choice("Replace it with this one", replace).or("Cancel"))
    }
}
