//! What a map's tasks may use of the app.

use std::sync::Arc;

use crate::editor::Document;
use crate::model::editing::EditCommand;
use crate::model::{Command, NoticeCommand, OpenMap, RuleSets};
use crate::platform::Platform;
use crate::world::Rules;

/// One open map, and what its tasks may use of the app.
pub struct MapContext<'a> {
    pub open: &'a mut OpenMap,
    pub rule_sets: &'a RuleSets,
    pub platform: &'a Platform,
    /// For the app to handle next.
    pub commands: Vec<Command>,
}

impl MapContext<'_> {
    /// Has the app handle `command` next. If it is for a map, it is for this one.
    pub(super) fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(self.open.id.command(command));
    }

    /// Puts a line in the status bar.
    pub(super) fn say(&mut self, status: impl Into<String>) {
        self.send(NoticeCommand::Say(status.into()));
    }

    /// Gives the map the present state of its rule set.
    pub fn take_latest_rules(&mut self) {
        if let Some(rules) = self.rule_sets.named(self.open.map().rules().name()) {
            self.take_edited_rules(rules);
        }
    }

    /// Gives the map `rules`, or a banner if they lack a code that it uses.
    pub fn take_edited_rules(&mut self, rules: &Arc<Rules>) {
        self.send(EditCommand::FollowRules(Arc::clone(rules)));
    }

    /// Takes the document that a worker has `edited`.
    pub(super) fn take_over(&mut self, edited: Document) {
        let old = self.open.change(|document| document.take_over(edited));
        self.platform.workers.dispose(old);
    }
}
