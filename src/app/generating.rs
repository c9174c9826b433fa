//! Making the world that the dialog asked for.

use std::sync::Arc;

use super::App;
use super::jobs::Job;
use crate::base::{Problem, Report};
use crate::editor::Document;
use crate::fairness::{self, Balanced};
use crate::generator::Recipe;
use crate::model::{Command, LoadedMap};
use crate::world::Rules;

impl App {
    /// Generates a map on a worker, unless it is `made`, and then shows it in a new tab.
    pub(super) fn generate(&mut self, recipe: Recipe, rules: Arc<Rules>, made: Option<Box<Balanced>>) {
        let config = self.model.config.clone();
        let is_usual = &rules == self.model.rule_sets.book.preferred();
        let comment = recipe.comment((!is_usual).then(|| rules.name()), &config);
        let title = format!("{}-{}", recipe.style, recipe.seed);
        let (label, failure) = (format!("Generating {title}"), format!("Cannot generate {title}"));
        self.jobs.loads.push(Job::fallible(&self.platform.workers, label, failure, move |progress| {
            let Balanced { map, shortfall, .. } = match made {
                Some(made) => *made,
                None => fairness::generate(&recipe, &rules, &config, progress)?,
            };
            let warnings = shortfall.map(Problem::warning).map(Report::from).unwrap_or_default();
            let document = Document::unsaved(map).with_comment(&comment);
            Ok(Command::show(LoadedMap { warnings, ..LoadedMap::new(title, document) }))
        }));
    }
}
