//! The tiles round the pointer, large enough to read. No lens lies on them: it would hide what they are.

use eframe::egui::{Color32, Pos2, Rect, Ui, Vec2, vec2};

use super::GAP;
use crate::art::Overlay;
use crate::grid::{Area, Position};
use crate::view::{ViewContext, widgets};
use crate::world::Map;

/// Tiles with a side of fewer points than this are too small for the shapes of their resources.
pub const NEEDED_BELOW: f32 = 8.0;

const RADIUS: usize = 2;
const TILE_SIDE: f32 = 36.0;
const DISTANCE: f32 = 22.0;

/// Draws the tiles round `centre` beside `pointer`, on whichever side has room in `canvas`.
pub fn paint(ui: &Ui, cx: &ViewContext<'_>, map: &Map, centre: Position, pointer: Pos2) {
    let canvas = ui.max_rect().shrink(GAP);
    let Some(across) = ((canvas.size().min_elem() / TILE_SIDE) as usize).checked_sub(1) else { return };
    let radius = RADIUS.min(across / 2);
    let side = TILE_SIDE * (2 * radius + 1) as f32;
    let beside = |axis: usize| {
        let after = pointer[axis] + DISTANCE;
        if after + side <= canvas.max[axis] { after } else { pointer[axis] - DISTANCE - side }
    };
    let glass =
        Rect::from_min_size(Pos2::new(beside(0), beside(1)).max(canvas.min).round(), Vec2::splat(side));
    let middle = Rect::from_center_size(glass.center(), Vec2::splat(TILE_SIDE));

    let area = Area::around(centre, radius, map.size());
    let before = vec2((centre.column - area.corner.column) as f32, (centre.row - area.corner.row) as f32);
    let extent = vec2(area.size.columns as f32, area.size.rows as f32);
    let painter = ui.painter();
    painter.add(widgets::card(ui).inner_margin(4).shadow(ui.visuals().popup_shadow).paint(glass));
    let tiles = Rect::from_min_size(middle.min - before * TILE_SIDE, extent * TILE_SIDE);
    cx.sprites.paint_map(painter, map, area, tiles, &Overlay::default());
    widgets::outline(painter, middle, Color32::WHITE);
}
