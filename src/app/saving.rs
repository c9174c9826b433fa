//! Saving, and never letting go of edits without asking.

use std::path::{Path, PathBuf};

use super::App;
use crate::editor::Draft;
use crate::model::{
    Departure, FileCommand, JobKind, NoticeCommand, OpenMap, Origin, PathRequest, Prompt, Topic, Wanted,
};
use crate::platform::saving::Existing;
use crate::platform::{self, map_file};

/// What was asked for while a file was being written.
#[derive(Default)]
pub struct Waiting {
    pub save: Option<FileCommand>,
    departure: Option<Departure>,
}

impl App {
    pub(super) fn depart(&mut self, departure: Departure) {
        let notices = &self.model.notices;
        let cuts_export_short = matches!(departure, Departure::Quit) && notices.is_finishing(JobKind::Export);
        if notices.is_finishing(JobKind::Save) || cuts_export_short {
            self.upkeep.waiting.departure = Some(departure);
            return self.say("Waiting until the file is written.");
        }
        let Some((open, loss)) = self.model.open.as_ref().and_then(|open| Some((open, loss(open)?))) else {
            return self.handle(FileCommand::Discard(departure));
        };
        let changes = if open.document.is_modified() { "the changes to " } else { "" };
        self.handle(
            Prompt::new(format!("Save {changes}{}?", open.origin.title()), loss)
                .about(Topic::MapFile)
                .either(["Save", "Don't save"], |save| {
                    if save { FileCommand::Save(Some(departure)) } else { FileCommand::Discard(departure) }
                })
                .or("Cancel"),
        );
    }

    /// Call on every frame. Tries again what waited for a file, once any failure has been dealt with.
    pub(super) fn resume_waiting(&mut self) {
        if self.model.is_asking() || self.platform.dialogs.is_open() {
            return;
        }
        let Waiting { save, departure } = std::mem::take(&mut self.upkeep.waiting);
        save.into_iter().chain(departure.map(FileCommand::Depart)).for_each(|command| self.handle(command));
    }

    pub(super) fn save(&mut self, then: Option<Departure>) {
        if self.model.notices.is_running(JobKind::Save) {
            self.upkeep.waiting.save = Some(FileCommand::Save(then));
            return;
        }
        let Some(open) = &self.model.open else { return };
        let Some(path) = open.origin.path().map(Path::to_owned) else { return self.save_as(then) };
        let changed_outside = platform::stamp(&path).is_some_and(|stamp| Some(stamp) != open.stamp);
        if !changed_outside {
            return self.save_to(path, then);
        }
        let text =
            "Another program has changed the file since it was read here. Saving replaces those changes.";
        self.handle(
            Prompt::new(format!("Replace the newer {}?", open.origin.title()), text)
                .about(Topic::MapFile)
                .either(["Save As…", "Replace"], |elsewhere| {
                    if elsewhere { FileCommand::SaveAs(then) } else { FileCommand::SaveTo(path, then) }
                })
                .or("Cancel"),
        );
    }

    pub(super) fn save_as(&mut self, then: Option<Departure>) {
        if let Some(open) = &self.model.open {
            let wanted = Wanted::NewFile { name: open.origin.title(), extension: "map4x" };
            self.handle(PathRequest::new("Save the map as", wanted, |path| FileCommand::SaveTo(path, then)));
        }
    }

    pub(super) fn save_to(&mut self, path: PathBuf, then: Option<Departure>) {
        let Some(open) = &self.model.open else { return };
        if self.model.notices.is_running(JobKind::Save) {
            self.upkeep.waiting.save = Some(FileCommand::SaveTo(path, then));
            return;
        }
        let (serial, draft, title) = (open.serial, Box::new(open.document.draft()), open.origin.title());
        self.model.notices.jobs.retain(|job| job.kind != JobKind::Reread);
        self.start_job(JobKind::Save, format!("Saving {title}"), move |progress| {
            match map_file::save(&path, &draft, Existing::Replace, progress) {
                Ok(()) => FileCommand::Saved { serial, draft, path, then }.into(),
                Err(_) if progress.is_cancelled() => NoticeCommand::Say("Not saved.".to_owned()).into(),
                Err(report) => Prompt::new(
                    format!("{title} was not saved"),
                    "The old file is untouched, and your edits are still here.",
                )
                .with_report(report)
                .choice("Save As…", FileCommand::SaveAs(then))
                .or("Cancel")
                .into(),
            }
        });
    }

    pub(super) fn saved(&mut self, serial: u64, draft: &Draft, path: PathBuf, then: Option<Departure>) {
        self.say(format!("Saved {}.", path.display()));
        self.model.settings.remember(&path);
        self.upkeep.rescan_library();
        if let Some(open) = self.model.open.as_mut().filter(|open| open.serial == serial) {
            open.document.mark_saved(draft);
            open.stamp = platform::stamp(&path);
            open.origin = Origin::File(path);
            self.model.notices.withdraw(Topic::MapFile);
            // The edits may have removed the code for which edited rules were refused.
            self.take_latest_rules();
        }
        match then {
            // What was read from this very file before the save is outdated now.
            Some(Departure::Replace(loaded))
                if self.model.open.as_ref().is_some_and(|open| open.origin == loaded.origin) => {}
            Some(departure) => self.depart(departure),
            None => {}
        }
    }
}

/// What letting go of `open` would cost, if anything.
fn loss(open: &OpenMap) -> Option<&'static str> {
    if open.document.is_modified() {
        return Some("Without saving, they are lost.");
    }
    let is_gone = platform::stamp(open.origin.path()?).is_none();
    is_gone.then_some("Its file was deleted or moved, so this may be the only copy.")
}
