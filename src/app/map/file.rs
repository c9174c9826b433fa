//! Keeping an open map and its file in step: saving, and reloading when another program has written it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::MapContext;
use crate::app::jobs::Job;
use crate::base::{Problem, Report};
use crate::editor::{Document, Draft};
use crate::model::{
    Command, FileCommand, JobStatus, LoadedMap, OpenMap, Origin, PathRequest, Prompt, Stamp, TabCommand,
    Topic, Wanted,
};
use crate::platform::saving::Existing;
use crate::platform::{self, map_file};

/// What is happening to one open map's file. Only one thing does at a time.
#[derive(Default)]
pub struct MapFile {
    state: State,
    /// A save that was asked for during another.
    queued: Option<FileCommand>,
}

#[derive(Default)]
enum State {
    #[default]
    Idle,
    /// A save cancels this, and so does a newer change to the file.
    Reloading(Job<LoadedMap>),
    Saving(Box<Save>),
}

struct Save {
    /// Gives the state of the file as soon as it is written.
    job: Job<Option<Stamp>>,
    draft: Draft,
    path: PathBuf,
    then: Option<TabCommand>,
}

impl MapFile {
    /// Whether a save is under way or waiting, which closing the map would cut short.
    pub fn is_saving(&self) -> bool {
        self.queued.is_some() || matches!(&self.state, State::Saving(save) if !save.job.is_cancelled())
    }

    /// Gives a cancelled save a moment to remove its temporary file.
    pub fn stop(&self) {
        if let State::Saving(save) = &self.state {
            save.job.stop();
        }
    }

    pub(super) fn job(&self) -> Option<JobStatus> {
        match &self.state {
            State::Idle => None,
            State::Reloading(job) => Some(job.status()),
            State::Saving(save) => Some(save.job.status()),
        }
    }

    pub(super) fn handle(&mut self, command: FileCommand, cx: &mut MapContext<'_>) {
        match command {
            FileCommand::Save(_) | FileCommand::SaveTo(..) if matches!(self.state, State::Saving(_)) => {
                self.queued = Some(command);
            }
            FileCommand::Save(then) => self.save(then, cx),
            FileCommand::SaveAs(then) => ask_where_to_save(then, cx),
            FileCommand::SaveTo(path, then) => self.save_to(path, then, cx),
            FileCommand::Revert(loaded) => self.revert(*loaded, cx),
            FileCommand::KeepEdits(stamp) => {
                cx.open.stamp = stamp;
                cx.open.change(Document::mark_unsaved);
                cx.open.notices.dismiss(Topic::MapFile);
            }
        }
    }

    pub(super) fn update(&mut self, cx: &mut MapContext<'_>) {
        match std::mem::take(&mut self.state) {
            State::Idle => {}
            // The edit's result would undo the reload.
            State::Reloading(job) if cx.open.is_being_edited => self.state = State::Reloading(job),
            State::Reloading(job) => match job.poll() {
                Some(result) => self.finish_reloading(result, cx),
                None => self.state = State::Reloading(job),
            },
            State::Saving(save) => match save.job.poll() {
                Some(result) => {
                    finish_saving(*save, result, cx);
                    // Changes to the file went unheeded during the save.
                    if cx.open.notices.prompt().is_none() {
                        self.check(cx);
                    }
                }
                None => self.state = State::Saving(save),
            },
        }
        // The user deals with a failed save before the next is tried.
        if cx.open.notices.prompt().is_none()
            && let Some(command) = self.queued.take()
        {
            self.handle(command, cx);
        }
    }

    /// Reads the file again if it is no longer as it was last read or saved.
    pub fn check(&mut self, cx: &mut MapContext<'_>) {
        let open = &mut *cx.open;
        let Some(path) = open.origin.path().map(Path::to_owned) else { return };
        if matches!(self.state, State::Saving(_)) {
            return;
        }
        self.state = State::Idle;
        let stamp = platform::stamp(&path);
        open.has_lost_file = stamp.is_none() || open.has_lost_file && stamp != open.stamp;
        match stamp {
            None => {
                let fault = Problem::error("it was deleted or moved; save the map to keep it");
                open.notices.set_banner(
                    Topic::MapFile,
                    "This map's file is gone",
                    fault.in_file(path.display()).into(),
                );
            }
            stamp if stamp == open.stamp => open.notices.dismiss(Topic::MapFile),
            Some(_) => self.reload(path, cx),
        }
    }

    fn reload(&mut self, path: PathBuf, cx: &MapContext<'_>) {
        let own = cx.open.map().rules();
        let mut candidates = cx.rule_sets.candidates(own);
        if !candidates.contains(own) {
            // The last good rules are tried after an edited set of their name.
            candidates.insert(usize::from(cx.rule_sets.named(own.name()).is_some()), Arc::clone(own));
        }
        let named = cx.open.map().markers().rules.clone();
        let label = format!("Reloading {}", cx.open.origin.title());
        self.state = State::Reloading(Job::start(&cx.platform.workers, label, move |progress| {
            let mut loaded = map_file::load(&path, &candidates, progress)?;
            // The user's choice of rules outlasts a reload, unless the file now names others.
            if loaded.document.map().markers().rules == named {
                loaded.document.set_rules(&candidates[0]).ok();
            }
            Ok(loaded)
        }));
    }

    fn finish_reloading(&mut self, result: Result<LoadedMap, Report>, cx: &mut MapContext<'_>) {
        match result {
            Err(report) => {
                cx.open.has_lost_file = true;
                cx.open.notices.set_banner(Topic::MapFile, "Showing the file's last good state", report);
            }
            Ok(loaded) if cx.open.document().is_modified() => {
                let text = "Another program has changed the file, and you have edits here that are not saved. \
                            After a reload, Undo brings them back.";
                cx.open.notices.ask(
                    Prompt::new(format!("{} has changed on disk", cx.open.origin.title()), text)
                        .about(Topic::MapFile)
                        .choice("Keep my edits", FileCommand::KeepEdits(loaded.stamp))
                        .choice("Reload", FileCommand::Revert(Box::new(loaded)))
                        .or("Decide later"),
                );
            }
            Ok(loaded) => self.revert(loaded, cx),
        }
    }

    fn revert(&mut self, loaded: LoadedMap, cx: &mut MapContext<'_>) {
        cx.open.reload(loaded);
        cx.say(format!(
            "Reloaded {}, because its file changed. Undo takes that back.",
            cx.open.origin.title()
        ));
        // The rules and the file may have changed while it was being read, or while a question waited.
        cx.take_latest_rules();
        self.check(cx);
    }

    fn save(&mut self, then: Option<TabCommand>, cx: &mut MapContext<'_>) {
        let Some(path) = cx.open.origin.path().map(Path::to_owned) else {
            return ask_where_to_save(then, cx);
        };
        let changed_outside = platform::stamp(&path).is_some_and(|stamp| Some(stamp) != cx.open.stamp);
        if !changed_outside {
            return self.save_to(path, then, cx);
        }
        let text =
            "Another program has changed the file since it was read here. Saving replaces those changes.";
        cx.open.notices.ask(
            Prompt::new(format!("Replace the newer {}?", cx.open.origin.title()), text)
                .about(Topic::MapFile)
                .either(["Save As…", "Replace"], |elsewhere| {
                    if elsewhere { FileCommand::SaveAs(then) } else { FileCommand::SaveTo(path, then) }
                })
                .or("Cancel"),
        );
    }

    fn save_to(&mut self, path: PathBuf, then: Option<TabCommand>, cx: &mut MapContext<'_>) {
        let draft = cx.open.document().draft();
        let job = Job::start(&cx.platform.workers, format!("Saving {}", cx.open.origin.title()), {
            let (path, draft) = (path.clone(), draft.clone());
            let known = cx.rule_sets.book.sets().to_vec();
            let existing = Existing::as_now(&path);
            move |progress| {
                map_file::save(&path, &draft.naming_rules(&known), existing, progress)
                    .map(|()| platform::stamp(&path))
            }
        });
        self.state = State::Saving(Box::new(Save { job, draft, path, then }));
        cx.send(TabCommand::Keep(cx.open.id));
    }
}

fn ask_where_to_save(then: Option<TabCommand>, cx: &mut MapContext<'_>) {
    let (id, wanted) = (cx.open.id, Wanted::NewFile { name: cx.open.origin.title(), extension: "map4x" });
    cx.send(TabCommand::Keep(id));
    cx.send(PathRequest::new("Save the map as", wanted, move |path| {
        id.command(FileCommand::SaveTo(path, then))
    }));
}

fn finish_saving(
    Save { job, draft, path, then }: Save,
    result: Result<Option<Stamp>, Report>,
    cx: &mut MapContext<'_>,
) {
    match result {
        Ok(stamp) => {
            cx.say(format!("Saved {}.", path.display()));
            cx.open.change(|document| document.mark_saved(&draft));
            cx.open.stamp = stamp;
            cx.open.origin = Origin::File(path.clone());
            cx.open.notices.withdraw(Topic::MapFile);
            // The edits may have removed the code for which edited rules were refused.
            cx.take_latest_rules();
            cx.send(TabCommand::Saved(path));
            cx.commands.extend(then.map(Command::from));
        }
        Err(_) if job.is_cancelled() => cx.say("Not saved."),
        Err(report) => {
            let title = format!("{} was not saved", cx.open.origin.title());
            let prompt = Prompt::new(title, "The old file is untouched, and your edits are still here.");
            cx.open
                .notices
                .ask(prompt.with_report(report).choice("Save As…", FileCommand::SaveAs(then)).or("Cancel"));
            cx.send(TabCommand::Switch(cx.open.id));
        }
    }
}

/// What closing `open` would cost, if anything.
pub fn loss_on_closing(open: &OpenMap) -> Option<&'static str> {
    if open.document().is_modified() {
        return Some("Without saving, they are lost.");
    }
    match platform::stamp(open.origin.path()?) {
        None => Some("Its file was deleted or moved, so this may be the only copy."),
        stamp if stamp != open.stamp => {
            Some("Its file has changed and has not been read again, so this may be the only good copy.")
        }
        Some(_) => None,
    }
}
