//! The controller's part of one open map: its file, its crash copy and its edits.

mod balancing;
mod context;
mod crash_copy;
mod editing;
mod file;
mod rules_change;
#[cfg(test)]
mod tests;

pub use context::MapContext;
pub use file::loss_on_closing;
pub use rules_change::LAST_GOOD_RULES;

use std::time::Duration;

use crate::editor::{Combine, Way};
use crate::model::editing::{EditCommand, EditTask, SelectCommand, ToolCommand};
use crate::model::{FileCommand, JobStatus, MapCommand};
use crate::platform::Platform;
use balancing::BalancingJob;
use crash_copy::CrashCopy;
use editing::Editing;
use file::MapFile;
use rules_change::RulesChange;

/// The background work for one open map. Closing the map drops it.
pub struct MapTasks {
    pub file: MapFile,
    pub crash_copy: CrashCopy,
    editing: Editing,
    balancing: BalancingJob,
    rules_change: Option<RulesChange>,
}

impl MapTasks {
    /// The tasks of a map that has just been opened.
    pub fn new(platform: &Platform) -> Self {
        Self {
            file: MapFile::default(),
            crash_copy: CrashCopy::new(&platform.folders),
            editing: Editing::default(),
            balancing: BalancingJob::default(),
            rules_change: None,
        }
    }

    /// Does what `command` asks, now.
    pub fn handle(&mut self, command: MapCommand, cx: &mut MapContext<'_>) {
        match command {
            MapCommand::File(command) => {
                if matches!(command, FileCommand::Revert(_)) {
                    self.editing.cancel(cx);
                }
                self.file.handle(command, cx);
            }
            MapCommand::Edit(command) => self.edit(command, cx),
            MapCommand::Tool(command) => self.use_tool(command, cx),
            MapCommand::Show(panel) => cx.open.show(panel),
            MapCommand::Compare(command) => cx.open.compare(command),
            MapCommand::Analysis(command) => cx.open.analyse(command),
            MapCommand::Starts(command) => cx.open.choose_for_starts(command),
        }
    }

    fn use_tool(&mut self, command: ToolCommand, cx: &mut MapContext<'_>) {
        // A tool may move the selection along with tiles that will now stay where they are.
        let to_restore = cx.open.toolbox.selection().filter(|_| self.editing.is_busy()).cloned();
        let Some(edit) = cx.open.use_tool(command) else { return };
        self.edit(edit, cx);
        if let Some(selection) = to_restore {
            let tiles = SelectCommand::Tiles(selection.mask().clone(), Combine::Replace);
            cx.open.use_tool(ToolCommand::Select(tiles));
        }
    }

    fn edit(&mut self, command: EditCommand, cx: &mut MapContext<'_>) {
        let task = match command {
            EditCommand::Apply(edit) => EditTask::Make(edit),
            EditCommand::Extend(edit) => EditTask::Extend(edit),
            EditCommand::Undo if self.editing.is_making_step() => return self.editing.cancel(cx),
            EditCommand::Undo => EditTask::Go(Way::Undo, 1),
            EditCommand::Redo => EditTask::Go(Way::Redo, 1),
            EditCommand::Reframe(edit) => EditTask::Reframe(edit),
            EditCommand::Run(task) => task,
            EditCommand::Balance(balancing) => return self.balancing.start(balancing, cx),
            EditCommand::ChooseRules(rules) => return self.change_rules(RulesChange::new(rules, true), cx),
            EditCommand::FollowRules(rules) => return self.change_rules(RulesChange::new(rules, false), cx),
        };
        self.editing.run(task, cx);
    }

    fn change_rules(&mut self, change: RulesChange, cx: &mut MapContext<'_>) {
        if change.is_chosen || self.rules_change.as_ref().is_none_or(|earlier| !earlier.is_chosen) {
            self.rules_change = Some(change);
        }
        self.update_rules(cx);
    }

    fn update_rules(&mut self, cx: &mut MapContext<'_>) {
        if self.editing.is_busy() {
            self.rules_change.iter_mut().for_each(RulesChange::restart);
        } else {
            self.rules_change.take_if(|change| change.update(cx));
        }
    }

    /// The work that would change the map, and that closing it would cut short.
    pub fn changes(&self) -> impl Iterator<Item = JobStatus> + use<> {
        [self.editing.job(), self.balancing.job()].into_iter().flatten()
    }

    /// Takes in finished work, and starts what is due. Gives the time until more is due.
    pub fn update(&mut self, now: Duration, mid_stroke: bool, cx: &mut MapContext<'_>) -> Option<Duration> {
        self.editing.update(cx);
        self.update_balancing(mid_stroke, cx);
        self.update_rules(cx);
        self.file.update(cx);
        self.crash_copy.update(now, mid_stroke, cx)
    }

    /// A result waits for a stroke's end, so that each stays an undo step of its own.
    fn update_balancing(&mut self, mid_stroke: bool, cx: &mut MapContext<'_>) {
        if let Some(balanced) = self.balancing.poll(!mid_stroke && !self.editing.is_busy(), cx) {
            self.editing.run(EditTask::Merge(Box::new(balanced)), cx);
        }
    }

    /// The work that the user should see.
    pub fn jobs(&self) -> impl Iterator<Item = JobStatus> {
        let rules_change = self.rules_change.as_ref().and_then(RulesChange::job);
        self.file.job().into_iter().chain(self.changes()).chain(rules_change)
    }
}
