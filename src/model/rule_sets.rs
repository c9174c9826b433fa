use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::RulesDraft;
use crate::world::{RuleBook, Rules};

/// The rule sets on offer in the window, and the user's choice among them.
pub struct RuleSets {
    pub book: RuleBook,
    /// Rules files loaded from anywhere. Each hides a known set of the same name.
    loaded: Vec<(PathBuf, Arc<Rules>)>,
    /// The set in the rules editor, while that is open.
    pub draft: Option<RulesDraft>,
    /// The name of the set that the user last switched to.
    pub chosen: Option<String>,
    /// Whether that choice is `--rules`, which also wins over the set that a file names.
    pub is_forced: bool,
}

impl RuleSets {
    /// The sets of `book`, with none chosen.
    pub fn new(book: RuleBook) -> Self {
        Self { book, loaded: Vec::new(), draft: None, chosen: None, is_forced: false }
    }

    /// Every set, in the order of the menu. The one in the editor is as it stands there.
    pub fn all(&self) -> impl Iterator<Item = &Arc<Rules>> {
        let mut sets = Vec::from_iter(self.stored());
        if let Some(draft) = &self.draft {
            match sets.iter().position(|rules| draft.hides(rules)) {
                Some(place) => sets[place] = draft.rules(),
                None => sets.insert(
                    sets.iter().take_while(|rules| !RuleBook::comes_last(rules)).count(),
                    draft.rules(),
                ),
            }
        }
        sets.into_iter()
    }

    /// Every set as its file has it.
    pub fn stored(&self) -> impl Iterator<Item = &Arc<Rules>> {
        let loaded = self.loaded.iter().map(|(_, rules)| rules);
        let shown = |known: &&Arc<Rules>| self.loaded.iter().all(|(_, rules)| rules.name() != known.name());
        let known = self.book.sets().iter().filter(shown);
        let first = known.clone().filter(|rules| !RuleBook::comes_last(rules));
        first.chain(loaded).chain(known.filter(|rules| RuleBook::comes_last(rules)))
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
