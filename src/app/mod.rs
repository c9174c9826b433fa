//! The controller: it routes commands to the model, and starts the input and output that they need.

mod analysis;
mod browsing;
mod editing;
mod exchange;
mod games;
mod generating;
mod native;
mod notices;
mod opening;
mod recovery;
mod rules;
mod saving;
#[cfg(test)]
pub mod tests;
mod upkeep;

pub use native::run;

use std::path::PathBuf;

use eframe::egui::{Context, Ui, ViewportCommand, Visuals};

use crate::base::Report;
use crate::games::{Game, PlayArguments};
use crate::model::game::{Exit, GameCommand, Launch};
use crate::model::{Command, Departure, FileCommand, Model, Origin};
use crate::platform::Platform;
use crate::view::Window;
use upkeep::Upkeep;

/// What the window opens with.
#[derive(Default)]
pub struct Start {
    pub file: Option<PathBuf>,
    /// The name of a rule set, or the path of a rules file.
    pub rules: Option<PathBuf>,
    pub game: Option<(PlayArguments, Launch)>,
}

/// The app.
pub struct App {
    model: Model,
    /// The game in front, which hides the map until it is left.
    game: Option<Game>,
    view: Window,
    platform: Platform,
    upkeep: Upkeep,
}

impl App {
    /// Reads the user's settings and configuration, and begins what `start` asks for.
    ///
    /// It needs no window, so a large map loads while one is being made.
    pub fn new(platform: Platform, start: Start) -> Result<Self, Report> {
        let mut model = rules::first_model(&platform, start.rules.as_deref())?;
        model.games = Game::OFFERS;
        let mut app =
            Self { upkeep: Upkeep::new(&model), model, game: None, view: Window::default(), platform };
        if let Some(path) = start.file {
            app.handle(FileCommand::Open(Origin::File(path)));
        }
        if let Some((arguments, launch)) = start.game {
            app.game = Some(app.with_host(|_, host| arguments.start(launch, host))?);
        }
        app.offer_recovery();
        Ok(app)
    }

    /// Does what `command` asks.
    pub fn handle(&mut self, command: impl Into<Command>) {
        match command.into() {
            Command::File(command) => self.handle_file(command),
            Command::Browse(command) => self.handle_browse(command),
            Command::Recovery(command) => self.handle_recovery(&command),
            Command::Rules(command) => self.handle_rules(command),
            Command::Edit(command) => self.handle_edit(command),
            Command::Analysis(command) => self.handle_analysis(command),
            Command::Exchange(command) => self.handle_exchange(command),
            Command::Generate(recipe, rules) => self.generate(recipe, rules),
            Command::Game(command) => self.handle_game(command),
            Command::Notice(command) => self.handle_notice(command),
            Command::Settings(settings) => self.model.settings = settings.clamped(),
        }
    }

    fn handle_file(&mut self, command: FileCommand) {
        match command {
            FileCommand::Choose => self.choose_map(),
            FileCommand::Open(origin) => self.open(origin),
            FileCommand::Depart(departure) => self.depart(departure),
            FileCommand::Discard(Departure::Replace(loaded)) => self.adopt(*loaded),
            FileCommand::Discard(Departure::Quit) => self.quit(),
            FileCommand::Save(then) => self.save(then),
            FileCommand::SaveAs(then) => self.save_as(then),
            FileCommand::SaveTo(path, then) => self.save_to(path, then),
            FileCommand::Saved { serial, draft, path, then } => self.saved(serial, &draft, path, then),
            FileCommand::Reread { serial, result } => self.reread(serial, result),
            FileCommand::Revert(loaded) => self.revert(*loaded),
            FileCommand::KeepEdits(stamp) => self.keep_edits(stamp),
            FileCommand::CreateDesktopFolder => self.create_desktop_folder(),
        }
    }

    /// Takes in what happened outside the window: finished work, changed files and the close button.
    pub fn update(&mut self, ctx: &Context) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.upkeep.is_quitting() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            match self.game {
                Some(_) => self.handle(GameCommand::AskToLeave(Exit::FromApp)),
                None => self.handle(FileCommand::Depart(Departure::Quit)),
            }
        }
        self.update_game(ctx);
        self.keep_up(ctx);
    }

    /// Draws the window, and acts on what the user did in it.
    pub fn show(&mut self, ui: &mut Ui) {
        let mut commands = self.view.show(ui, &self.model, self.game.as_mut(), &self.platform.workers);
        let dropped = ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        if let Some(path) = dropped.filter(|_| self.game.is_none() && !self.model.is_asking()) {
            commands.push(exchange::command_for_dropped(path));
        }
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
        self.view.state.canvas.camera.projection(1.0).tile_side()
    }
}
