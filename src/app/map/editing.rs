//! Changing an open map without holding up the window.
//!
//! A small edit is made at once, and a slow one by a worker on a clone of the document. Nothing waits in line
//! behind it, where it would be unseen, unsaved and out of date: a second edit is refused.

use super::MapContext;
use crate::app::jobs::Job;
use crate::base::{Progress, Report, text};
use crate::editor::{Document, UNDO_BUDGET};
use crate::model::editing::{EditCommand, EditOutcome, EditTask, SelectCommand, ToolCommand};
use crate::model::{Command, JobStatus, LoadedMap, Prompt, Topic};

/// The slow edit of one open map, if there is one.
#[derive(Default)]
pub struct Editing(Option<SlowEdit>);

struct SlowEdit {
    name: &'static str,
    /// Whether it adds an undo step, so that Undo means "not this one".
    is_step: bool,
    has_refused: bool,
    job: Job<(Document, EditOutcome)>,
}

impl Editing {
    /// Whether the map is about to change.
    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    pub(super) fn job(&self) -> Option<JobStatus> {
        let edit = self.0.as_ref()?;
        let warning = edit.has_refused.then_some("This map takes no other edit until then.");
        Some(JobStatus { warning, ..edit.job.status() })
    }

    /// Does `task` at once if it is quick, and else on a worker.
    pub(super) fn run(&mut self, task: EditTask, cx: &mut MapContext<'_>) {
        if let Some(edit) = &mut self.0 {
            edit.has_refused = true;
            let (refused, running) = (task.name(), edit.name);
            return cx.say(format!("The {refused} was not done, as the {running} is still under way."));
        }
        if let EditTask::Make(edit) = &task {
            cx.open.prepare_for(edit);
        }
        if !task.is_quick(cx.open.document()) {
            return self.start(task, cx);
        }
        let (name, dropped) = (task.name(), cx.open.document().dropped_steps());
        let result = cx.open.change(|document| task.run(document, &Progress::default()));
        announce(name, result, dropped, cx);
    }

    /// Hands `task` to a worker.
    pub(super) fn start(&mut self, task: EditTask, cx: &mut MapContext<'_>) {
        let (name, is_step) = (task.name(), !matches!(task, EditTask::Go(..) | EditTask::Select(..)));
        let mut document = cx.open.document().clone();
        let label = format!("Working on the {name} of {}", cx.open.origin.title());
        let job = Job::start(&cx.platform.workers, label, move |progress| {
            task.run(&mut document, progress).map(|outcome| (document, outcome))
        });
        self.0 = Some(SlowEdit { name, is_step, has_refused: false, job });
        cx.open.is_being_edited = true;
    }

    /// Whether the slow edit is one that Undo should call off.
    pub(super) fn is_making_step(&self) -> bool {
        self.0.as_ref().is_some_and(|edit| edit.is_step)
    }

    /// Calls off the slow edit, and does not wait for it.
    pub(super) fn cancel(&mut self, cx: &mut MapContext<'_>) {
        if let Some(edit) = self.0.take() {
            cx.open.is_being_edited = false;
            cx.say(format!("Cancelled the {}.", edit.name));
        }
    }

    /// Takes in the slow edit if it has ended.
    pub(super) fn update(&mut self, cx: &mut MapContext<'_>) {
        let Some(SlowEdit { name, job, .. }) = &self.0 else { return };
        if job.is_cancelled() {
            return self.cancel(cx);
        }
        let Some(result) = job.poll() else { return };
        let dropped = cx.open.document().dropped_steps();
        let result = result.map(|(edited, outcome)| {
            cx.take_over(edited);
            outcome
        });
        announce(name, result, dropped, cx);
        self.0 = None;
        cx.open.is_being_edited = false;
    }
}

/// Tells how the task called `name` ended, and of any steps that were dropped beyond the earlier `dropped`.
fn announce(name: &str, result: Result<EditOutcome, Report>, dropped: usize, cx: &mut MapContext<'_>) {
    let status = match result {
        Ok(outcome) => take_outcome(outcome, cx),
        Err(report) => return report_failure(name, report, cx),
    };
    let steps = match cx.open.document().dropped_steps() - dropped {
        0 => return status.into_iter().for_each(|status| cx.say(status)),
        1 => "step".to_owned(),
        count => text::counted(count, "step"),
    };
    let (status, budget) = (status.unwrap_or_default(), UNDO_BUDGET >> 30);
    cx.say(format!("{status} Undo keeps {budget} GiB, so it forgot the oldest {steps}.").trim_start());
}

/// Acts on `outcome`, and gives the line for the status bar.
fn take_outcome(outcome: EditOutcome, cx: &mut MapContext<'_>) -> Option<String> {
    match outcome {
        EditOutcome::Say(status) => return Some(status),
        EditOutcome::Balanced(report, status) => {
            cx.open.starts.take_report(report);
            return Some(status);
        }
        EditOutcome::Silence => {}
        EditOutcome::Select(tiles, combine) => {
            cx.open.use_tool(ToolCommand::Select(SelectCommand::Tiles(tiles, combine)));
        }
        EditOutcome::Confirm { title, text, yes, edit } => {
            // The edit's tiles have their meaning only under the present rules.
            let prompt = Prompt::new(title, text).about(Topic::Rules);
            cx.open.notices.ask(prompt.choice(yes, EditCommand::Apply(edit)).or("Cancel"));
        }
        EditOutcome::Outdated(map, cause) => {
            let title = cx.open.origin.title();
            let text = format!(
                "Since the balancing began, {cause}. Your edits stay. The map as it was then, balanced, can have a \
                 tab of its own; or drop it, and balance again."
            );
            let balanced = LoadedMap::new(format!("{title} balanced"), Document::unsaved(map));
            let prompt = Prompt::new(format!("The balancing no longer fits {title}"), text);
            cx.open.notices.ask(prompt.choice("Open it in a new tab", Command::show(balanced)).or("Drop it"));
        }
    }
    None
}

/// Tells the user that the work called `name` has failed.
pub(super) fn report_failure(name: &str, report: Report, cx: &mut MapContext<'_>) {
    let prompt = Prompt::new(format!("The {name} failed"), "The map is as it was.");
    cx.open.notices.ask(prompt.with_report(report).or("Close"));
}
