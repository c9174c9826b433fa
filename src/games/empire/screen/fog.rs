//! The cover over what is not explored, and the shade over what is out of sight.

use eframe::egui::{Color32, Mesh, Shape};

use super::scene::Light;
use crate::grid::{Cell, Grid};
use crate::view::canvas::{Projection, Surface};

const HIDDEN: Color32 = Color32::from_rgb(24, 29, 40);
const REMEMBERED: Color32 = Color32::from_black_alpha(85);

/// From this many points a tile, the cover fades out over the edge of the known tiles beside it.
const FADES_FROM: f32 = 12.0;

/// The share of the way from the edge to the middle.
const FADE: f32 = 0.55;

pub fn paint(surface: &Surface<'_>, light: &Grid<Light>) {
    let Surface { painter, projection, .. } = surface;
    let covers = projection.tile_regions(|tile| match light[tile] {
        Light::Hidden => Some(HIDDEN),
        Light::Remembered => Some(REMEMBERED),
        Light::Seen => None,
    });
    surface.fill(&covers, |colour| colour);
    if projection.tile_side() >= FADES_FROM {
        // The map's picture has a soft rim, which would show round the cover.
        let rims = covers.borders().into_iter().filter(|&(colour, _)| colour == HIDDEN);
        painter.extend(rims.map(|(_, rim)| Shape::closed_line(rim, (3.0, HIDDEN))));
        let mut mesh = Mesh::default();
        for (cell, _) in projection.tiles().filter(|&(_, tile)| light[tile] != Light::Hidden) {
            add_fades(&mut mesh, projection, cell, light);
        }
        painter.add(mesh);
    }
}

fn add_fades(mesh: &mut Mesh, projection: &Projection, cell: Cell, light: &Grid<Light>) {
    let (centre, corners) = (projection.cell_centre(cell), projection.cell_outline(cell));
    for (&one, &next) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let outward = one.lerp(next, 0.5) - centre;
        let beyond = projection.topology().wrapped(projection.cell_at(centre + 2.0 * outward));
        if beyond.is_some_and(|tile| light[tile] == Light::Hidden) {
            let first = mesh.vertices.len() as u32;
            for end in [one, next] {
                mesh.colored_vertex(end, HIDDEN);
                mesh.colored_vertex(end - FADE * outward, Color32::TRANSPARENT);
            }
            mesh.add_triangle(first, first + 1, first + 2);
            mesh.add_triangle(first + 1, first + 2, first + 3);
        }
    }
}
