//! Keeping the side list in step with the folders of maps.

use std::path::PathBuf;
use std::sync::Arc;

use crate::base::Latest;
use crate::model::{Library, Model, Prompt};
use crate::platform::{Folders, Platform, library};

/// Lists the folders of maps on a worker, once for each change.
#[derive(Default)]
pub struct LibraryScan {
    changes: u64,
    scanning: Latest<u64, Library>,
}

impl LibraryScan {
    /// The folders that the list shows.
    pub fn folders(folders: &Folders) -> impl Iterator<Item = PathBuf> {
        folders.desktop_maps().into_iter().chain([folders.local_maps()])
    }

    /// Has the list made afresh.
    pub fn rescan(&mut self) {
        self.changes += 1;
    }

    /// Takes in a finished list, and starts the next if one is needed.
    pub fn update(&mut self, model: &mut Model, platform: &Platform) {
        let folders = platform.folders.clone();
        if let Some(found) =
            self.scanning.update(&platform.workers, &self.changes, move |_, _| library::scan(&folders))
        {
            model.library = Arc::new(found);
        }
    }

    /// Makes the folder of maps on the Desktop.
    pub fn create_desktop_folder(&mut self, model: &mut Model, folders: &Folders) {
        match library::create_desktop_folder(folders) {
            Ok(folder) => {
                model.status = format!("Created {}. Maps put there appear in the list.", folder.display());
            }
            Err(report) => model.notices.ask(Prompt::problems("The folder cannot be created", report)),
        }
        self.rescan();
    }
}
