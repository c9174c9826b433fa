//! Reading the map that an open one is compared with.

use super::App;
use super::jobs::Job;
use crate::base::{Problem, text};
use crate::model::comparing::CompareCommand;
use crate::model::{MapId, Origin, TabCommand};
use crate::platform::map_file;

impl App {
    /// Reads the map from `origin` on a worker, and then compares the map `id` with it.
    pub(super) fn compare(&mut self, id: MapId, origin: Origin) {
        let Some(open) = self.model.tabs.get(id) else { return };
        let (candidates, title) = (self.model.rule_sets.candidates(open.map().rules()), origin.title());
        // The file is read once, and a later save does not change the old version.
        let name = if origin == open.origin { format!("{title}, as it was saved") } else { title.clone() };
        let (label, failure) =
            (format!("Reading {title}"), format!("Cannot compare with {}", text::quoted(&title)));
        let working = self.platform.folders.working.clone();
        self.handle(TabCommand::Keep(id));
        self.jobs.loads.push(Job::fallible(&self.platform.workers, label, failure, move |progress| {
            let old = match origin {
                Origin::File(path) => map_file::read(&working.join(path), &candidates, progress)?.into_map(),
                Origin::Sample(sample) => {
                    map_file::open_bytes(&title, sample.bytes(), &candidates, progress)?
                        .document
                        .map()
                        .clone()
                }
                Origin::Unsaved(_) => return Err(Problem::error("it was never saved").into()),
            };
            Ok(id.command(CompareCommand::Start(name, old)))
        }));
    }
}
