//! What the app does on every frame without being asked.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{Context, ViewportCommand};

use super::App;
use super::analysis::Answers;
use super::recovery::Safekeeping;
use super::saving::Waiting;
use crate::base::Latest;
use crate::games::Game;
use crate::model::{Library, Model, Settings, Topic};
use crate::platform::library;

/// The work in the background, and what has been stored or shown so far.
#[derive(Default)]
pub struct Upkeep {
    pub answers: Answers,
    pub safekeeping: Safekeeping,
    pub waiting: Waiting,
    /// Counts the changes to the folders of maps.
    folder_changes: u64,
    scanning: Latest<u64, Library>,
    stored_settings: Settings,
    title: String,
    quitting: bool,
}

impl Upkeep {
    /// The state before the first frame of `model`.
    pub fn new(model: &Model) -> Self {
        Self { stored_settings: model.settings.clone(), ..Self::default() }
    }

    /// Has the side list made afresh.
    pub fn rescan_library(&mut self) {
        self.folder_changes += 1;
    }

    /// Whether the user has agreed to close the window.
    pub fn is_quitting(&self) -> bool {
        self.quitting
    }
}

impl App {
    pub(super) fn keep_up(&mut self, ctx: &Context) {
        self.poll_dialog();
        for command in self.model.notices.finished_jobs() {
            self.handle(command);
        }
        self.resume_waiting();
        self.platform.watcher.watch(self.interests());
        let changes = self.platform.watcher.changes();
        self.follow_changes(&changes);
        self.scan_library();
        self.answer_questions();
        // Not in the middle of dragging a slider, which would write the file on every frame.
        if !ctx.input(|input| input.pointer.any_down()) {
            self.store_settings();
        }
        if self.upkeep.quitting {
            return ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        self.keep_searching(ctx);
        self.keep_unsaved_work(ctx);
        let title = title(&self.model, self.game.as_ref());
        if self.upkeep.title != title {
            self.upkeep.title.clone_from(&title);
            ctx.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }

    pub(super) fn quit(&mut self) {
        self.store_settings();
        self.forget_unsaved_work();
        self.model.notices.stop_jobs();
        self.upkeep.quitting = true;
        self.platform.workers.wake();
    }

    fn map_folders(&self) -> impl Iterator<Item = PathBuf> {
        self.platform.folders.desktop_maps().into_iter().chain([self.platform.folders.local_maps()])
    }

    fn open_path(&self) -> Option<&Path> {
        self.model.open.as_ref()?.origin.path()
    }

    fn interests(&self) -> Vec<(PathBuf, bool)> {
        let files =
            self.open_path().into_iter().chain(self.model.rule_sets.loaded_path()).map(Path::to_owned);
        let shallow = self.map_folders().chain(files).map(|path| (path, false));
        shallow.chain([(self.platform.folders.config.clone(), true)]).collect()
    }

    /// Acts on those of the [`Self::interests`] that have changed.
    pub(super) fn follow_changes(&mut self, changes: &BTreeSet<PathBuf>) {
        if self.map_folders().any(|folder| changes.contains(&folder)) {
            self.upkeep.rescan_library();
        }
        if changes.contains(&self.platform.folders.config) {
            self.reload_config();
        }
        if self.model.rule_sets.loaded_path().is_some_and(|path| changes.contains(path)) {
            self.reload_rules_file();
        }
        if self.open_path().is_some_and(|path| changes.contains(path)) {
            self.check_open_file();
        }
    }

    fn scan_library(&mut self) {
        let (Upkeep { scanning, folder_changes, .. }, folders) =
            (&mut self.upkeep, self.platform.folders.clone());
        if let Some(found) =
            scanning.update(&self.platform.workers, folder_changes, move |_, _| library::scan(&folders))
        {
            self.model.library = Arc::new(found);
        }
    }

    fn store_settings(&mut self) {
        if self.upkeep.stored_settings != self.model.settings {
            self.upkeep.stored_settings = self.model.settings.clone();
            let fault = self.platform.settings().save(&self.model.settings).err().unwrap_or_default();
            self.model.notices.set_banner(Topic::Settings, "The settings cannot be stored", fault);
        }
    }
}

fn title(model: &Model, game: Option<&Game>) -> String {
    match (game, &model.open) {
        (Some(game), _) => format!("{} - map4x", game.kind().offer().title),
        (None, Some(open)) => {
            format!("{}{} - map4x", open.origin.title(), if open.document.is_modified() { " *" } else { "" })
        }
        (None, None) => "map4x".to_owned(),
    }
}
