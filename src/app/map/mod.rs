//! The controller's part of one open map: its file, its crash copy and its edits.

mod crash_copy;
mod editing;
mod file;

pub use file::loss_on_closing;

use std::sync::Arc;
use std::time::Duration;

use crate::base::{Problem, Report};
use crate::model::{Command, JobStatus, MapCommand, NoticeCommand, OpenMap, RuleSets, Topic};
use crate::platform::Platform;
use crate::world::Rules;
use crash_copy::CrashCopy;
use file::MapFile;

/// The headline of a banner about edited rules that cannot be used.
pub const LAST_GOOD_RULES: &str = "Keeping the last good rules";

/// The background work for one open map. Closing the map drops it.
pub struct MapTasks {
    pub file: MapFile,
    pub crash_copy: CrashCopy,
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
        Self { file: MapFile::default(), crash_copy: CrashCopy::new(&platform.folders) }
    }

    /// Does what `command` asks.
    pub fn handle(&mut self, command: MapCommand, cx: &mut MapContext<'_>) {
        match command {
            MapCommand::File(command) => self.file.handle(command, cx),
            MapCommand::Edit(command) => editing::handle(command, cx),
            MapCommand::Tool(command) => {
                if let Some(edit) = cx.open.use_tool(command) {
                    editing::handle(edit, cx);
                }
            }
            MapCommand::Analysis(command) => cx.open.ask(command),
        }
    }

    /// Takes in finished work, and starts what is due. Gives the time until more is due.
    pub fn update(&mut self, now: Duration, mid_stroke: bool, cx: &mut MapContext<'_>) -> Option<Duration> {
        self.file.update(cx);
        self.crash_copy.update(now, mid_stroke, cx)
    }

    /// The work that the user should see.
    pub fn jobs(&self) -> impl Iterator<Item = JobStatus> {
        self.file.job().into_iter()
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
        if let Err(missing) = self.open.set_rules(rules) {
            self.open.notices.set_banner(
                Topic::Rules,
                LAST_GOOD_RULES,
                Report::from(Problem::error(missing)),
            );
        }
    }
}
