//! The only code that touches the system: folders, files, dialogs and sound.

pub mod adventure_folder;
pub mod browsing;
#[cfg(feature = "window")]
mod desktop;
#[cfg(feature = "window")]
mod dialogs;
pub mod exchange;
mod folders;
pub mod fonts;
pub mod freeciv;
pub mod library;
pub mod logging;
pub mod map_file;
pub mod recovery;
pub mod saving;
pub mod signals;
pub mod sound;
mod store;
mod temporary;
pub mod user_config;
mod watcher;

#[cfg(feature = "window")]
pub use desktop::Platform;
#[cfg(feature = "window")]
pub use dialogs::{DialogOutcome, Dialogs, alert_if_no_console};
pub use folders::Folders;
pub use store::{Store, Stored};
pub use watcher::{Watcher, is_same_file, stamp};

use crate::model::{Settings, Workspace};

impl Stored for Settings {
    const VERSION: u32 = 1;
}

impl Stored for Workspace {
    const VERSION: u32 = 1;
}
