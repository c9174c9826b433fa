//! Keeping the side list in step with the folders of maps.

use std::path::PathBuf;
use std::sync::Arc;

use crate::base::{Latest, Task};
use crate::model::{Library, MapCard, Model, Prompt};
use crate::platform::{Folders, Platform, library};
use crate::world::Rules;

/// Lists the folders of maps on a worker, once for each change, and then tries the files a few at a time.
#[derive(Default)]
pub struct LibraryScan {
    must_list: bool,
    /// The rule sets that the files are tried with. There are none before the first listing.
    candidates: Vec<Arc<Rules>>,
    working: Option<Task<Library>>,
    own_maps: Latest<(Vec<PathBuf>, Arc<Library>), Vec<MapCard>>,
}

impl LibraryScan {
    /// The folders that the list shows.
    pub fn folders(folders: &Folders) -> impl Iterator<Item = PathBuf> {
        folders.desktop_maps().into_iter().chain([folders.local_maps()])
    }

    /// Has the list made afresh.
    pub fn rescan(&mut self) {
        self.must_list = true;
    }

    /// Takes in a finished round, and starts the next if one is needed.
    pub fn update(&mut self, model: &mut Model, platform: &Platform) {
        let finished = self.working.as_ref().and_then(Task::poll);
        let mut must_try = false;
        if let Some(outcome) = finished {
            self.working = None;
            match outcome {
                Ok(library) => {
                    must_try = !library.is_tried();
                    model.library = Arc::new(library);
                }
                Err(report) => platform.workers.report_failure(report),
            }
        }
        if self.working.is_some() {
            return;
        }
        let has_new_rules = !model.rule_sets.all().eq(&self.candidates);
        if std::mem::take(&mut self.must_list) || has_new_rules {
            self.candidates = model.rule_sets.all().cloned().collect();
            let earlier = if has_new_rules { Arc::default() } else { Arc::clone(&model.library) };
            let folders = platform.folders.clone();
            self.working = Some(platform.workers.start(move |_| {
                let mut library = library::scan(&folders);
                library::keep_trials(&mut library, &earlier);
                library
            }));
        } else if must_try {
            let (earlier, candidates) = (Arc::clone(&model.library), self.candidates.clone());
            self.working = Some(platform.workers.start(move |progress| {
                let mut library = Library::clone(&earlier);
                library::try_more(&mut library, &candidates, progress);
                library
            }));
        }
    }

    /// Keeps the first screen's maps up to date while it shows.
    pub fn update_own_maps(&mut self, model: &mut Model, platform: &Platform) {
        if model.open().is_some() {
            return self.own_maps.reset();
        }
        let (question, candidates) =
            ((model.settings.recent.clone(), Arc::clone(&model.library)), self.candidates.clone());
        let cards = self.own_maps.update(&platform.workers, &question, move |(recent, library), progress| {
            library::own_maps(recent, library, &candidates, progress)
        });
        if let Some(cards) = cards {
            model.own_maps = cards.into();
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
