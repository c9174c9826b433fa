//! The only code that touches the system: folders, files, dialogs and sound.

pub mod browsing;
mod dialogs;
pub mod exchange;
mod folders;
pub mod library;
pub mod map_file;
pub mod recovery;
pub mod saving;
pub mod signals;
pub mod sound;
mod store;
mod temporary;
pub mod user_config;
mod watcher;

pub use dialogs::{DialogOutcome, Dialogs, alert_if_no_console};
pub use folders::Folders;
pub use store::{Store, Stored};
pub use watcher::{Watcher, is_same_file, stamp};

use crate::base::Workers;
use crate::model::Settings;

/// The window's hold on the system.
pub struct Platform {
    pub folders: Folders,
    pub workers: Workers,
    pub watcher: Watcher,
    pub dialogs: Dialogs,
}

impl Platform {
    /// The real system. `wake` is called from other threads whenever there is news.
    pub fn new(folders: Folders, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let workers = Workers::new(wake).preparing(give_way);
        Self { folders, watcher: Watcher::new(&workers), workers, dialogs: Dialogs::of_system() }
    }

    /// Where the settings are kept.
    pub fn settings(&self) -> Store<Settings> {
        Store::new(&self.folders, "settings.ron")
    }
}

/// Lowers this thread's priority, so that on few cores background work does not interrupt a frame.
///
/// Only Linux applies the call to one thread and not to the whole process.
fn give_way() {
    #[cfg(target_os = "linux")]
    rustix::process::nice(10).ok();
    // This thread started at the window's priority, and may have taken the core in the middle of a frame.
    std::thread::yield_now();
}

impl Stored for Settings {
    const VERSION: u32 = 1;
}
