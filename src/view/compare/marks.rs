//! What a comparison adds to the canvas.

use std::sync::Arc;

use eframe::egui::{Align2, Color32, FontId, Stroke, Ui, vec2};

use crate::analysis::Comparison;
use crate::art::{Overlay, annotations};
use crate::base::text;
use crate::grid::{Area, Position};
use crate::model::OpenMap;
use crate::view::annotations::paint_figures;
use crate::view::canvas::{Canvas, Surface};
use crate::view::{ViewContext, theme};

const CHANGED: Color32 = Color32::from_rgb(255, 214, 64);

/// With more changed tiles than this, they show well enough without an outline.
const MOST_OUTLINED: usize = 2000;

/// In points.
const SMALLEST_OUTLINED: f32 = 4.0;

/// `overlay`, with all but the changed tiles dimmed if a comparison asks for that. A search comes first.
pub fn overlay(open: &OpenMap, overlay: Overlay) -> Overlay {
    let comparison =
        open.comparing.as_ref().filter(|own| own.dims_the_rest).and_then(|own| own.comparison(open.map()));
    let changed = comparison.map(|comparison| &comparison.changed).filter(|changed| changed.count() > 0);
    Overlay { matches: overlay.matches.clone().or_else(|| changed.map(Arc::clone)), ..overlay }
}

/// Fills `ui` with the old version if the user has flicked to it, and says whether it did. No tool works there.
pub fn show_old(ui: &Ui, open: &OpenMap, canvas: &mut Canvas, cx: &ViewContext<'_>) -> bool {
    let Some(comparing) = &open.comparing else { return false };
    let Some((old, real)) = comparing.shown_old(open.map()) else { return false };
    let overlay = overlay(open, Overlay { hidden: canvas.hidden.bits(old.rules()), ..Overlay::default() });
    let surface = canvas.show(ui, old, &overlay, false, cx);
    let (size, visible) = (old.size(), surface.projection.visible());
    let (rows, columns) = (real.rows(), real.columns());
    let ends = [0..rows.start, rows.end..size.rows].map(|rows| Area::from_ranges(rows, 0..size.columns));
    let sides =
        [0..columns.start, columns.end..size.columns].map(|columns| Area::from_ranges(0..size.rows, columns));
    for beyond in ends.into_iter().chain(sides).filter(|beyond| beyond.size.cells() > 0) {
        surface.painter.rect_filled(
            surface.projection.area_rect(beyond.intersection(visible)),
            0,
            theme::backdrop(ui),
        );
    }
    paint(&surface, open);
    if cx.model.settings.markers {
        let (markers, Surface { painter, projection, .. }) = (old.markers(), &surface);
        for caption in annotations::captions(old, &markers.starts, &markers.labels, projection, painter) {
            paint_figures(painter, &caption.figures);
        }
    }
    canvas.paint_selected(&surface);
    canvas.show_aids(ui, &surface, &overlay, false, cx);
    // The status bar would describe the new version's tile.
    canvas.hovered = None;

    let words = format!("Old version: {}", text::shortened(&comparing.name, 40));
    let words = surface.painter.layout_no_wrap(words, FontId::proportional(15.0), Color32::BLACK);
    let plate =
        Align2::CENTER_TOP.anchor_size(surface.response.rect.center_top() + vec2(0.0, 14.0), words.size());
    ui.painter().rect_filled(plate.expand2(vec2(10.0, 5.0)), 6, CHANGED);
    ui.painter().galley(plate.min, words, Color32::BLACK);
    true
}

/// Outlines the changed tiles while they are few. Where tiles are too small for that, it rings each patch's corners.
pub fn paint(surface @ Surface { painter, projection, map, .. }: &Surface<'_>, open: &OpenMap) {
    let Some(Comparison { changed, .. }) = open.comparing.as_ref().and_then(|own| own.comparison(open.map()))
    else {
        return;
    };
    let in_view = Vec::from_iter(changed.positions_in(projection.visible()).take(MOST_OUTLINED + 1));
    if in_view.len() > MOST_OUTLINED {
        return;
    }
    if projection.tile_side() >= SMALLEST_OUTLINED {
        return surface.outline_tiles(|position| changed.contains(position), CHANGED);
    }
    let is_first =
        |&at: &Position| map.topology().sides(at).all(|side| side >= at || !changed.contains(side));
    for position in in_view.into_iter().filter(is_first) {
        painter.circle_stroke(
            projection.centre(position),
            SMALLEST_OUTLINED + 1.0,
            Stroke::new(1.5, CHANGED),
        );
    }
}
