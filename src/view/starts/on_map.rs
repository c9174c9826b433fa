//! Territories, starts and labels on the canvas. While the panel is open, markers can be dragged.

use std::collections::BTreeMap;

use eframe::egui::{Color32, CursorIcon, Id, Key, Modifiers, PointerButton, Response, Sense, Stroke, Ui};
use rustc_hash::FxHashSet;

use super::marker_edits;
use super::state::{Held, StartsView};
use crate::art::annotations::{self, Caption};
use crate::editor::MarkerKind;
use crate::fairness::{Results, Tally};
use crate::grid::Position;
use crate::model::OpenMap;
use crate::model::starts::Borders;
use crate::view::annotations::{paint_figures, paint_territory};
use crate::view::canvas::{Canvas, Surface};
use crate::view::{ViewContext, widgets};

const FIGHTS: Color32 = Color32::from_rgb(40, 10, 16);
const SHADE: Color32 = Color32::from_black_alpha(130);

/// Draws the borders, the fights of the games, and the tiles that the last balancing changed.
pub fn show_ground(surface: &Surface<'_>, OpenMap { starts, .. }: &OpenMap) {
    if !starts.is_open {
        return;
    }
    match (starts.borders, &starts.measured, starts.findings().or(starts.outdated.as_ref())) {
        (Borders::Nearest, Some(measured), _) => {
            paint_territory(&surface.painter, &surface.projection, &measured.territory);
        }
        (Borders::Played, _, Some(findings)) => {
            paint_territory(&surface.painter, &surface.projection, &findings.holders);
            paint_fights(surface, &findings.results);
        }
        _ => {}
    }
    for &position in starts.report.iter().flat_map(|report| &report.changed) {
        surface.outline_tile(position, Color32::WHITE);
    }
}

/// A disc on each tile, whose area follows the number of fights there. The rarest would only be specks.
fn paint_fights(Surface { painter, projection, .. }: &Surface<'_>, results: &Results) {
    let mut fights = BTreeMap::<Position, u32>::new();
    for (position, count) in results.tallies().iter().flat_map(Tally::attacks) {
        *fights.entry(position).or_default() += count;
    }
    let most = fights.values().copied().max().unwrap_or(1) as f32;
    for (position, count) in fights.into_iter().filter(|&(_, count)| count as f32 >= 0.15 * most) {
        let radius = (count as f32 / most).sqrt() * 0.55 * projection.tile_side().max(8.0);
        painter.circle(projection.centre(position), radius, FIGHTS, Stroke::new(1.0, Color32::WHITE));
    }
}

/// Lights the `places` that a reason speaks of, by dimming all others.
fn light(surface: &Surface<'_>, places: &[Position]) {
    let places = FxHashSet::from_iter(places);
    surface.fill_tiles(|position| (!places.contains(&position)).then_some(SHADE));
    surface.outline_tiles(|position| places.contains(&position), Color32::WHITE);
}

/// Draws the starts and labels, and lets the pointer place and move them.
pub fn show(
    ui: &Ui,
    surface: &Surface<'_>,
    open: &OpenMap,
    view: &mut StartsView,
    canvas: &mut Canvas,
    cx: &mut ViewContext<'_>,
) {
    let markers = open.map().markers();
    if !open.starts.is_open {
        view.placing = None;
        if !cx.model.settings.markers {
            return;
        }
    }
    if open.starts.is_open && !view.lit.is_empty() {
        light(surface, &view.lit);
    }
    let Surface { painter, projection, .. } = surface;
    for (place, caption) in
        annotations::captions(surface.map, &markers.starts, &markers.labels, projection, painter)
            .iter()
            .enumerate()
    {
        paint_figures(painter, &caption.figures);
        if open.starts.is_open {
            let rect = caption.rect.intersect(surface.response.rect);
            let response = ui.interact(rect, Id::unique(("caption", place)), Sense::CLICK | Sense::DRAG);
            handle_pointer(ui, &response, caption, surface, view, canvas, cx);
        }
    }
    drag(ui, surface, view, cx);
    place_on_click(ui, surface, view, canvas, cx);
}

fn handle_pointer(
    ui: &Ui,
    response: &Response,
    &Caption { marker: id, .. }: &Caption,
    surface: &Surface<'_>,
    view: &mut StartsView,
    canvas: &mut Canvas,
    cx: &mut ViewContext<'_>,
) {
    let Some(marker) = surface.map.markers().get(id) else { return };
    // The wheel zooms here as anywhere else on the map.
    canvas.camera.steer(ui, response, true);
    if response.hovered() {
        ui.ctx().set_cursor_icon(CursorIcon::Grab);
    }
    if response.drag_started_by(PointerButton::Primary)
        && let Some(origin) = ui.input(|input| input.pointer.press_origin())
    {
        let offset = surface.projection.tile_rect(marker.position).center() - origin;
        view.held = Some(Held { id, offset, has_moved: false });
    }
    if response.double_clicked() {
        view.change(id, cx.model);
    } else if response.clicked() {
        canvas.selected = Some(marker.position);
    }
    response.context_menu(|ui| {
        if ui.button("Rename…").clicked() {
            view.change(id, cx.model);
        }
        if ui.button("Remove").clicked() {
            marker_edits::remove(MarkerKind::of(id), marker, cx);
        }
    });
}

/// Follows the pointer itself, since a label may be hidden for lack of room on its way.
fn drag(ui: &Ui, surface: &Surface<'_>, view: &mut StartsView, cx: &mut ViewContext<'_>) {
    let Some(held) = &mut view.held else { return };
    let (pointer, is_down) = ui.input(|input| (input.pointer.latest_pos(), input.pointer.primary_down()));
    if let Some((pointer, marker)) = pointer.zip(surface.map.markers().get(held.id)) {
        let mut moved = marker.clone();
        moved.position = surface.projection.nearest_tile(pointer + held.offset);
        if moved != *marker {
            // Over another start's tile, it waits on the last free one.
            held.has_moved |= marker_edits::put(
                surface.map,
                MarkerKind::of(held.id),
                Some(marker),
                moved,
                held.has_moved,
                cx,
            )
            .is_ok();
        }
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
    }
    if !is_down {
        view.held = None;
    }
}

fn place_on_click(
    ui: &Ui,
    surface: &Surface<'_>,
    view: &mut StartsView,
    canvas: &Canvas,
    cx: &mut ViewContext<'_>,
) {
    let Some(kind) = view.placing else { return };
    let Surface { response, projection, .. } = surface;
    if widgets::screen_has_keys(ui) && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)) {
        view.placing = None;
    }
    if let Some(position) = canvas.hovered {
        ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
        surface.outline_tile(position, Color32::WHITE);
    }
    let pointed = response.interact_pointer_pos().and_then(|pointer| projection.tile_at(pointer));
    if let Some(position) = pointed.filter(|_| response.clicked()) {
        view.placing = None;
        view.place(kind, position, cx);
    }
}
