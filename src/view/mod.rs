//! The window. Views read the [`Model`], own their camera, hover and text buffers, and ask for every other
//! change with a command.

mod action;
mod actions;
mod analysis;
pub mod annotations;
pub mod canvas;
mod command_palette;
mod compare;
mod editor;
mod exchange;
mod generate;
mod handout;
mod map_preview;
mod map_view;
mod move_rules;
pub mod number_box;
mod panels;
mod picture;
mod seed_box;
pub mod sprites;
mod starts;
pub mod theme;
pub mod transcript;
mod view_context;
pub mod widgets;
mod windows;

pub use panels::bar_frame;
pub use sprites::image;
pub use view_context::ViewContext;
pub use windows::show_tile_window;

use std::collections::HashMap;

use eframe::egui::{CentralPanel, Ui};

use crate::base::Workers;
use crate::editor::Clip;
use crate::model::{Command, MapId, Model};
use map_view::MapView;
use sprites::Sprites;
use theme::Theme;

/// A game, which fills the window in place of the map.
pub trait GameScreen {
    /// Draws one frame, and says whether the player asked for the preferences.
    fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) -> bool;
}

/// The whole window: its state, and the textures and theme that it draws with.
#[derive(Default)]
pub struct Window {
    pub state: ViewState,
    sprites: Sprites,
    theme: Theme,
}

impl Window {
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
        let mut cx =
            ViewContext { model, sprites: &self.sprites, workers, egui: &egui, commands: Vec::new() };
        self.state.show(ui, game, &mut cx);
        cx.commands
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
    windows: windows::Windows,
    palette: Option<command_palette::CommandPalette>,
    new_map: Option<editor::NewMapDialog>,
    generate: generate::GenerateDialog,
    picture: Option<picture::ImportDialog>,
}

impl ViewState {
    fn show(&mut self, ui: &mut Ui, game: Option<&mut impl GameScreen>, cx: &mut ViewContext<'_>) {
        match game {
            Some(game) => self.windows.preferences |= game.show(ui, cx),
            None => self.show_map_screen(ui, cx),
        }
        windows::show_over_any_screen(ui, &mut self.windows, cx);
    }

    fn show_map_screen(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        self.match_tabs(cx.model);
        actions::run_shortcuts(ui, self, cx);
        panels::show(ui, self, cx);
        if let Some(open) = cx.model.open() {
            analysis::show_panel(ui, open, self, cx);
            starts::show_panel(ui, open, self, cx);
            compare::show_panel(ui, open, self, cx);
            editor::show_panel(ui, open, self, cx);
        }
        panels::show_banners(ui, cx);
        CentralPanel::no_frame().show(ui, |ui| match cx.model.open() {
            Some(open) => map_view::show(ui, open, self, cx),
            None => panels::show_welcome(ui, self, cx),
        });
        windows::show_over_map(ui, self, cx);
        editor::show_dialogs(ui, self, cx);
        starts::show_dialog(ui, self, cx);
        generate::show_dialog(ui, self, cx);
        exchange::show_dialog(ui, self, cx);
        picture::show_dialog(ui, self, cx);
        if let Some(open) = cx.model.open() {
            self.map.move_rules.take_if(|dialog| dialog.show(ui, open, cx));
        }
        command_palette::show(ui, actions::with_headings(cx.model), self, cx);
    }

    /// Takes out the view of the map in front, and drops those of closed maps.
    fn match_tabs(&mut self, model: &Model) {
        let front = model.open().map(|open| open.id);
        if self.front != front {
            let next = front.and_then(|id| self.behind.remove(&id)).unwrap_or_default();
            let last = std::mem::replace(&mut self.map, next);
            self.behind.extend(self.front.map(|id| (id, last)));
            self.front = front;
        }
        self.behind.retain(|&id, _| model.tabs.get(id).is_some());
        if let Some(map) = model.map() {
            self.map.canvas.set_map_size(map.size());
        }
    }
}
