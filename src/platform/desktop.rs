use super::{Dialogs, Folders, Store, Watcher};
use crate::base::Workers;
use crate::model::{Settings, Workspace};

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

    /// Where the window and its tabs are remembered.
    pub fn workspace(&self) -> Store<Workspace> {
        Store::new(&self.folders, "workspace.ron")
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
