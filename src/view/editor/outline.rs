//! Outlines of any shape, and what else the editor's marks on the map share.

use eframe::egui::emath::GuiRounding as _;
use eframe::egui::{Color32, Mesh, Painter, Pos2, Rect, vec2};

use crate::editor::{Selection, UnboundedPosition};
use crate::grid::{Area, Position};
use crate::view::canvas::Projection;

/// These lie on the map's art, which is the same in every theme.
pub const SELECTION: Color32 = Color32::from_rgb(110, 220, 255);
pub const SHADOW: Color32 = Color32::from_black_alpha(170);
pub const VEIL: Color32 = Color32::from_rgba_premultiplied(60, 60, 60, 60);

/// How much of the map a preview hides.
const OPACITY: f32 = 0.8;

/// Finer detail than this, in points, would be lost under the lines.
const GRAIN: f32 = 2.0;

/// How many tiles of `tile_side` points are drawn as one, at least.
pub fn grain(tile_side: f32) -> usize {
    (GRAIN / tile_side).ceil() as usize
}

/// Draws the `visible` part of `selection`, whose tiles are `tile_side` points wide and lie where `place` says.
pub fn paint(
    painter: &Painter,
    selection: &Selection,
    visible: Area,
    tile_side: f32,
    [fill, line]: [Color32; 2],
    place: impl Fn(Area) -> Rect,
) {
    let outline = selection.outline(visible, grain(tile_side));
    let per_point = painter.pixels_per_point();
    let mut mesh = Mesh::default();
    for &area in &outline.inside {
        mesh.add_colored_rect(place(area).round_to_pixels(per_point), fill);
    }
    let half_line = if tile_side < 8.0 { 0.5 } else { 1.0 };
    for (half_width, colour) in [(half_line + 1.0, SHADOW), (half_line, line)] {
        for &edge in &outline.edges {
            let rect = place(edge).round_to_pixels(per_point).expand(half_width);
            mesh.add_colored_rect(rect.round_to_pixels(per_point), colour);
        }
    }
    painter.add(mesh);
}

/// The top left of the tile at `place`. It is measured from a tile in view, since `f32` cannot span a zoomed map.
pub fn corner_of(projection: &Projection, place: UnboundedPosition) -> Pos2 {
    let from @ Position { row, column } = projection.visible().corner;
    let tiles = vec2((place.column() - column as i64) as f32, (place.row() - row as i64) as f32);
    projection.tile_rect(from).min + tiles * projection.tile_side()
}

/// A painter through whose work the map still shows.
pub fn faint(painter: &Painter) -> Painter {
    let mut faint = painter.clone();
    faint.set_opacity(OPACITY);
    faint
}
