//! The tiles round the pointer, large enough to read. No lens lies on them: it would hide what they are.

use eframe::egui::{Color32, Pos2, Rect, Ui, Vec2, vec2};

use super::{GAP, outline_cell};
use crate::grid::Position;
use crate::view::{ViewContext, widgets};
use crate::world::Map;

/// Tiles with a side of fewer points than this are too small for the shapes of their resources.
pub const NEEDED_BELOW: f32 = 8.0;

const RADIUS: usize = 2;
const TILE_SIDE: f32 = 36.0;
const DISTANCE: f32 = 22.0;

/// Draws the tiles round `centre` beside `pointer`, on whichever side has room.
pub fn paint(ui: &Ui, cx: &ViewContext<'_>, map: &Map, centre: Position, pointer: Pos2) {
    let canvas = ui.max_rect().shrink(GAP);
    let Some(across) = ((canvas.size().min_elem() / TILE_SIDE) as usize).checked_sub(1) else { return };
    let radius = RADIUS.min(across / 2);
    let side = TILE_SIDE * (2 * radius + 1) as f32;
    let glass = place(canvas, pointer, side, |point| {
        ui.ctx().layer_id_at(point).is_none_or(|layer| layer == ui.layer_id())
    });
    let painter = ui.painter();
    painter.add(widgets::card(ui).inner_margin(4).shadow(ui.visuals().popup_shadow).paint(glass));
    let projection = cx.sprites.paint_around(painter, map, centre, glass, TILE_SIDE);
    outline_cell(painter, &projection, centre.into(), Color32::WHITE);
}

/// A square in `canvas` beside `pointer`. If it can, it keeps off the pointer, and has every corner in the open.
fn place(canvas: Rect, pointer: Pos2, side: f32, is_open: impl Fn(Pos2) -> bool) -> Rect {
    let (after, before) = (DISTANCE, -DISTANCE - side);
    let offsets = [vec2(after, after), vec2(before, after), vec2(after, before), vec2(before, before)];
    let squares = offsets.map(|offset| {
        let corner = (pointer + offset).min(canvas.max - Vec2::splat(side)).max(canvas.min);
        Rect::from_min_size(corner.round(), Vec2::splat(side))
    });
    let badness = |square: &Rect| {
        let corners = [square.left_top(), square.right_top(), square.left_bottom(), square.right_bottom()];
        (square.expand(DISTANCE / 2.0).contains(pointer), !corners.into_iter().all(&is_open))
    };
    squares.into_iter().min_by_key(badness).unwrap_or(canvas)
}

#[cfg(test)]
mod tests {
    use eframe::egui::pos2;

    use super::*;

    #[test]
    fn it_keeps_inside_the_canvas_and_out_from_under_a_window() {
        let canvas = Rect::from_min_max(Pos2::ZERO, pos2(700.0, 400.0));
        let window = Rect::from_min_max(pos2(400.0, 0.0), pos2(700.0, 260.0));
        let corner = |pointer| place(canvas, pointer, 180.0, |point| !window.contains(point)).min;
        assert_eq!(corner(pos2(50.0, 50.0)), pos2(72.0, 72.0));
        assert_eq!(corner(pos2(50.0, 390.0)), pos2(72.0, 220.0));
        assert_eq!(corner(pos2(300.0, 100.0)), pos2(98.0, 122.0));
    }
}
