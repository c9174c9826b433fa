//! Changing an open map, in the order asked for and without holding up the window.
//!
//! A small edit is made at once. Any other becomes an [`EditTask`], which a worker runs on a clone of the
//! document, and whatever would change or save the map meanwhile waits in line.

use std::collections::VecDeque;

use super::MapContext;
use crate::app::jobs::Job;
use crate::base::{Progress, Report, text};
use crate::editor::{Document, Edit, Resize, UNDO_BUDGET, Way, changed_tiles, stranded_starts};
use crate::model::editing::{EditCommand, EditOutcome, EditTask, SelectCommand, ToolCommand};
use crate::model::{JobStatus, MapCommand, Prompt, Topic};

/// The slow edit of one open map, and the commands that wait for it.
#[derive(Default)]
pub struct Editing {
    running: Option<(&'static str, Job<(Document, EditOutcome)>)>,
    waiting: VecDeque<MapCommand>,
}

impl Editing {
    /// Whether the map is about to change.
    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// Whether an edit is under way or waits its turn.
    pub(super) fn is_changing(&self) -> bool {
        self.is_busy() || !self.waiting.is_empty()
    }

    pub(super) fn job(&self) -> Option<JobStatus> {
        let mut status = self.running.as_ref()?.1.status();
        if !self.waiting.is_empty() {
            status.label += "; what you did since will follow";
        }
        Some(status)
    }

    /// Keeps `command` until [`Self::next_waiting`] gives it back.
    pub(super) fn postpone(&mut self, command: MapCommand) {
        self.waiting.push_back(command);
    }

    /// The command whose turn has come.
    pub(super) fn next_waiting(&mut self) -> Option<MapCommand> {
        if self.is_busy() { None } else { self.waiting.pop_front() }
    }

    /// Does `task` at once.
    pub(super) fn run_now(task: EditTask, cx: &mut MapContext<'_>) {
        let dropped = cx.open.document().dropped_steps();
        let result = cx.open.change(|document| (task.work)(document, &Progress::default()));
        announce(task.name, result, dropped, cx);
    }

    /// Hands `task` to a worker.
    pub(super) fn start(&mut self, EditTask { name, work }: EditTask, cx: &mut MapContext<'_>) {
        let mut document = cx.open.document().clone();
        let job = Job::start(&cx.platform.workers, format!("Working on the {name}"), move |progress| {
            work(&mut document, progress).map(|outcome| (document, outcome))
        });
        self.running = Some((name, job));
        cx.open.is_being_edited = true;
    }

    /// Takes in the slow edit if it has ended. One that is cancelled is not waited for.
    pub(super) fn update(&mut self, cx: &mut MapContext<'_>) {
        let Some((name, job)) = &self.running else { return };
        if job.is_cancelled() {
            cx.say(format!("Cancelled the {name}."));
            // It was meant for the cancelled edit, and would now take back an earlier one.
            self.waiting.pop_front_if(|command| matches!(command, MapCommand::Edit(EditCommand::Undo)));
        } else {
            let Some(result) = job.poll() else { return };
            let dropped = cx.open.document().dropped_steps();
            let result = result.map(|(edited, outcome)| {
                cx.take_over(edited);
                outcome
            });
            announce(name, result, dropped, cx);
        }
        self.running = None;
        cx.open.is_being_edited = false;
    }
}

/// The task that makes `edit`, as part of the last step if it `joins` that.
pub fn making(edit: Edit, joins: bool) -> EditTask {
    EditTask::new(edit.name(), move |document, progress| {
        let before = document.map().clone();
        if joins {
            document.make_more(&edit, progress)?;
        } else {
            document.make(&edit, progress)?;
        }
        let count = matches!(edit, Edit::Bulk(_) | Edit::Clear(_) | Edit::Symmetrise(_)).then(|| {
            format!("Changed {}.", text::counted(changed_tiles(&before, document.map()).count(), "tile"))
        });
        let status =
            Vec::from_iter(count.into_iter().chain(stranded_starts(&before, document.map()))).join(" ");
        // What was said of a stroke's start, or of the tiles cut, stays.
        Ok(if status.is_empty() && (joins || matches!(edit, Edit::Cut { .. })) {
            EditOutcome::Silence
        } else {
            EditOutcome::Say(status)
        })
    })
}

/// The task that undoes or redoes a step.
pub fn going(way: Way) -> EditTask {
    let (name, verb) = if way == Way::Undo { ("undo", "Undid") } else { ("redo", "Redid") };
    EditTask::new(name, move |document, progress| {
        let step = document.go(way, progress)?;
        Ok(EditOutcome::Say(step.map(|step| format!("{verb} the {step}.")).unwrap_or_default()))
    })
}

/// The task that resizes, or asks first if that would drop comments or markers.
pub fn resizing(resize: Resize) -> EditTask {
    EditTask::new("resize", move |document, progress| {
        let markers = document.map().markers().count() - resize.markers(document.map()).count();
        let losses = [(document.comments_dropped_by(resize), "comment"), (markers, "marker")];
        let losses = losses.iter().filter(|&&(count, _)| count > 0);
        let losses = Vec::from_iter(losses.map(|&(count, noun)| text::counted(count, noun)));
        if losses.is_empty() {
            document.make(&Edit::Resize(resize), progress)?;
            return Ok(EditOutcome::Say(String::new()));
        }
        let text = "A comment, start or label on a tile that is cut off goes with that tile. All others stay, and \
                    Undo brings everything back.";
        Ok(EditOutcome::Confirm {
            title: format!("Drop {} from the file?", text::listed(losses, "and")),
            text: text.to_owned(),
            yes: "Resize anyway",
            edit: Edit::Resize(resize),
        })
    })
}

/// Tells how the task called `name` ended, and of any steps that were dropped beyond the earlier `dropped`.
fn announce(name: &str, result: Result<EditOutcome, Report>, dropped: usize, cx: &mut MapContext<'_>) {
    match result {
        Ok(EditOutcome::Say(status)) => match cx.open.document().dropped_steps() - dropped {
            0 => cx.say(status),
            count => {
                let steps = if count == 1 { "step".to_owned() } else { text::counted(count, "step") };
                let budget = UNDO_BUDGET >> 30;
                cx.say(
                    format!("{status} Undo keeps {budget} GiB, so it forgot the oldest {steps}.")
                        .trim_start(),
                );
            }
        },
        Ok(EditOutcome::Balanced(report)) => {
            cx.open.starts.take_report(report);
            announce(name, Ok(EditOutcome::Say(String::new())), dropped, cx);
        }
        Ok(EditOutcome::Silence) if cx.open.document().dropped_steps() == dropped => {}
        Ok(EditOutcome::Silence) => announce(name, Ok(EditOutcome::Say(String::new())), dropped, cx),
        // At once, since an edit that waited may be about to change the map's size.
        Ok(EditOutcome::Select(tiles, combine)) => {
            cx.open.use_tool(ToolCommand::Select(SelectCommand::Tiles(tiles, combine)));
        }
        Ok(EditOutcome::Confirm { title, text, yes, edit }) => {
            // The edit's tiles have their meaning only under the present rules.
            let prompt = Prompt::new(title, text).about(Topic::Rules);
            cx.open.notices.ask(prompt.choice(yes, EditCommand::Apply(edit)).or("Cancel"));
        }
        Err(report) => {
            let prompt = Prompt::new(format!("The {name} failed"), "The map is as it was.");
            cx.open.notices.ask(prompt.with_report(report).or("Close"));
        }
    }
}
