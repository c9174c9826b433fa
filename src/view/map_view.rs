//! One open map in the middle of the window, with all that is drawn over it.

use eframe::egui::{Ui, vec2};

use super::analysis::{self, SearchTab};
use super::canvas::{Canvas, Surface};
use super::compare::{self, CompareView};
use super::editor::{self, EditorView};
use super::exchange::ExportDialog;
use super::invitations::Invitations;
use super::move_rules::MoveRulesDialog;
use super::picture::TracingView;
use super::starts::{self, StartsView};
use super::view_command::MapViewCommand;
use super::{ViewContext, actions, widgets};
use crate::grid::Position;
use crate::model::OpenMap;
use crate::model::analysis::{AnalysisCommand, AnalysisTab};

/// How many points a key pans.
const PAN_STEP: f32 = 90.0;

/// What the window remembers about one open map. Closing the map drops it.
#[derive(Default)]
pub struct MapView {
    pub canvas: Canvas,
    pub(super) editor: EditorView,
    pub(super) search: SearchTab,
    /// The tile where the rectangle being dragged for the statistics began.
    dragged_from: Option<Position>,
    invitations: Invitations,
    pub(super) starts: StartsView,
    pub(super) compare: CompareView,
    pub(super) tracing: TracingView,
    export: ExportDialog,
    move_rules: Option<MoveRulesDialog>,
    /// Whether the selected tile's window is open.
    pub(super) tile_window: bool,
}

impl MapView {
    /// The view that `open` starts with.
    pub(super) fn new(open: &OpenMap) -> Self {
        let mut view = Self::default();
        view.canvas.camera.set_viewpoint(open.first_viewpoint);
        view
    }

    /// Does what `command` asks of the view of `open`.
    pub(super) fn handle(&mut self, command: MapViewCommand, open: &OpenMap, cx: &mut ViewContext<'_>) {
        let canvas = &mut self.canvas;
        match command {
            MapViewCommand::Fit => canvas.camera.fit(),
            MapViewCommand::Zoom(factor) => canvas.camera.zoom_towards(canvas.selected, factor),
            MapViewCommand::Pan(direction) => {
                let (down, right) = direction.offset();
                canvas.camera.pan(vec2(right as f32, down as f32) * -PAN_STEP);
            }
            MapViewCommand::Step(direction) => canvas.step(open.map(), direction),
            MapViewCommand::Visit(position) => {
                canvas.fly_to(position);
                self.inspect(position);
            }
            MapViewCommand::InspectSelected => self.inspect(self.canvas.focus()),
            MapViewCommand::UseToolOnSelected => self.editor.use_tool(canvas, cx),
            MapViewCommand::ShowUndoSteps => self.editor.show_steps(open, cx),
            MapViewCommand::MarkSelected(kind) => self.starts.place(kind, canvas.focus(), cx),
            MapViewCommand::ChangeSelectedMarker => self.starts.change_at(canvas.selected, cx.model),
            MapViewCommand::Search => {
                self.search.wants_focus = true;
                cx.send(AnalysisCommand::Open(AnalysisTab::Search));
            }
            MapViewCommand::ToggleTracing => self.tracing.is_hidden ^= true,
            MapViewCommand::ChooseComparison => self.compare.choose(cx),
            MapViewCommand::VisitChange { forwards } => self.compare.visit(cx.model, canvas, forwards),
            MapViewCommand::Edit(dialog) => self.editor.open_dialog(dialog, open),
            MapViewCommand::Export(row) => self.export.open(row, open, cx),
            MapViewCommand::MoveRules => self.move_rules = Some(MoveRulesDialog::default()),
        }
    }

    /// Shows those of the map's dialogs that are open.
    pub(super) fn show_dialogs(&mut self, ui: &Ui, open: &OpenMap, cx: &mut ViewContext<'_>) {
        self.editor.show_dialogs(ui, open, cx);
        self.starts.show_dialog(ui, open.map(), cx);
        self.export.show(ui, open, cx);
        self.move_rules.take_if(|dialog| dialog.show(ui, open, cx));
    }

    /// Selects the tile at `position` and opens its window.
    fn inspect(&mut self, position: Position) {
        self.canvas.selected = Some(position);
        self.tile_window = true;
    }
}

/// Fills `ui` with the map `open`.
pub fn show(ui: &mut Ui, open: &OpenMap, view: &mut MapView, cx: &mut ViewContext<'_>) {
    if compare::show_old(ui, open, &mut view.canvas, cx) {
        return;
    }
    let is_placing = view.starts.is_placing();
    let tool_has_pointer = is_placing || open.toolbox.takes_pointer() || open.drags_rectangle();
    let overlay = view.canvas.with_legend(open.analysis.overlay(), open.map().rules());
    let overlay = compare::overlay(open, overlay);
    let surface = view.canvas.show(ui, open.map(), &overlay, tool_has_pointer, cx);
    view.tracing.show(ui, &surface, open, cx);
    starts::show_under_marks(&surface, open);
    compare::paint_marks(&surface, open);
    analysis::show_on_canvas(ui, &surface, open, &mut view.dragged_from, &mut view.canvas, cx);
    if !is_placing {
        editor::show_on_canvas(ui, &surface, open, &mut view.editor, &view.canvas, cx);
    }
    view.canvas.paint_selected(&surface);
    starts::show_on_canvas(ui, &surface, open, &mut view.starts, &mut view.canvas, cx);
    handle_clicks(&surface, view, cx, tool_has_pointer);
    view.canvas.show_aids(ui, &surface, &overlay, tool_has_pointer, cx);
}

fn handle_clicks(
    surface: &Surface<'_>,
    view: &mut MapView,
    cx: &mut ViewContext<'_>,
    tool_has_pointer: bool,
) {
    let response = &surface.response;
    let pointed = response.interact_pointer_pos().and_then(|pointer| surface.projection.tile_at(pointer));
    if response.secondary_clicked() {
        view.canvas.selected = pointed;
    } else if let Some(position) = pointed.filter(|_| response.clicked() && !tool_has_pointer) {
        view.inspect(position);
    }
    if let Some(position) = view.canvas.selected {
        response.context_menu(|ui| {
            if ui.button(widgets::menu_label("Inspect")).clicked() {
                view.inspect(position);
            }
            ui.separator();
            actions::show_in_menu(ui, starts::ON_A_TILE, cx);
            ui.separator();
            ui.menu_button(widgets::menu_label("Play here"), |ui| view.invitations.show(ui, position, cx));
        });
    }
}
