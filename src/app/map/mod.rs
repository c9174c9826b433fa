//! The controller's part of one open map: its file, its crash copy and its edits.

mod crash_copy;
mod editing;
mod file;
mod rules_change;

pub use file::loss_on_closing;

use std::sync::Arc;
use std::time::Duration;

use crate::editor::{Document, Edit, Way};
use crate::model::editing::EditCommand;
use crate::model::{Command, JobStatus, MapCommand, NoticeCommand, OpenMap, RuleSets};
use crate::platform::Platform;
use crate::world::Rules;
use crash_copy::CrashCopy;
use editing::Editing;
use file::MapFile;
use rules_change::RulesChange;

/// The headline of a banner about edited rules that cannot be used.
pub const LAST_GOOD_RULES: &str = "Keeping the last good rules";

/// The background work for one open map. Closing the map drops it.
pub struct MapTasks {
    pub file: MapFile,
    pub crash_copy: CrashCopy,
    editing: Editing,
    rules_change: Option<RulesChange>,
}

/// One open map, and what its tasks may use of the app.
pub struct MapContext<'a> {
    pub open: &'a mut OpenMap,
    pub rule_sets: &'a RuleSets,
    pub platform: &'a Platform,
    /// For the app to handle next.
    pub commands: Vec<Command>,
}

impl MapTasks {
    /// The tasks of a map that has just been opened.
    pub fn new(platform: &Platform) -> Self {
        Self {
            file: MapFile::default(),
            crash_copy: CrashCopy::new(&platform.folders),
            editing: Editing::default(),
            rules_change: None,
        }
    }

    /// Does what `command` asks, or lines it up behind a slow edit. The tools always answer at once.
    pub fn handle(&mut self, command: MapCommand, cx: &mut MapContext<'_>) {
        match command {
            MapCommand::File(_) | MapCommand::Edit(_) if self.editing.is_busy() => {
                self.editing.postpone(command);
            }
            MapCommand::File(command) => self.file.handle(command, cx),
            MapCommand::Edit(command) => self.edit(command, cx),
            MapCommand::Tool(command) => {
                if let Some(edit) = cx.open.use_tool(command) {
                    self.handle(MapCommand::Edit(edit), cx);
                }
            }
            MapCommand::Compare(command) => cx.open.compare(command),
            MapCommand::Analysis(command) => cx.open.ask(command),
            MapCommand::Starts(command) => cx.open.choose_for_starts(command),
        }
    }

    fn edit(&mut self, command: EditCommand, cx: &mut MapContext<'_>) {
        if let EditCommand::Apply(edit) = &command {
            cx.open.watch(edit);
        }
        let document = cx.open.document();
        let (is_quick, task) = match command {
            EditCommand::Apply(edit) => (document.makes_quickly(&edit), editing::making(edit, false)),
            EditCommand::Extend(edit) => (document.makes_quickly(&edit), editing::making(edit, true)),
            EditCommand::Undo => (document.goes_quickly(Way::Undo), editing::going(Way::Undo)),
            EditCommand::Redo => (document.goes_quickly(Way::Redo), editing::going(Way::Redo)),
            EditCommand::Resize(resize) => {
                (document.makes_quickly(&Edit::Resize(resize)), editing::resizing(resize))
            }
            EditCommand::Run(task) => return self.editing.start(task, cx),
            EditCommand::ChooseRules(rules) => return self.change_rules(RulesChange::new(rules, true), cx),
            EditCommand::FollowRules(rules) => return self.change_rules(RulesChange::new(rules, false), cx),
        };
        if is_quick {
            Editing::run_now(task, cx);
        } else {
            self.edit(EditCommand::Run(task), cx);
        }
    }

    fn change_rules(&mut self, change: RulesChange, cx: &mut MapContext<'_>) {
        if change.is_chosen || self.rules_change.as_ref().is_none_or(|earlier| !earlier.is_chosen) {
            self.rules_change = Some(change);
        }
        self.update_rules(cx);
    }

    fn update_rules(&mut self, cx: &mut MapContext<'_>) {
        if self.editing.is_changing() {
            self.rules_change.iter_mut().for_each(RulesChange::restart);
        } else {
            self.rules_change.take_if(|change| change.update(cx));
        }
    }

    /// Whether closing the map now would cut an edit or a save short.
    pub fn is_busy(&self) -> bool {
        self.editing.is_busy() || self.file.is_saving()
    }

    /// Takes in finished work, and starts what is due. Gives the time until more is due.
    pub fn update(&mut self, now: Duration, mid_stroke: bool, cx: &mut MapContext<'_>) -> Option<Duration> {
        self.editing.update(cx);
        while let Some(command) = self.editing.next_waiting() {
            self.handle(command, cx);
        }
        self.update_rules(cx);
        // A reload would be undone by the edit's result.
        if !self.editing.is_busy() {
            self.file.update(cx);
        }
        self.crash_copy.update(now, mid_stroke, cx)
    }

    /// The work that the user should see.
    pub fn jobs(&self) -> impl Iterator<Item = JobStatus> {
        [self.file.job(), self.editing.job(), self.rules_change.as_ref().and_then(RulesChange::job)]
            .into_iter()
            .flatten()
    }
}

impl MapContext<'_> {
    /// Has the app handle `command` next. If it is for a map, it is for this one.
    fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(self.open.id.command(command));
    }

    /// Puts a line in the status bar.
    fn say(&mut self, status: impl Into<String>) {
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
    fn take_over(&mut self, edited: Document) {
        let old = self.open.change(|document| document.take_over(edited));
        self.platform.workers.dispose(old);
    }
}
