use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::world::{RuleBook, Rules};

/// The rule sets on offer in the window, and the user's choice among them.
pub struct RuleSets {
    pub book: RuleBook,
    /// Rules files loaded from anywhere. Each hides a known set of the same name.
    loaded: Vec<(PathBuf, Arc<Rules>)>,
    /// The name of the set that the user last switched to.
    pub chosen: Option<String>,
    /// Whether that choice is `--rules`, which also wins over the set that a file names.
    pub is_forced: bool,
}

impl RuleSets {
    /// The sets of `book`, with none chosen.
    pub fn new(book: RuleBook) -> Self {
        Self { book, loaded: Vec::new(), chosen: None, is_forced: false }
    }

    /// Every set, in the order of the menu.
    pub fn all(&self) -> impl Iterator<Item = &Arc<Rules>> {
        let loaded = self.loaded.iter().map(|(_, rules)| rules);
        let shown = |known: &&Arc<Rules>| self.loaded.iter().all(|(_, rules)| rules.name() != known.name());
        let (foremost, last) = self.book.foremost_and_last();
        foremost.iter().filter(shown).chain(loaded).chain(last.iter().filter(shown))
    }

    /// The set called exactly `name`.
    pub fn named(&self, name: &str) -> Option<&Arc<Rules>> {
        self.all().find(|rules| rules.name() == name)
    }

    /// The set for a new map.
    pub fn preferred(&self) -> &Arc<Rules> {
        self.chosen.as_deref().and_then(|name| self.named(name)).unwrap_or(self.book.preferred())
    }

    /// Every set, in the order in which a map tries them, starting with the one called like `first`.
    pub fn candidates(&self, first: &Rules) -> Vec<Arc<Rules>> {
        let mut sets: Vec<_> = self.all().cloned().collect();
        sets.sort_by_key(|rules| rules.name() != first.name());
        sets
    }

    /// The loaded rules files, and what each held when it was last good.
    pub fn loaded(&self) -> impl Iterator<Item = (&Path, &Arc<Rules>)> {
        self.loaded.iter().map(|(path, rules)| (path.as_path(), rules))
    }

    /// Offers the `rules` read from `path`, in place of any loaded from that file or with that name.
    pub fn load(&mut self, path: PathBuf, rules: Arc<Rules>) {
        self.loaded.retain(|(old_path, old)| *old_path != path && old.name() != rules.name());
        self.loaded.push((path, rules));
    }
}
