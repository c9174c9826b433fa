//! The window. Views read the [`Model`], own their camera, hover and text buffers, and ask for every other
//! change with a command. Each panel and dialog gets only its own state, and asks the others with a `ViewCommand`.

mod action;
mod actions;
mod analysis;
pub mod annotations;
pub mod canvas;
mod command_palette;
mod compare;
mod editor;
mod exchange;
mod file_actions;
mod generate;
mod grid_choice;
mod handout;
mod invitations;
mod map_preview;
mod map_view;
mod move_rules;
pub mod number_box;
mod panels;
mod picture;
mod rules_editor;
mod scenario;
mod seed_box;
pub mod sprites;
mod starts;
mod teams_menu;
pub mod theme;
pub mod transcript;
mod unknown_codes;
mod view_command;
mod view_context;
pub mod widgets;
mod windows;

pub use sprites::image;
pub use view_context::ViewContext;
pub use widgets::bar_frame;
pub use windows::show_tile_window;

use std::collections::HashMap;

use eframe::egui::{CentralPanel, Ui};

use crate::base::Workers;
use crate::editor::Clip;
use crate::model::{Command, MapId, Model, OpenMap, Viewpoint};
use map_view::MapView;
use sprites::Sprites;
use theme::Theme;
use view_command::{AppWindow, ViewCommand};
use view_context::Shown;

/// A game, which fills the window in place of the map.
pub trait GameScreen {
    /// Draws one frame, and says whether the player asked for the preferences.
    fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) -> bool;
}

/// The whole window: its state, and the textures and theme that it draws with.
#[derive(Default)]
pub struct View {
    pub state: ViewState,
    pub sprites: Sprites,
    theme: Theme,
}

impl View {
    /// Draws one frame of `model`, and gives the commands that the user's input asks for.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        model: &Model,
        game: Option<&mut impl GameScreen>,
        workers: &Workers,
    ) -> Vec<Command> {
        self.theme.apply(ui, &model.settings);
        self.sprites.set_config(&model.config);
        let egui = ui.ctx().clone();
        let mut cx = ViewContext {
            model,
            sprites: &self.sprites,
            workers,
            egui: &egui,
            shown: Shown::default(),
            commands: Vec::new(),
            view_commands: Vec::new(),
        };
        self.state.show(ui, game, &mut cx);
        cx.commands
    }

    /// Where the camera of `open` is, unless its map is fitted.
    pub fn viewpoint(&self, open: &OpenMap) -> Option<Viewpoint> {
        let ViewState { map, front, behind, .. } = &self.state;
        let view = if *front == Some(open.id) { Some(map) } else { behind.get(&open.id) };
        view.map_or(open.first_viewpoint, |view| view.canvas.camera.viewpoint())
    }
}

/// What the window remembers that is no part of the model.
#[derive(Default)]
pub struct ViewState {
    /// The view of the map in front.
    pub map: MapView,
    /// Whose view that is.
    front: Option<MapId>,
    /// The views of the other open maps.
    behind: HashMap<MapId, MapView>,
    /// The tiles last copied, in any tab.
    copied: Option<Clip>,
    panels: panels::Panels,
    welcome: panels::Welcome,
    windows: windows::Windows,
    palette: Option<command_palette::CommandPalette>,
    new_map: Option<editor::NewMapDialog>,
    generate: generate::GenerateDialog,
    picture: Option<picture::ImportDialog>,
    rules_editor: rules_editor::RulesEditor,
    unknown_codes: Option<crate::world::CodeTable>,
}

impl ViewState {
    fn show(&mut self, ui: &mut Ui, game: Option<&mut impl GameScreen>, cx: &mut ViewContext<'_>) {
        match game {
            Some(game) => {
                if game.show(ui, cx) {
                    self.windows.open(AppWindow::Preferences);
                }
            }
            None => self.show_map_screen(ui, cx),
        }
        windows::show_over_any_screen(ui, &mut self.windows, cx);
    }

    fn show_map_screen(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        self.match_tabs(cx.model);
        self.catch_up(cx);
        self.rules_editor.take_keys(ui, cx);
        actions::run_shortcuts(ui, cx);
        self.catch_up(cx);
        self.panels.show(ui, &mut self.map, cx);
        self.rules_editor.show(ui, cx);
        panels::show_banners(ui, cx);
        self.catch_up(cx);
        CentralPanel::no_frame().show(ui, |ui| match cx.model.open() {
            Some(open) => map_view::show(ui, open, &mut self.map, cx),
            None => self.welcome.show(ui, cx),
        });
        panels::show_job_warning(ui, self.map.canvas.camera.canvas(), cx);
        windows::show_over_map(ui, &mut self.windows, &mut self.map, cx);
        if let Some(open) = cx.model.open() {
            self.map.show_dialogs(ui, open, cx);
        }
        self.new_map.take_if(|dialog| dialog.show(ui, cx));
        generate::show_dialog(ui, &mut self.generate, cx);
        picture::show_dialog(ui, &mut self.picture, cx);
        unknown_codes::show_dialog(ui, &mut self.unknown_codes, cx);
        command_palette::show(ui, actions::with_headings(cx.model), &mut self.palette, cx);
        self.catch_up(cx);
    }

    /// Does what the views have asked for so far, and tells those still to be drawn how things stand.
    fn catch_up(&mut self, cx: &mut ViewContext<'_>) {
        for command in std::mem::take(&mut cx.view_commands) {
            self.handle(command, cx);
            cx.egui.request_repaint();
        }
        cx.shown = Shown {
            selected: self.map.canvas.selected,
            hides_maps: self.panels.hides_maps(cx),
            hides_tracing: self.map.tracing.is_hidden,
        };
    }

    fn handle(&mut self, command: ViewCommand, cx: &mut ViewContext<'_>) {
        match command {
            ViewCommand::Open(window) => self.windows.open(window),
            ViewCommand::NewMap => self.new_map = Some(editor::NewMapDialog::default()),
            ViewCommand::Generate => self.generate.open(cx),
            ViewCommand::FindCommand => self.palette = Some(command_palette::CommandPalette::default()),
            ViewCommand::GoTo => self.panels.go_to.take_focus(),
            ViewCommand::HideMaps(is_hidden) => self.panels.hiding_maps = Some(is_hidden),
            ViewCommand::Cut => editor::cut(&mut self.copied, cx),
            ViewCommand::Copy => editor::copy(&mut self.copied, cx),
            ViewCommand::Paste => editor::paste(self.copied.as_ref(), cx),
            ViewCommand::Map(command) => {
                if let Some(open) = cx.model.open() {
                    self.map.handle(command, open, cx);
                }
            }
        }
    }

    /// Takes out the view of the map in front, and drops those of closed maps.
    fn match_tabs(&mut self, model: &Model) {
        let front = model.open().map(|open| open.id);
        if self.front != front {
            let view_of = |open: &OpenMap| self.behind.remove(&open.id).unwrap_or_else(|| MapView::new(open));
            let next = model.open().map(view_of).unwrap_or_default();
            let last = std::mem::replace(&mut self.map, next);
            self.behind.extend(self.front.map(|id| (id, last)));
            self.front = front;
        }
        self.behind.retain(|&id, _| model.tabs.get(id).is_some());
        if let Some(map) = model.map() {
            self.map.canvas.set_topology(map.topology());
        }
    }
}
