//! What the questions add to the canvas, over the tints that the map's painter lays on.

mod key;
mod numbers;
mod scale_bar;
mod sites;

use eframe::egui::{Color32, CursorIcon, Event, PointerButton, Pos2, Ui};

use crate::grid::{Area, Position};
use crate::model::OpenMap;
use crate::model::analysis::{Analysis, AnalysisCommand};
use crate::view::canvas::{Canvas, Surface, thickened};
use crate::view::{ViewContext, widgets};

const RECTANGLE: Color32 = Color32::from_rgb(120, 225, 255);

/// Draws the numbers, the sites, the rectangle and the key. The rectangle is `dragged_from` a tile.
pub fn show(
    ui: &Ui,
    surface: &Surface<'_>,
    open: &OpenMap,
    dragged_from: &mut Option<Position>,
    canvas: &mut Canvas,
    cx: &mut ViewContext<'_>,
) {
    let analysis = &open.analysis;
    numbers::paint(ui, surface, analysis, cx);
    if let Some(best_sites) = &analysis.answers.best_sites {
        sites::paint(surface, &best_sites.sites);
    }
    if open.drags_rectangle() {
        drag_rectangle(ui, surface, analysis, dragged_from, cx);
    }
    if let Some(area) = analysis.rectangle.filter(|_| analysis.counts_rectangle()) {
        let rect = surface.projection.area_rect(area);
        if thickened(rect) == rect {
            surface.outline_tiles(|tile| area.contains(tile), RECTANGLE);
        } else {
            widgets::outline(&surface.painter, thickened(rect), RECTANGLE);
        }
    }
    key::show(ui, surface, analysis, canvas, cx);
}

fn drag_rectangle(
    ui: &Ui,
    surface: &Surface<'_>,
    analysis: &Analysis,
    dragged_from: &mut Option<Position>,
    cx: &mut ViewContext<'_>,
) {
    let Surface { response, projection, .. } = surface;
    if response.hovered() && !response.dragged() {
        ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
    }
    let pressed = response.is_pointer_button_down_on() && ui.input(|input| input.pointer.primary_down());
    let released = response.clicked() || response.drag_stopped_by(PointerButton::Primary);
    let anchor = dragged_from.take();
    let Some(pointer) = response.interact_pointer_pos().filter(|_| pressed || released) else { return };

    // On a slow frame the pointer may have moved on since the button went down or up.
    let button_at = |down: bool| ui.input(|input| primary_button_event(&input.events, down));
    let (origin, pointer) = (button_at(true).unwrap_or(pointer), button_at(false).unwrap_or(pointer));
    let anchor = anchor.unwrap_or_else(|| projection.nearest_tile(origin));
    *dragged_from = pressed.then_some(anchor);
    let area = Area::spanning(anchor, projection.nearest_tile(pointer));
    if analysis.rectangle != Some(area) {
        cx.send(AnalysisCommand::SetRectangle(area));
    }
}

/// Where the primary button last went `down`, or up, among `events`.
fn primary_button_event(events: &[Event], down: bool) -> Option<Pos2> {
    events.iter().rev().find_map(|event| match *event {
        Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } if pressed == down => {
            Some(pos)
        }
        _ => None,
    })
}
