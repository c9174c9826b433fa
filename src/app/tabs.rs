//! Opening and closing maps, and never letting go of edits without asking.

use super::App;
use super::jobs::Job;
use super::map::{MapTasks, loss_on_closing};
use crate::base::{Problem, text};
use crate::model::{
    Command, FileCommand, LoadedMap, MapId, OpenMap, Origin, PathRequest, Placement, Prompt, TabCommand,
    Topic, Wanted,
};
use crate::platform::is_same_file;
use crate::platform::map_file::{self, Opened};

impl App {
    pub(super) fn handle_tab(&mut self, command: TabCommand) {
        match command {
            TabCommand::Choose => {
                self.handle(PathRequest::new("Open a map", Wanted::File(&["map4x"]), Command::open));
            }
            TabCommand::Open(origin, placement) => self.open(origin, placement),
            TabCommand::Show(loaded, placement) => drop(self.show_map(*loaded, placement)),
            TabCommand::New(blank) => {
                let id = self.show_map(*blank, Placement::NewTab);
                self.with_map(id, |_, cx| cx.open.toolbox.is_on = true);
            }
            TabCommand::Switch(id) => self.model.tabs.switch_to(id),
            TabCommand::Step(steps) => self.model.tabs.step(steps),
            TabCommand::Keep(id) => self.model.tabs.keep(id),
            TabCommand::Saved(path) => {
                self.model.settings.remember(&path);
                self.library.rescan();
            }
            TabCommand::Close(id) => self.close(id),
            TabCommand::Discard(id) => {
                self.model.tabs.remove(id);
                self.drop_tasks(id);
            }
            TabCommand::Quit { given_up } => self.quit(given_up),
        }
    }

    fn open(&mut self, origin: Origin, placement: Placement) {
        let origin = match origin {
            Origin::File(path) => Origin::File(self.platform.folders.working.join(path)),
            other => other,
        };
        if placement == Placement::Preview {
            self.jobs.preview = None;
        }
        if let Some(id) = self.tab_of(&origin).map(|open| open.id) {
            return self.bring_forward(id, placement);
        }
        let candidates = self.model.rule_sets.candidates(self.model.rule_sets.preferred());
        let (title, is_forced) = (origin.title(), self.model.rule_sets.is_forced);
        let (label, failure) = (format!("Opening {title}"), format!("Cannot open {}", text::quoted(&title)));
        let job = Job::fallible(&self.platform.workers, label, failure, move |progress| {
            let mut loaded = match &origin {
                Origin::File(path) => map_file::load(path, &candidates, progress)?,
                Origin::Sample(sample) => {
                    let Opened { document, warnings } =
                        map_file::open_bytes(&title, sample.bytes(), &candidates, progress)?;
                    LoadedMap { document, origin, stamp: None, warnings }
                }
                Origin::Unsaved(_) => return Err(Problem::error("it was never saved").into()),
            };
            if is_forced {
                loaded.document.set_rules(&candidates[0]).ok();
            }
            Ok(TabCommand::Show(Box::new(loaded), placement).into())
        });
        match placement {
            Placement::Preview => self.jobs.preview = Some(job),
            Placement::NewTab => self.jobs.loads.push(job),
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

    fn bring_forward(&mut self, id: MapId, placement: Placement) {
        self.model.tabs.switch_to(id);
        if placement == Placement::NewTab {
            self.model.tabs.keep(id);
        }
    }

    /// Puts `loaded` in front, and gives its id. No map that holds unsaved work makes way for it.
    pub(super) fn show_map(&mut self, loaded: LoadedMap, placement: Placement) -> MapId {
        let twin = self.tab_of(&loaded.origin).map(|open| open.id);
        if let Some(id) = twin.filter(|_| !loaded.document.is_modified()) {
            self.bring_forward(id, placement);
            return id;
        }
        // Restored work takes the place of its own file.
        let replaced = twin
            .or(self.model.tabs.preview().filter(|_| placement == Placement::Preview))
            .filter(|&id| self.model.tabs.get(id).is_some_and(|open| loss_on_closing(open).is_none()));
        self.announce(&loaded);
        let mut open = OpenMap::new(loaded);
        if let Some(front) = self.model.open() {
            open.take_choices_of(front);
        }
        let id = open.id;
        self.model.tabs.insert(open, replaced, placement == Placement::Preview);
        if let Some(old) = replaced {
            self.drop_tasks(old);
        }
        self.maps.insert(id, MapTasks::new(&self.platform));
        // The rules and the file may have changed while it was being read.
        self.with_map(id, |tasks, cx| {
            cx.take_latest_rules();
            tasks.file.check(cx);
        });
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
        if self.maps.get(&id).is_some_and(MapTasks::is_busy) {
            self.wait_for_files(TabCommand::Close(id));
        } else if !self.ask_to_save(id, TabCommand::Close(id), TabCommand::Discard(id)) {
            self.handle(TabCommand::Discard(id));
        }
    }

    fn quit(&mut self, given_up: Vec<MapId>) {
        let is_exporting = self.jobs.exports.iter().any(|job| !job.is_cancelled());
        if is_exporting || self.maps.values().any(MapTasks::is_busy) {
            return self.wait_for_files(TabCommand::Quit { given_up });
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

    fn wait_for_files(&mut self, command: TabCommand) {
        self.waiting = Some(command);
        self.model.status = "Waiting until the work under way is done.".to_owned();
    }
}
