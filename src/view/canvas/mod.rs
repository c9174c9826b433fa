//! The map on the screen, and the pointer on the map.

mod camera;
mod magnifier;
mod map_picture;
mod minimap;
mod projection;
mod steering;
mod tiles;

pub use camera::Camera;
pub use map_picture::MapPicture;
pub use projection::{Projection, thickened};

use eframe::egui::{
    Color32, EventFilter, Id, Painter, Popup, Response, Role, Sense, Ui, WidgetInfo, accesskit,
};

use super::{ViewContext, ViewState, analysis, editor, widgets};
use crate::grid::{Direction, Position};
use crate::model::Model;
use crate::world::Map;
use minimap::Minimap;
use tiles::Tiles;

/// The state of the map's view.
#[derive(Default)]
pub struct Canvas {
    pub camera: Camera,
    /// The tile that the keyboard, the tile window and the games act on.
    pub selected: Option<Position>,
    /// The tile under the pointer.
    pub hovered: Option<Position>,
    /// The serial of the map shown.
    serial: u64,
    tiles: Tiles,
    minimap: Minimap,
}

/// The canvas in one frame, for those who draw on it or take its pointer.
pub struct Surface<'a> {
    pub map: &'a Map,
    pub response: Response,
    pub painter: Painter,
    pub projection: Projection,
}

impl Canvas {
    /// The canvas's widget, which has the keyboard unless another widget does.
    pub fn id() -> Id {
        Id::unique("canvas")
    }

    /// Starts afresh for another map, and drops a selection that the map no longer holds.
    pub(super) fn follow(&mut self, model: &Model) {
        let Some(open) = &model.open else { return };
        if self.serial != open.serial {
            *self = Self { serial: open.serial, ..Self::default() };
        }
        let size = open.document.map().size();
        self.camera.update(size, self.camera.canvas(), 0.0);
        self.selected = self.selected.filter(|&position| size.contains(position));
        self.hovered = self.hovered.filter(|&position| size.contains(position));
    }

    /// The selected tile, or else the one in the middle of the view.
    pub(super) fn focus(&self) -> Position {
        self.selected.unwrap_or_else(|| self.camera.middle_tile())
    }

    /// Selects the next tile in `direction`, or the one in the middle if none was selected.
    pub(super) fn step(&mut self, map: &Map, direction: Direction) {
        let next = self.selected.and_then(|from| map.size().step(from, direction)).unwrap_or(self.focus());
        self.selected = Some(next);
        self.camera.reveal(next);
    }

    /// Selects the tile at `position` and glides there.
    pub(super) fn fly_to(&mut self, position: Position) {
        self.selected = Some(position);
        self.camera.fly_to(position);
    }

    /// Names the canvas after the selected tile, so that a screen reader follows the arrow keys.
    fn announce(&self, ui: &Ui, response: &Response, map: &Map) {
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Map"));
        if let Some(position) = self.selected {
            ui.ctx().accesskit_node_builder(response.id, |node| {
                node.set_value(format!("{position}: {}", map.rules().describe(map[position])));
                node.set_live(accesskit::Live::Polite);
            });
        }
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
    }
}

/// Fills `ui` with `map`.
pub(super) fn show(ui: &mut Ui, map: &Map, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    let rect = ui.max_rect();
    let response = ui.interact(rect, Canvas::id(), Sense::click_and_drag());
    let tool_has_pointer = view.editor.takes_pointer() || view.analysis.takes_pointer();
    let canvas = &mut view.canvas;
    if canvas.camera.update(map.size(), rect, ui.input(|input| input.stable_dt.min(0.1))) {
        ui.ctx().request_repaint();
    }
    canvas.camera.steer(ui, &response, tool_has_pointer);
    canvas.announce(ui, &response, map);

    let projection = canvas.camera.projection(ui.pixels_per_point());
    let hovered = response.hover_pos().and_then(|pointer| projection.tile_at(pointer));
    if std::mem::replace(&mut canvas.hovered, hovered) != hovered {
        // The status bar has been drawn already.
        ui.ctx().request_repaint();
    }
    let overlay = cx.model.analysis.overlay();
    let surface = Surface { map, response, painter: ui.painter_at(rect), projection };
    canvas.tiles.paint(&surface.painter, cx, map, &overlay, &projection);
    if cx.model.settings.grid {
        tiles::paint_grid(&surface.painter, &projection);
    }

    analysis::show_on_canvas(ui, &surface, view, cx);
    editor::show_on_canvas(ui, &surface, view, cx);
    handle_clicks(&surface, view, cx, tool_has_pointer);
    paint_marks(&surface, &view.canvas, tool_has_pointer);

    let Canvas { minimap, camera, .. } = &mut view.canvas;
    if cx.model.settings.minimap {
        minimap.show(ui, cx, map, &overlay, camera);
    }
    let wanted =
        cx.model.settings.magnifier && !tool_has_pointer && projection.tile_side() < magnifier::NEEDED_BELOW;
    if let Some((tile, pointer)) = hovered.zip(surface.response.hover_pos())
        && wanted
        && !surface.response.dragged()
        && !Popup::is_any_open(ui.ctx())
    {
        magnifier::paint(ui, cx, map, tile, pointer);
    }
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
        view.canvas.selected = pointed;
    } else if let Some(position) = pointed.filter(|_| response.clicked() && !tool_has_pointer) {
        view.inspect(position);
    }
    if let Some(position) = view.canvas.selected {
        response.context_menu(|ui| {
            if ui.button("Inspect").clicked() {
                view.inspect(position);
            }
            ui.separator();
            view.panels.invitations.show(ui, position, cx);
        });
    }
}

fn paint_marks(surface: &Surface<'_>, canvas: &Canvas, tool_has_pointer: bool) {
    let Surface { painter, projection, .. } = surface;
    if let Some(position) = canvas.hovered.filter(|_| !tool_has_pointer) {
        painter.rect_filled(projection.tile_rect(position), 0, Color32::from_white_alpha(45));
    }
    if let Some(position) = canvas.selected {
        widgets::outline(painter, thickened(projection.tile_rect(position)), Color32::WHITE);
    }
}
