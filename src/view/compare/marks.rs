//! What a comparison adds to the canvas.

use std::sync::Arc;

use eframe::egui::{Align2, Color32, FontId, Stroke, Ui, vec2};

use crate::analysis::Comparison;
use crate::art::{Overlay, annotations};
use crate::base::text;
use crate::grid::{Area, Direction};
use crate::model::OpenMap;
use crate::view::annotations::{CanvasSheet, paint_figures};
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
    let below = Area::from_ranges(real.size.rows..size.rows, 0..size.columns);
    for beyond in [below, Area::from_ranges(0..size.rows, real.size.columns..size.columns)] {
        surface.painter.rect_filled(
            surface.projection.area_rect(beyond.intersection(visible)),
            0,
            theme::backdrop(ui),
        );
    }
    paint(&surface, open);
    if cx.model.settings.markers {
        let sheet =
            CanvasSheet { painter: &surface.painter, map_rect: &|area| surface.projection.area_rect(area) };
        for caption in annotations::captions(&old.markers().starts, &old.markers().labels, &sheet) {
            paint_figures(&surface.painter, &caption.figures);
        }
    }
    canvas.show_aids(ui, &surface, &overlay, false, cx);
    // The status bar would describe the new version's tile.
    canvas.hovered = None;

    let words = format!("Old version: {}", text::shortened(&comparing.name, 40));
    let words = surface.painter.layout_no_wrap(words, FontId::proportional(15.0), Color32::BLACK);
    let plate =
        Align2::CENTER_TOP.anchor_size(surface.response.rect.center_top() + vec2(0.0, 14.0), words.size());
    surface.painter.rect_filled(plate.expand2(vec2(10.0, 5.0)), 6, CHANGED);
    surface.painter.galley(plate.min, words, Color32::BLACK);
    true
}

/// Outlines the changed tiles while they are few. Where tiles are too small for that, it rings each patch's corners.
pub fn paint(Surface { painter, projection, .. }: &Surface<'_>, open: &OpenMap) {
    let Some(Comparison { changed, .. }) = open.comparing.as_ref().and_then(|own| own.comparison(open.map()))
    else {
        return;
    };
    let in_view = Vec::from_iter(changed.positions_in(projection.visible()).take(MOST_OUTLINED + 1));
    if in_view.len() > MOST_OUTLINED {
        return;
    }
    for position in in_view {
        let is_edge = |side| !changed.size().step(position, side).is_some_and(|next| changed.contains(next));
        let rect = projection.tile_rect(position);
        if projection.tile_side() >= SMALLEST_OUTLINED {
            let sides = [
                (Direction::North, [rect.left_top(), rect.right_top()]),
                (Direction::East, [rect.right_top(), rect.right_bottom()]),
                (Direction::South, [rect.left_bottom(), rect.right_bottom()]),
                (Direction::West, [rect.left_top(), rect.left_bottom()]),
            ];
            for (_, ends) in sides.into_iter().filter(|&(side, _)| is_edge(side)) {
                painter.line_segment(ends, Stroke::new(2.0, CHANGED));
            }
        } else if is_edge(Direction::North) && is_edge(Direction::West) {
            painter.circle_stroke(rect.center(), SMALLEST_OUTLINED + 1.0, Stroke::new(1.5, CHANGED));
        }
    }
}
