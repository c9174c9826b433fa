//! Opening and closing maps, and never letting go of edits without asking.

use std::path::Path;
use std::sync::Arc;

use super::jobs::Job;
use super::map::{MapTasks, loss_on_closing};
use super::{App, unknown_codes};
use crate::base::{Problem, Progress, Report, text};
use crate::model::{
    Afterwards, Command, FileCommand, JobStatus, LoadedMap, MapId, OpenIn, OpenMap, Origin, PathRequest,
    Prompt, SidePanel, TabCommand, Topic, Wanted,
};
use crate::platform::is_same_file;
use crate::platform::map_file::{self, Opened};
use crate::world::Rules;

impl App {
    pub(super) fn handle_tab(&mut self, command: TabCommand) {
        match command {
            TabCommand::Choose => {
                self.handle(PathRequest::new("Open a map", Wanted::File(&["map4x"]), Command::open));
            }
            TabCommand::Open(origin, open_in) => self.open(origin, open_in),
            TabCommand::Show(loaded, open_in) => drop(self.show_map(*loaded, open_in)),
            TabCommand::Reopen => self.reopen_tabs(),
            TabCommand::ShowAgain(maps, faults) => self.show_again(maps, faults),
            TabCommand::New(blank) => {
                let id = self.show_map(*blank, OpenIn::NewTab);
                self.with_map(id, |_, cx| cx.open.show(SidePanel::Edit));
            }
            TabCommand::Switch(id) => self.model.tabs.switch_to(id),
            TabCommand::Step(steps) => self.model.tabs.step(steps),
            TabCommand::Keep(id) => self.model.tabs.keep(id),
            TabCommand::Saved(path) => {
                self.model.settings.remember(&path);
                self.library.rescan();
                self.store_workspace();
            }
            TabCommand::Close(id) => self.close(id),
            TabCommand::Discard(id) => {
                // Once for the picture traced on it, and once for the tabs that are left.
                self.store_workspace();
                self.model.tabs.remove(id);
                self.store_workspace();
                self.drop_tasks(id);
            }
            TabCommand::Quit { given_up } => self.quit(given_up),
            // Work that failed while the user was being asked has news that must be seen first.
            TabCommand::AfterWork(then)
                if self.work_cut_short_by(&then).is_empty() && !self.model.is_asking() =>
            {
                self.handle(*then);
            }
            TabCommand::AfterWork(then) => self.wait(TabCommand::AfterWork(then)),
            TabCommand::StopWork(then) => {
                self.work_cut_short_by(&then).iter().for_each(|job| job.progress.cancel());
                self.handle(*then);
            }
        }
    }

    fn open(&mut self, origin: Origin, open_in: OpenIn) {
        let origin = match origin {
            Origin::File(path) => Origin::File(self.platform.folders.working.join(path)),
            other => other,
        };
        if open_in == OpenIn::Preview {
            self.jobs.preview = None;
        }
        if let Some(id) = self.tab_of(&origin).map(|open| open.id) {
            return self.bring_forward(id, open_in);
        }
        let candidates = self.model.rule_sets.candidates(self.model.rule_sets.preferred());
        let (title, is_forced) = (origin.title(), self.model.rule_sets.is_forced);
        let (label, failure) = (format!("Opening {title}"), format!("Cannot open {}", text::quoted(&title)));
        let job = Job::fallible(&self.platform.workers, label, failure, move |progress| {
            let loaded = match (load(origin.clone(), &candidates, is_forced, progress), origin.path()) {
                (Err(refusal), Some(path)) => {
                    return unknown_codes::offer(path, refusal, &candidates, progress);
                }
                (loaded, _) => loaded?,
            };
            Ok(TabCommand::Show(Box::new(loaded), open_in).into())
        });
        match open_in {
            OpenIn::Preview => self.jobs.preview = Some(job),
            OpenIn::NewTab => self.jobs.loads.push(job),
        }
    }

    /// The open map that came from the same file or sample as `origin`.
    fn tab_of(&self, origin: &Origin) -> Option<&OpenMap> {
        self.model.tabs.all().iter().find(|open| match (&open.origin, origin) {
            (Origin::File(a), Origin::File(b)) => is_same_file(a, b),
            (Origin::Sample(a), Origin::Sample(b)) => a == b,
            _ => false,
        })
    }

    fn bring_forward(&mut self, id: MapId, open_in: OpenIn) {
        self.model.tabs.switch_to(id);
        if open_in == OpenIn::NewTab {
            self.model.tabs.keep(id);
        }
    }

    /// Puts `loaded` in front, and gives its id. No map that holds unsaved work makes way for it.
    pub(super) fn show_map(&mut self, mut loaded: LoadedMap, open_in: OpenIn) -> MapId {
        let twin = self.tab_of(&loaded.origin).map(|open| open.id);
        if let Some(id) = twin.filter(|_| !loaded.document.is_modified()) {
            self.bring_forward(id, open_in);
            return id;
        }
        // Restored work takes the place of its own file.
        let replaced = twin
            .or(self.model.tabs.preview().filter(|_| open_in == OpenIn::Preview))
            .filter(|&id| self.model.tabs.get(id).is_some_and(|open| loss_on_closing(open).is_none()))
            .filter(|id| self.maps.get(id).is_some_and(|tasks| tasks.changes().next().is_none()));
        if twin.is_some() && replaced.is_none() {
            // Two tabs on one file would replace each other's saves.
            (loaded.origin, loaded.stamp) =
                (Origin::Unsaved(format!("{} restored", loaded.origin.title())), None);
        }
        self.announce(&loaded);
        let mut open = OpenMap::new(loaded);
        if let Some(front) = self.model.open() {
            open.take_choices_of(front);
        }
        let id = open.id;
        self.model.tabs.insert(open, replaced, open_in == OpenIn::Preview);
        if let Some(old) = replaced {
            self.drop_tasks(old);
        }
        self.maps.insert(id, MapTasks::new(&self.platform));
        // The rules and the file may have changed while it was being read.
        self.with_map(id, |tasks, cx| {
            cx.take_latest_rules();
            tasks.file.check(cx);
        });
        self.restore_tracing(id);
        self.store_workspace();
        id
    }

    fn announce(&mut self, loaded: &LoadedMap) {
        if let Some(path) = loaded.origin.path() {
            self.model.settings.remember(path);
        }
        let used = loaded.document.map().rules().name();
        self.model.status = match self.model.rule_sets.chosen.as_deref() {
            Some(chosen) if chosen != used => {
                format!("This map uses the rules {}, not {}.", text::quoted(used), text::quoted(chosen))
            }
            _ => String::new(),
        };
    }

    fn drop_tasks(&mut self, id: MapId) {
        if let Some(mut tasks) = self.maps.remove(&id) {
            tasks.file.stop();
            tasks.crash_copy.discard();
        }
    }

    fn close(&mut self, id: MapId) {
        if !self.is_held_up(TabCommand::Close(id))
            && !self.ask_to_save(id, TabCommand::Close(id), TabCommand::Discard(id))
        {
            self.handle(TabCommand::Discard(id));
        }
    }

    fn quit(&mut self, given_up: Vec<MapId>) {
        if self.model.rule_sets.draft.is_some() {
            return self.close_rules_editor(Afterwards::Quit);
        }
        if self.is_held_up(TabCommand::Quit { given_up: given_up.clone() }) {
            return;
        }
        let ids = Vec::from_iter(self.model.tabs.all().iter().map(|open| open.id));
        for &id in ids.iter().filter(|id| !given_up.contains(id)) {
            // Maps that were given up stay open until the end, since the user may yet cancel.
            let unsaved = TabCommand::Quit { given_up: [&given_up[..], &[id]].concat() };
            if self.ask_to_save(id, TabCommand::Quit { given_up: given_up.clone() }, unsaved) {
                return;
            }
        }
        for id in ids {
            self.drop_tasks(id);
        }
        self.jobs.all().for_each(Job::stop);
        self.store_settings();
        self.store_workspace();
        self.is_quitting = true;
        self.platform.workers.wake();
    }

    /// Asks about the map `id` if closing it would lose anything, and says whether it did.
    fn ask_to_save(&mut self, id: MapId, after_saving: TabCommand, without_saving: TabCommand) -> bool {
        let Some(open) = self.model.tabs.get_mut(id) else { return false };
        let Some(loss) = loss_on_closing(open) else { return false };
        let changes = if open.document().is_modified() { "the changes to " } else { "" };
        open.notices.ask(
            Prompt::new(format!("Save {changes}{}?", open.origin.title()), loss)
                .about(Topic::MapFile)
                .choice("Save", FileCommand::Save(Some(after_saving)))
                .choice("Don't save", without_saving)
                .or("Cancel"),
        );
        self.model.tabs.switch_to(id);
        true
    }

    /// Asks about the work that `closing` would cut short, or waits for a save. Says whether it did either.
    fn is_held_up(&mut self, closing: TabCommand) -> bool {
        let work = Vec::from_iter(self.work_cut_short_by(&closing).into_iter().map(|job| job.label));
        if !work.is_empty() {
            let verb = if matches!(closing, TabCommand::Close(_)) { "close" } else { "quit" };
            let labels = [format!("Wait, then {verb}"), format!("Stop it and {verb}")];
            let prompt = Prompt::new("Work is still under way", work.join("\n"));
            let choose = |wait| {
                let closing = Box::new(closing);
                if wait { TabCommand::AfterWork(closing) } else { TabCommand::StopWork(closing) }
            };
            self.handle(prompt.either([&labels[0], &labels[1]], choose).or("Cancel"));
        } else if self.tasks_closed_by(&closing).any(|tasks| tasks.file.is_saving()) {
            self.wait(closing);
        } else {
            return false;
        }
        true
    }

    fn tasks_closed_by(&self, closing: &TabCommand) -> impl Iterator<Item = &MapTasks> {
        let only = if let TabCommand::Close(id) = closing { Some(*id) } else { None };
        self.maps.iter().filter(move |(id, _)| only.is_none_or(|only| only == **id)).map(|(_, tasks)| tasks)
    }

    fn work_cut_short_by(&self, closing: &TabCommand) -> Vec<JobStatus> {
        let exports = self.jobs.exports.iter().filter(|_| matches!(closing, TabCommand::Quit { .. }));
        let work = self.tasks_closed_by(closing).flat_map(MapTasks::changes).chain(exports.map(Job::status));
        work.filter(|job| !job.progress.is_cancelled()).collect()
    }

    fn wait(&mut self, command: TabCommand) {
        self.waiting = Some(command);
        self.model.status = "Waiting until the work under way is done.".to_owned();
    }

    /// Lets the map `id` take the file at `path` from any other tab, and says whether it may.
    pub(super) fn free_file_for(&mut self, id: MapId, path: &Path) -> bool {
        let Some(other) = self.tab_of(&Origin::File(path.to_owned())).filter(|other| other.id != id) else {
            return true;
        };
        let is_busy = self.maps.get(&other.id).is_some_and(|tasks| tasks.jobs().next().is_some());
        if is_busy || loss_on_closing(other).is_some() {
            let text = format!(
                "{} is open in another tab, with work that is not saved. Close that tab first, or choose another name.",
                path.display()
            );
            let prompt = Prompt::new("Nothing was written", text);
            self.handle(prompt.choice("Save As…", id.command(FileCommand::SaveAs(None))).or("Cancel"));
            return false;
        }
        self.handle(TabCommand::Discard(other.id));
        true
    }
}

/// Reads the map from `origin`. If the first of the `candidates` `is_forced`, it wins over the rules that a file names.
pub(super) fn load(
    origin: Origin,
    candidates: &[Arc<Rules>],
    is_forced: bool,
    progress: &Progress,
) -> Result<LoadedMap, Report> {
    let mut loaded = match &origin {
        Origin::File(path) => map_file::load(path, candidates, progress)?,
        Origin::Sample(sample) => {
            let Opened { document, warnings } =
                map_file::open_bytes(sample.title(), sample.bytes(), candidates, progress)?;
            LoadedMap { document, origin, stamp: None, warnings }
        }
        Origin::Unsaved(_) => return Err(Problem::error("it was never saved").into()),
    };
    if is_forced {
        loaded.document.set_rules(&candidates[0]).ok();
    }
    Ok(loaded)
}
