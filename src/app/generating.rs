//! Making the world that the dialog asked for.

use std::sync::Arc;

use super::App;
use super::jobs::Job;
use crate::editor::Document;
use crate::generator::{self, Recipe};
use crate::model::{Command, LoadedMap};
use crate::world::Rules;

impl App {
    /// Generates a map on a worker, and then shows it in a new tab.
    pub(super) fn generate(&mut self, recipe: Recipe, rules: Arc<Rules>) {
        let config = self.model.config.clone();
        let comment = recipe.comment(self.rules_argument(&rules).as_deref(), &config);
        let title = format!("{}-{}", recipe.style, recipe.seed);
        let (label, failure) = (format!("Generating {title}"), format!("Cannot generate {title}"));
        self.jobs.loads.push(Job::fallible(&self.platform.workers, label, failure, move |progress| {
            let map = generator::generate(&recipe, &rules, &config, progress)?;
            Ok(Command::show(LoadedMap::new(title, Document::unsaved(map).with_comment(&comment))))
        }));
    }

    /// What `--rules` must be for the command line to use `rules`, unless it does so anyway.
    fn rules_argument(&self, rules: &Arc<Rules>) -> Option<String> {
        let sets = &self.model.rule_sets;
        match sets.loaded().find(|(_, loaded)| *loaded == rules) {
            Some((path, _)) => Some(path.to_string_lossy().into_owned()),
            None => (rules != sets.book.preferred()).then(|| rules.name().to_owned()),
        }
    }
}
