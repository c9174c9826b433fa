//! Drawing a selection of any shape.

use eframe::egui::emath::GuiRounding as _;
use eframe::egui::{Color32, Mesh, Painter, Rect};

use crate::editor::Selection;
use crate::grid::Area;

/// These lie on the map's art, which is the same in every theme.
pub const SELECTION: Color32 = Color32::from_rgb(110, 220, 255);
pub const SHADOW: Color32 = Color32::from_black_alpha(170);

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
