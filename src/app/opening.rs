//! Opening maps, and following their files.

use std::path::Path;
use std::sync::Arc;

use super::App;
use crate::base::{Problem, Progress, Report, text};
use crate::model::{
    Command, FileCommand, JobKind, LoadedMap, OpenMap, Origin, PathRequest, Prompt, Stamp, Topic, Wanted,
};
use crate::platform::map_file::{self, Opened};
use crate::platform::{self, library};
use crate::world::Rules;

impl App {
    pub(super) fn choose_map(&mut self) {
        self.handle(PathRequest::new("Open a map", Wanted::File(&["map4x"]), |path| {
            FileCommand::Open(Origin::File(path))
        }));
    }

    /// Reads the map first and asks about unsaved edits after, so that a bad file costs the user nothing.
    pub(super) fn open(&mut self, origin: Origin) {
        let candidates = self.model.rule_sets.candidates(self.model.rule_sets.preferred());
        let (title, working) = (origin.title(), self.platform.folders.working.clone());
        let failure = format!("Cannot open {}", text::quoted(&title));
        self.start_fallible_job(JobKind::Load, format!("Opening {title}"), failure, move |progress| {
            let loaded = match origin {
                Origin::Sample(sample) => {
                    let Opened { document, warnings } =
                        map_file::open_bytes(&title, sample.bytes(), &candidates, progress)?;
                    LoadedMap { document, origin, stamp: None, warnings }
                }
                Origin::File(path) => read(&working.join(path), &candidates, progress)?,
                Origin::Unsaved(_) => return Err(Problem::error("it was never saved").into()),
            };
            Ok(Command::show(loaded))
        });
    }

    /// Makes `loaded` the open map.
    pub(super) fn adopt(&mut self, loaded: LoadedMap) {
        let serial = self.model.open.as_ref().map_or(0, |open| open.serial) + 1;
        if let Some(path) = loaded.origin.path() {
            self.model.settings.remember(path);
        }
        let used = loaded.document.map().rules().name();
        let passed_over = self.model.rule_sets.chosen.as_deref().filter(|&chosen| chosen != used);
        let status = passed_over.map(|chosen| {
            format!("This map uses the rules {}, not {}.", text::quoted(used), text::quoted(chosen))
        });
        self.say(status.unwrap_or_default());
        self.model.notices.withdraw(Topic::Map);
        self.stop_asking_where_to_write();
        self.upkeep.waiting.save = None;
        self.install(loaded, serial);
    }

    /// Takes the file's new content. The serial stays, and so does the camera.
    pub(super) fn revert(&mut self, loaded: LoadedMap) {
        if let Some(open) = self.model.open.as_ref().filter(|open| open.origin == loaded.origin) {
            self.install(loaded, open.serial);
            self.say("Reloaded, because the file changed.");
        }
    }

    fn install(&mut self, LoadedMap { document, origin, stamp, warnings }: LoadedMap, serial: u64) {
        self.model.notices.withdraw(Topic::MapFile);
        self.model.notices.withdraw(Topic::Rules);
        self.model.notices.set_banner(Topic::MapWarnings, "This map opened with warnings", warnings);
        self.model.open = Some(OpenMap { document, origin, stamp, serial });
        // The rules and the file may have changed while it was being read, or while a question waited.
        self.take_latest_rules();
        self.check_open_file();
    }

    /// Reads the open map's file again if it is no longer as it was last read or saved.
    pub(super) fn check_open_file(&mut self) {
        let Some(open) = &self.model.open else { return };
        let Some(path) = open.origin.path().map(Path::to_owned) else { return };
        if self.model.notices.is_running(JobKind::Save) {
            return;
        }
        let (stamp, notices) = (platform::stamp(&path), &mut self.model.notices);
        notices.jobs.retain(|job| job.kind != JobKind::Reread);
        if stamp.is_none() {
            let fault =
                Problem::error("it was deleted or moved; save the map to keep it").in_file(path.display());
            return notices.set_banner(Topic::MapFile, "This map's file is gone", fault.into());
        } else if stamp == open.stamp {
            return drop(notices.banners.remove(&Topic::MapFile));
        }
        let (serial, own) = (open.serial, open.document.map().rules());
        let mut candidates = self.model.rule_sets.candidates(own);
        if !candidates.contains(own) {
            // The last good rules, which an edited set of their name still goes before.
            candidates.insert(usize::from(self.model.rule_sets.named(own.name()).is_some()), Arc::clone(own));
        }
        self.start_job(JobKind::Reread, format!("Reloading {}", open.origin.title()), move |progress| {
            FileCommand::Reread { serial, result: read(&path, &candidates, progress).map(Box::new) }.into()
        });
    }

    pub(super) fn reread(&mut self, serial: u64, result: Result<Box<LoadedMap>, Report>) {
        let Some(open) = self.model.open.as_ref().filter(|open| open.serial == serial) else { return };
        match result {
            Err(report) => {
                self.model.notices.set_banner(Topic::MapFile, "Showing the file's last good state", report);
            }
            Ok(loaded) if open.document.is_modified() => {
                let keep = FileCommand::KeepEdits(loaded.stamp);
                let text =
                    "Another program has changed the file, and you have edits here that are not saved.";
                let prompt = Prompt::new(format!("{} has changed on disk", open.origin.title()), text);
                self.handle(
                    prompt
                        .about(Topic::MapFile)
                        .choice("Keep my edits", keep)
                        .choice("Reload and lose them", FileCommand::Revert(loaded))
                        .or("Decide later"),
                );
            }
            Ok(loaded) => self.revert(*loaded),
        }
    }

    pub(super) fn keep_edits(&mut self, stamp: Option<Stamp>) {
        if let Some(open) = &mut self.model.open {
            open.stamp = stamp;
            open.document.mark_unsaved();
            self.model.notices.banners.remove(&Topic::MapFile);
        }
    }

    pub(super) fn create_desktop_folder(&mut self) {
        match library::create_desktop_folder(&self.platform.folders) {
            Ok(folder) => {
                self.say(format!("Created {}. Maps put there appear in the list.", folder.display()));
            }
            Err(report) => self.handle(Prompt::problems("The folder cannot be created", report)),
        }
        self.upkeep.rescan_library();
    }
}

fn read(path: &Path, candidates: &[Arc<Rules>], progress: &Progress) -> Result<LoadedMap, Report> {
    // Taken first: a write during the reading then leaves it outdated, and the file is read again.
    let stamp = platform::stamp(path);
    let Opened { document, warnings } = map_file::open(path, candidates, progress)?;
    Ok(LoadedMap { document, origin: Origin::File(path.to_owned()), stamp, warnings })
}
