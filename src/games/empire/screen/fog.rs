//! The cover over what is not explored, and the shade over what is out of sight.

use eframe::egui::{Color32, Mesh, Pos2, Rect, Vec2};

use super::scene::Light;
use crate::grid::{Area, Direction, Grid, Position};
use crate::view::canvas::Surface;

const HIDDEN: Color32 = Color32::from_rgb(24, 29, 40);
const REMEMBERED: Color32 = Color32::from_black_alpha(85);

/// From this many points a tile, the cover fades out over the edge of the known tiles beside it.
const FADES_FROM: f32 = 12.0;
const FADE: f32 = 0.3;

pub fn paint(Surface { painter, projection, .. }: &Surface<'_>, light: &Grid<Light>) {
    let (visible, size, mut mesh) = (projection.visible(), light.size(), Mesh::default());
    for row in visible.rows() {
        let mut column = visible.corner.column;
        let line = &light.cells()[row * size.columns..][visible.columns()];
        for run in line.chunk_by(Light::eq) {
            let rect = projection.area_rect(Area::from_ranges(row..row + 1, column..column + run.len()));
            match run[0] {
                Light::Hidden => mesh.add_colored_rect(rect.expand(0.5), HIDDEN),
                Light::Remembered => mesh.add_colored_rect(rect, REMEMBERED),
                Light::Seen => {}
            }
            column += run.len();
        }
    }
    if projection.tile_side() >= FADES_FROM {
        let is_hidden = |tile: Position| light[tile] == Light::Hidden;
        for tile in visible.positions().filter(|&tile| !is_hidden(tile)) {
            for side in
                Direction::ALL.into_iter().filter(|&side| size.step(tile, side).is_some_and(is_hidden))
            {
                add_fade(&mut mesh, projection.tile_rect(tile), side);
            }
        }
    }
    painter.add(mesh);
}

fn add_fade(mesh: &mut Mesh, tile: Rect, side: Direction) {
    let (down, across) = side.offset();
    let outward = Vec2::new(across as f32, down as f32) * tile.width() / 2.0;
    let ends: [Pos2; 2] = [1.0, -1.0].map(|way| tile.center() + outward + way * outward.rot90());
    let first = mesh.vertices.len() as u32;
    for end in ends {
        mesh.colored_vertex(end, HIDDEN);
        mesh.colored_vertex(end - 2.0 * FADE * outward, Color32::TRANSPARENT);
    }
    mesh.add_triangle(first, first + 1, first + 2);
    mesh.add_triangle(first + 1, first + 2, first + 3);
}
