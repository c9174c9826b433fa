//! The controller: it routes commands to the model, and starts the input and output that they need.

mod browsing;
mod comparing;
mod exchange;
mod freeciv;
mod games;
mod generating;
mod input_queue;
mod jobs;
mod library;
mod map;
mod mods;
mod native;
mod pictures;
mod recovery;
mod rescue;
mod rules;
mod rules_editor;
mod tabs;
#[cfg(test)]
pub mod tests;
mod unknown_codes;
mod workspace;

pub use native::run;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender};
use std::time::Duration;

use eframe::egui::{Context, RawInput, Ui, ViewportCommand, Visuals};

use crate::base::Report;
use crate::games::{Game, PlayArguments};
use crate::model::game::{Exit, GameCommand, Launch};
use crate::model::{
    Command, FileCommand, MapCommand, MapId, Model, NoticeCommand, OpenIn, Settings, TabCommand, Topic,
    WindowSize, Workspace,
};
use crate::platform::Platform;
use crate::view::View;
use input_queue::InputQueue;
use jobs::{Job, Jobs};
use library::LibraryScan;
use map::{MapContext, MapTasks};
use recovery::CrashRecovery;

/// What the window opens with.
#[derive(Default)]
pub struct Start {
    pub file: Option<PathBuf>,
    /// The name of a rule set, or the path of a rules file.
    pub rules: Option<PathBuf>,
    pub game: Option<(PlayArguments, Launch)>,
}

/// The one controller.
pub struct App {
    model: Model,
    /// The game in front, which hides the map until it is left.
    game: Option<Game>,
    view: View,
    platform: Platform,
    /// The tasks of each map in [`Model::tabs`].
    maps: BTreeMap<MapId, MapTasks>,
    jobs: Jobs,
    library: LibraryScan,
    recovery: CrashRecovery,
    /// A close or quit that waits for work under way.
    waiting: Option<TabCommand>,
    stored_settings: Settings,
    workspace: Workspace,
    window_size: Option<WindowSize>,
    title: String,
    /// Whether the user has agreed to close the window.
    is_quitting: bool,
    input: InputQueue,
    /// The time since the window opened. Unlike egui's, it goes on while the window is hidden.
    now: Duration,
    /// Word of a signal, in a real window.
    signals: Option<Receiver<Sender<()>>>,
}

impl App {
    /// Reads the user's settings and configuration, and begins what `start` asks for.
    ///
    /// It needs no window, so a large map loads while one is being made.
    pub fn new(platform: Platform, start: Start) -> Result<Self, Report> {
        let mut model = rules::first_model(&platform, start.rules.as_deref())?;
        model.games = Game::OFFERS;
        let mut app = Self {
            stored_settings: model.settings.clone(),
            model,
            game: None,
            view: View::default(),
            maps: BTreeMap::new(),
            jobs: Jobs::default(),
            library: LibraryScan::default(),
            recovery: if start.game.is_some() {
                CrashRecovery::default()
            } else {
                CrashRecovery::new(&platform)
            },
            platform,
            waiting: None,
            workspace: Workspace::default(),
            window_size: None,
            title: String::new(),
            is_quitting: false,
            input: InputQueue::default(),
            now: Duration::ZERO,
            signals: None,
        };
        app.load_workspace();
        if let Some(path) = start.file {
            app.handle(Command::open(path));
        }
        if let Some((arguments, launch)) = start.game {
            app.game = Some(app.with_host(|_, host| arguments.start(launch, host))?);
        }
        Ok(app)
    }

    /// Does what `command` asks.
    pub fn handle(&mut self, command: impl Into<Command>) {
        match command.into() {
            Command::Tab(command) => self.handle_tab(command),
            Command::Map(id, command) => self.handle_map(id, command),
            Command::Browse(command) => self.handle_browse(command),
            Command::Recovery(command) => self.recovery.handle(&command, &mut self.model, &self.platform),
            Command::Rules(command) => self.handle_rules(command),
            Command::Draft(command) => self.handle_draft(command),
            Command::Exchange(command) => self.handle_exchange(command),
            Command::Picture(command) => self.handle_picture(command),
            Command::Compare(id, origin) => self.compare(id, origin),
            Command::Generate(recipe, rules, made) => self.generate(recipe, rules, made),
            Command::Game(command) => self.handle_game(command),
            Command::Notice(command) => self.handle_notice(command),
            Command::Settings(settings) => self.model.settings = settings.clamped(),
            Command::CreateDesktopFolder => {
                self.library.create_desktop_folder(&mut self.model, &self.platform.folders);
            }
        }
    }

    fn handle_map(&mut self, id: Option<MapId>, command: MapCommand) {
        let Some(id) = id.or(self.model.open().map(|open| open.id)) else { return };
        if !self.maps.contains_key(&id) && matches!(command, MapCommand::File(_)) {
            return self.report_closed_map();
        }
        if let MapCommand::File(FileCommand::SaveTo(path, _)) = &command
            && !self.free_file_for(id, path)
        {
            return;
        }
        self.with_map(id, |tasks, cx| tasks.handle(command, cx));
    }

    fn handle_notice(&mut self, command: NoticeCommand) {
        match command {
            NoticeCommand::Ask(prompt) => self.model.notices.ask(prompt),
            NoticeCommand::Answer(place) => {
                if let Some(command) = self.model.answer(place) {
                    self.handle(command);
                }
            }
            NoticeCommand::Say(status) => self.model.status = status,
            NoticeCommand::Dismiss(topic) => self.model.dismiss(topic),
            NoticeCommand::Cancel(progress) => {
                progress.cancel();
                // Whoever cancels wants to stay.
                self.waiting = None;
            }
        }
    }

    /// Lets `act` work on the map `id`, unless it has been closed, and then handles the commands that gives.
    fn with_map(&mut self, id: MapId, act: impl FnOnce(&mut MapTasks, &mut MapContext<'_>)) {
        let (Some(open), Some(tasks)) = (self.model.tabs.get_mut(id), self.maps.get_mut(&id)) else { return };
        let mut cx = MapContext {
            open,
            rule_sets: &self.model.rule_sets,
            platform: &self.platform,
            commands: Vec::new(),
        };
        act(tasks, &mut cx);
        if cx.open.is_worked_on() {
            cx.commands.push(TabCommand::Keep(id).into());
        }
        for command in cx.commands {
            self.handle(command);
        }
    }

    fn with_each_map(&mut self, mut act: impl FnMut(&mut MapTasks, &mut MapContext<'_>)) {
        for id in Vec::from_iter(self.maps.keys().copied()) {
            self.with_map(id, &mut act);
        }
    }

    /// Takes in what happened outside the window: finished work, changed files and the close button.
    pub fn update(&mut self, ctx: &Context) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.is_quitting {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            match self.game {
                Some(_) => self.handle(GameCommand::AskToLeave(Exit::FromApp)),
                None => self.handle(Command::quit()),
            }
            if self.model.is_asking() {
                ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            }
        }
        self.now = self.now.max(Duration::from_secs_f64(ctx.input(|input| input.time)));
        // A hidden window never hears that the button came up.
        let is_pressed =
            ctx.input(|input| input.pointer.any_down() && input.viewport().visible() != Some(false));
        self.heed_signal();
        self.take_in_news();
        if let Some(pause) = self.run_timers(self.now, is_pressed) {
            ctx.request_repaint_after(pause);
        }
        // The user deals with a failed write before what waited for it goes on.
        if !self.model.is_asking()
            && !self.platform.dialogs.is_open()
            && let Some(command) = self.waiting.take()
        {
            self.handle(command);
        }
        if let Some(open) = self.model.tabs.front_mut() {
            open.update_answers(&self.model.config, &self.platform.workers);
        }
        let of_maps = self.maps.values().flat_map(MapTasks::jobs);
        self.model.jobs =
            self.jobs.all().map(Job::status).chain(of_maps).chain(self.recovery.jobs()).collect();
        // Not in the middle of dragging a slider, which would write the file on every frame.
        if !is_pressed {
            self.store_settings();
        }
        self.note_window_size(ctx);
        self.update_window(ctx);
    }

    fn take_in_news(&mut self) {
        self.poll_dialog();
        if let Some(report) = self.platform.workers.take_failure() {
            self.model.notices.set_banner(Topic::Background, "Something shown may be out of date", report);
        }
        for command in self.jobs.take_finished() {
            self.handle(command);
        }
        for (loaded, work) in self.recovery.take_restored(&mut self.model) {
            let id = self.show_map(loaded, OpenIn::NewTab);
            self.with_map(id, |tasks, cx| tasks.crash_copy.adopt(work, cx.open));
        }
        self.platform.watcher.watch(self.watched_paths());
        let changes = self.platform.watcher.changes();
        self.files_changed(&changes);
        self.library.update(&mut self.model, &self.platform);
        self.library.update_own_maps(&mut self.model, &self.platform);
    }

    /// Does what is due at `now`, and gives the time until more is.
    fn run_timers(&mut self, now: Duration, is_pressed: bool) -> Option<Duration> {
        let mut pauses = vec![self.recovery.search(now, &mut self.model, &self.platform)];
        pauses.push(self.with_host(|game, host| game?.update(now, host)));
        self.with_each_map(|tasks, cx| pauses.push(tasks.update(now, is_pressed, cx)));
        pauses.into_iter().flatten().min()
    }

    /// Each path, and whether its subfolders count.
    fn watched_paths(&self) -> Vec<(PathBuf, bool)> {
        let maps = self.model.tabs.all().iter().filter_map(|open| open.origin.path());
        let files = maps.chain(self.model.rule_sets.loaded().map(|(path, _)| path)).map(Path::to_owned);
        let shallow = LibraryScan::folders(&self.platform.folders).chain(files).map(|path| (path, false));
        shallow.chain([(self.platform.folders.config.clone(), true)]).collect()
    }

    /// Acts on those of the [`Self::watched_paths`] that have changed.
    fn files_changed(&mut self, changes: &BTreeSet<PathBuf>) {
        if changes.is_empty() {
            return;
        }
        if LibraryScan::folders(&self.platform.folders).any(|folder| changes.contains(&folder)) {
            self.library.rescan();
        }
        if changes.contains(&self.platform.folders.config) {
            self.reload_config();
        }
        for path in changes {
            self.reload_rules_file(path);
        }
        self.with_each_map(|tasks, cx| {
            if cx.open.origin.path().is_some_and(|path| changes.contains(path)) {
                tasks.file.check(cx);
            }
        });
    }

    fn store_settings(&mut self) {
        if self.stored_settings != self.model.settings {
            let after = &self.model.settings;
            let before = std::mem::replace(&mut self.stored_settings, after.clone());
            let merge = |stored: Option<Settings>| {
                stored.map_or(after.clone(), |stored| stored.with_changes(&before, after))
            };
            let fault = self.platform.settings().update(merge).err().unwrap_or_default();
            self.model.notices.set_banner(Topic::Settings, "The settings cannot be stored", fault);
        }
    }

    fn update_window(&mut self, ctx: &Context) {
        let title = match (&self.game, self.model.open()) {
            (Some(game), _) => format!("{} - map4x", game.kind().offer().title),
            (None, Some(open)) if open.document().is_modified() => {
                format!("{} * - map4x", self.model.tabs.title_of(open))
            }
            (None, Some(open)) => format!("{} - map4x", self.model.tabs.title_of(open)),
            (None, None) => "map4x".to_owned(),
        };
        if self.is_quitting {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        } else if self.title != title {
            self.title.clone_from(&title);
            ctx.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }

    /// Draws the window, and acts on what the user did in it.
    pub fn show(&mut self, ui: &mut Ui) {
        let mut commands = self.view.show(ui, &self.model, self.game.as_mut(), &self.platform.workers);
        if self.game.is_none() && !self.model.is_asking() {
            let dropped = ui.input(|input| input.raw.dropped_files.clone());
            commands.extend(dropped.iter().map(|file| exchange::command_for_dropped(file.path().to_owned())));
        }
        self.input.note_copies(ui.ctx());
        if !commands.is_empty() {
            ui.ctx().request_repaint();
        }
        for command in commands {
            self.handle(command);
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        self.update(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.now = input.time.map_or(self.now, Duration::from_secs_f64);
        self.input.pace(ctx, input);
    }

    /// Quit in macOS's Dock comes straight here, with no request that could be refused.
    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.rescue();
    }

    /// The backdrop of the map. Without a graphics card, clearing to it is much cheaper than drawing it.
    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        visuals.extreme_bg_color.to_normalized_gamma_f32()
    }
}

/// What tests and benchmarks read back.
#[cfg(any(test, feature = "benchmarks"))]
impl App {
    pub fn model(&self) -> &Model {
        &self.model
    }

    pub fn tile_side(&self) -> f32 {
        self.view.state.map.canvas.camera.projection(1.0).tile_side()
    }
}
