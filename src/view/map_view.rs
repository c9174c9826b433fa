//! One open map in the middle of the window, with all that is drawn over it.

use eframe::egui::Ui;

use super::analysis::{self, AnalysisView};
use super::canvas::{Canvas, Surface};
use super::compare::{self, CompareView};
use super::editor::{self, EditorView};
use super::exchange::ExportDialog;
use super::move_rules::MoveRulesDialog;
use super::picture::TracingView;
use super::starts::{self, StartsView};
use super::{ViewContext, ViewState, actions};
use crate::art::Overlay;
use crate::grid::Position;
use crate::model::OpenMap;

/// What the window remembers about one open map. Closing the map drops it.
#[derive(Default)]
pub struct MapView {
    pub canvas: Canvas,
    pub(super) editor: EditorView,
    pub(super) analysis: AnalysisView,
    pub(super) starts: StartsView,
    pub(super) compare: CompareView,
    pub(super) tracing: TracingView,
    pub(super) export: ExportDialog,
    pub(super) move_rules: Option<MoveRulesDialog>,
    /// Whether the selected tile's window is open.
    pub(super) tile_window: bool,
}

impl MapView {
    /// Selects the tile at `position` and opens its window.
    pub(super) fn inspect(&mut self, position: Position) {
        self.canvas.selected = Some(position);
        self.tile_window = true;
    }
}

/// Fills `ui` with the map `open`.
pub fn show(ui: &mut Ui, open: &OpenMap, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    if compare::show_old(ui, open, &mut view.map.canvas, cx) {
        return;
    }
    let is_placing = view.map.starts.is_placing();
    let tool_has_pointer = is_placing || open.toolbox.takes_pointer() || open.drags_rectangle();
    let overlay =
        Overlay { hidden: view.map.canvas.hidden.bits(open.map().rules()), ..open.analysis.overlay() };
    let overlay = compare::overlay(open, overlay);
    let surface = view.map.canvas.show(ui, open.map(), &overlay, tool_has_pointer, cx);
    view.map.tracing.show(ui, &surface, open, cx);
    starts::show_under_marks(&surface, open);
    compare::paint_marks(&surface, open);
    analysis::show_on_canvas(ui, &surface, open, view, cx);
    if !is_placing {
        editor::show_on_canvas(ui, &surface, open, &mut view.map.editor, &view.map.canvas, cx);
    }
    starts::show_on_canvas(ui, &surface, open, view, cx);
    handle_clicks(&surface, view, cx, tool_has_pointer);
    view.map.canvas.show_aids(ui, &surface, &overlay, tool_has_pointer, cx);
}

fn handle_clicks(
    surface: &Surface<'_>,
    view: &mut ViewState,
    cx: &mut ViewContext<'_>,
    tool_has_pointer: bool,
) {
    let response = &surface.response;
    let pointed = response.interact_pointer_pos().and_then(|pointer| surface.projection.tile_at(pointer));
    if response.secondary_clicked() {
        view.map.canvas.selected = pointed;
    } else if let Some(position) = pointed.filter(|_| response.clicked() && !tool_has_pointer) {
        view.map.inspect(position);
    }
    if let Some(position) = view.map.canvas.selected {
        response.context_menu(|ui| {
            if ui.button("Inspect").clicked() {
                view.map.inspect(position);
            }
            ui.separator();
            actions::show_in_menu(ui, starts::ON_A_TILE, view, cx);
            ui.separator();
            view.panels.invitations.show(ui, position, cx);
        });
    }
}
