//! A rule set that is being edited.

use std::path::PathBuf;
use std::sync::Arc;

use crate::base::Report;
use crate::editor::Way;
use crate::world::{Rules, RulesEdit, Section};

/// How many changes can be undone.
const MOST_STEPS: usize = 500;

/// What the rules editor asks for.
pub enum DraftCommand {
    /// Begins to edit the rules in use.
    Open,
    Edit(RulesEdit),
    Go(Way),
    /// Copies a picture file into the user's art, for the entry with this code.
    UsePicture(Section, String, PathBuf),
    /// Saves, after naming the maps that this affects.
    Save(Afterwards),
    /// Saves without asking.
    Write(Afterwards),
    /// Closes the editor, after asking about unsaved changes.
    Close,
    /// Closes the editor without asking.
    Discard(Afterwards),
}

/// What follows once the rules are saved or given up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Afterwards {
    GoOnEditing,
    Close,
    Quit,
}

/// The rule set in the editor, and the states that undo and redo lead to.
pub struct RulesDraft {
    /// The set as its file has it, or as it is shipped.
    pub saved: Arc<Rules>,
    /// That file, if it is the user's.
    pub path: Option<PathBuf>,
    /// Why the last change was not made.
    pub refusal: Report,
    rules: Arc<Rules>,
    done: Vec<Arc<Rules>>,
    undone: Vec<Arc<Rules>>,
    last_edit: Option<RulesEdit>,
}

impl RulesDraft {
    /// A draft of `rules` without changes.
    pub fn new(rules: Arc<Rules>, path: Option<PathBuf>) -> Self {
        let (saved, refusal) = (Arc::clone(&rules), Report::default());
        Self { saved, path, refusal, rules, done: Vec::new(), undone: Vec::new(), last_edit: None }
    }

    /// The set as it is now.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// Whether closing the editor would lose anything.
    pub fn is_modified(&self) -> bool {
        self.rules.file().text() != self.saved.file().text()
    }

    /// Whether `rules` are out of use for as long as this is edited, as it takes their file or their name.
    pub fn hides(&self, rules: &Rules) -> bool {
        rules.name() == self.rules.name() || self.path.is_some() && rules.name() == self.saved.name()
    }

    /// Takes the `rules` that `edit` gave. Edits of one value in a row are undone together.
    pub fn advance(&mut self, edit: RulesEdit, rules: Arc<Rules>) {
        let before = std::mem::replace(&mut self.rules, rules);
        if Arc::ptr_eq(&before, &self.saved)
            || !self.last_edit.as_ref().is_some_and(|last| edit.continues(last))
        {
            self.done.push(before);
            self.done.drain(..self.done.len().saturating_sub(MOST_STEPS));
        }
        self.undone.clear();
        self.last_edit = Some(edit);
    }

    /// The set one step away.
    pub fn next(&self, way: Way) -> Option<&Arc<Rules>> {
        if way == Way::Undo { self.done.last() } else { self.undone.last() }
    }

    /// Undoes or redoes a step, if there is one.
    pub fn go(&mut self, way: Way) {
        let (from, to) = if way == Way::Undo {
            (&mut self.done, &mut self.undone)
        } else {
            (&mut self.undone, &mut self.done)
        };
        to.extend(from.pop().map(|rules| std::mem::replace(&mut self.rules, rules)));
        self.last_edit = None;
    }
}
