//! Territories, starts and labels on the canvas. While the panel is open, markers can be dragged.

use eframe::egui::{
    Color32, CursorIcon, Id, Key, Modifiers, PointerButton, Response, Sense, Stroke, StrokeKind, Ui, Vec2,
};

use super::{actions, marker_edits};
use crate::art::annotations::{self, Caption};
use crate::grid::{Grid, Position};
use crate::model::OpenMap;
use crate::model::starts::StartsTab;
use crate::view::annotations::{CanvasSheet, paint_figures, paint_territory};
use crate::view::canvas::Surface;
use crate::view::{ViewContext, ViewState, widgets};
use crate::world::MarkerId;

const FIGHTS: Color32 = Color32::from_rgb(40, 10, 16);

/// The marker being dragged.
pub struct Held {
    id: MarkerId,
    /// From the pointer to the middle of the marker's tile.
    offset: Vec2,
    /// Whether it has moved, and so has an undo step already.
    has_moved: bool,
}

/// Draws the territories, the fights of a playtest, and the tiles that the last balancing changed.
pub fn show_ground(surface: &Surface<'_>, OpenMap { starts, .. }: &OpenMap) {
    if !starts.is_open {
        return;
    }
    let run = starts.run().filter(|_| starts.tab == StartsTab::Playtest);
    let territory = match starts.tab {
        StartsTab::Estimate => starts.measured.as_ref().map(|measured| &measured.territory),
        StartsTab::Playtest => run.map(|run| &run.holders),
    };
    if let Some(territory) = territory.filter(|_| starts.shows_territory) {
        paint_territory(&surface.painter, &surface.projection, territory);
    }
    if let Some(run) = run.filter(|_| starts.shows_fights) {
        paint_fights(surface, run.results.fights());
    }
    if let Some(report) = &starts.report {
        paint_changes(surface, &report.changed);
    }
}

/// A disc on each tile, whose area follows the number of fights there. The rarest would only be specks.
fn paint_fights(Surface { painter, projection, .. }: &Surface<'_>, fights: &Grid<u32>) {
    let most = fights.cells().iter().copied().max().unwrap_or(0).max(1) as f32;
    for tile in projection.visible().positions() {
        let share = fights.get(tile).map_or(0.0, |&count| count as f32 / most);
        if share >= 0.15 {
            let radius = share.sqrt() * 0.55 * projection.tile_side().max(8.0);
            painter.circle(
                projection.tile_rect(tile).center(),
                radius,
                FIGHTS,
                Stroke::new(1.0, Color32::WHITE),
            );
        }
    }
}

fn paint_changes(Surface { painter, projection, .. }: &Surface<'_>, changed: &[Position]) {
    let visible = projection.visible();
    for &position in changed.iter().filter(|&&position| visible.contains(position)) {
        let rect = projection.tile_rect(position);
        painter.rect_stroke(rect, 1, Stroke::new(2.5, Color32::from_black_alpha(200)), StrokeKind::Middle);
        painter.rect_stroke(rect, 1, Stroke::new(1.2, Color32::WHITE), StrokeKind::Middle);
    }
}

/// Draws the starts and labels, and lets the pointer place and move them.
pub fn show(ui: &Ui, surface: &Surface<'_>, open: &OpenMap, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    let markers = open.map().markers();
    if !open.starts.is_open {
        view.map.starts.placing = None;
        if !cx.model.settings.markers {
            return;
        }
    }
    let sheet =
        CanvasSheet { painter: &surface.painter, map_rect: &|area| surface.projection.area_rect(area) };
    for (place, caption) in annotations::captions(&markers.starts, &markers.labels, &sheet).iter().enumerate()
    {
        paint_figures(&surface.painter, &caption.figures);
        if open.starts.is_open {
            let rect = caption.rect.intersect(surface.response.rect);
            let response = ui.interact(rect, Id::unique(("caption", place)), Sense::CLICK | Sense::DRAG);
            handle_pointer(ui, &response, caption, surface, view, cx);
        }
    }
    drag(ui, surface, view, cx);
    place_on_click(ui, surface, view, cx);
}

fn handle_pointer(
    ui: &Ui,
    response: &Response,
    &Caption { marker: id, .. }: &Caption,
    surface: &Surface<'_>,
    view: &mut ViewState,
    cx: &mut ViewContext<'_>,
) {
    let Some(marker) = surface.map.markers().get(id) else { return };
    // The wheel zooms here as anywhere else on the map.
    view.map.canvas.camera.steer(ui, response, true);
    if response.hovered() {
        ui.ctx().set_cursor_icon(CursorIcon::Grab);
    }
    if response.drag_started_by(PointerButton::Primary)
        && let Some(origin) = ui.input(|input| input.pointer.press_origin())
    {
        let offset = surface.projection.tile_rect(marker.position).center() - origin;
        view.map.starts.held = Some(Held { id, offset, has_moved: false });
    }
    if response.double_clicked() {
        actions::change(id, view, cx);
    } else if response.clicked() {
        view.map.canvas.selected = Some(marker.position);
    }
    response.context_menu(|ui| {
        if ui.button("Rename…").clicked() {
            actions::change(id, view, cx);
        }
        if ui.button("Remove").clicked() {
            marker_edits::remove(surface.map, id, cx);
        }
    });
}

/// Follows the pointer itself, since a label may be hidden for lack of room on its way.
fn drag(ui: &Ui, surface: &Surface<'_>, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    let Some(held) = &mut view.map.starts.held else { return };
    let (pointer, is_down) = ui.input(|input| (input.pointer.latest_pos(), input.pointer.primary_down()));
    if let Some((pointer, marker)) = pointer.zip(surface.map.markers().get(held.id)) {
        let mut moved = marker.clone();
        moved.position = surface.projection.nearest_tile(pointer + held.offset);
        if moved != *marker {
            // Over another start's tile, it waits on the last free one.
            held.has_moved |= marker_edits::put(surface.map, held.id, moved, held.has_moved, cx).is_ok();
        }
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
    }
    if !is_down {
        view.map.starts.held = None;
    }
}

fn place_on_click(ui: &Ui, surface: &Surface<'_>, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    let Some(kind) = view.map.starts.placing else { return };
    let Surface { response, painter, projection, .. } = surface;
    if widgets::screen_has_keys(ui) && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)) {
        view.map.starts.placing = None;
    }
    if let Some(position) = view.map.canvas.hovered {
        ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
        widgets::outline(painter, projection.tile_rect(position), Color32::WHITE);
    }
    let pointed = response.interact_pointer_pos().and_then(|pointer| projection.tile_at(pointer));
    if let Some(position) = pointed.filter(|_| response.clicked()) {
        view.map.starts.placing = None;
        actions::place(kind, position, view, cx);
    }
}
