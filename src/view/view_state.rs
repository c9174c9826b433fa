use eframe::egui::{CentralPanel, Ui};

use super::analysis::AnalysisView;
use super::canvas::Canvas;
use super::editor::EditorView;
use super::exchange::ExportDialog;
use super::generate::GenerateDialog;
use super::panels::Panels;
use super::sprites::Sprites;
use super::theme::Theme;
use super::windows::Windows;
use super::{ViewContext, actions, analysis, canvas, editor, exchange, generate, panels, windows};
use crate::base::Workers;
use crate::grid::Position;
use crate::model::{Command, Model};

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
        self.theme.follow(ui, &model.settings);
        self.sprites.follow(&model.config);
        let mut cx = ViewContext { model, sprites: &self.sprites, workers, commands: Vec::new() };
        self.state.show(ui, game, &mut cx);
        cx.commands
    }
}

/// What the window remembers that is no part of the model.
#[derive(Default)]
pub struct ViewState {
    pub canvas: Canvas,
    pub(super) panels: Panels,
    pub(super) windows: Windows,
    pub(super) editor: EditorView,
    pub(super) analysis: AnalysisView,
    pub(super) generate: GenerateDialog,
    pub(super) export: ExportDialog,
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
        self.canvas.follow(cx.model);
        actions::run_shortcuts(ui, self, cx);
        panels::show(ui, self, cx);
        analysis::show_panel(ui, self, cx);
        editor::show_panel(ui, self, cx);
        panels::show_banners(ui, cx);
        CentralPanel::no_frame().show(ui, |ui| match cx.model.map() {
            Some(map) => canvas::show(ui, map, self, cx),
            None => panels::show_welcome(ui, self, cx),
        });
        windows::show_over_map(ui, self, cx);
        editor::show_dialogs(ui, self, cx);
        generate::show_dialog(ui, self, cx);
        exchange::show_dialog(ui, self, cx);
    }

    /// Selects the tile at `position` and opens its window.
    pub(super) fn inspect(&mut self, position: Position) {
        self.canvas.selected = Some(position);
        self.windows.tile = true;
    }
}
