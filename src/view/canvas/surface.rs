use eframe::egui::{Color32, Mesh, Painter, Pos2, Rect, Response, Shape, Stroke};

use crate::art::{Projection, Regions, thickened};
use crate::grid::{Cell, Position};
use crate::view::widgets;
use crate::world::Map;

/// Under a line on the map, so that it shows on any ground.
const SHADOW: Color32 = Color32::from_black_alpha(200);

/// The canvas in one frame, for those who draw on it or take its pointer.
pub struct Surface<'a> {
    pub map: &'a Map,
    pub response: Response,
    /// It stops at the frame of a map that wraps.
    pub painter: Painter,
    pub projection: Projection,
}

impl Surface<'_> {
    /// Lays `colour` over the tile at `position`.
    pub fn fill_tile(&self, position: Position, colour: Color32) {
        self.painter.add(Shape::convex_polygon(self.projection.outline(position), colour, Stroke::NONE));
    }

    /// Draws a bold line round the tile at `position`, which shows however small the tile is.
    pub fn outline_tile(&self, position: Position, colour: Color32) {
        outline_cell(&self.painter, &self.projection, self.projection.cell_of(position), colour);
    }

    /// Lays over each tile in view the colour that `colour` gives it, if any.
    pub fn fill_tiles(&self, colour: impl Fn(Position) -> Option<Color32>) {
        self.fill(&self.projection.tile_regions(colour), |colour| colour);
    }

    /// Draws a line round the tiles that are `inside`.
    pub fn outline_tiles(&self, inside: impl Fn(Position) -> bool, colour: Color32) {
        self.outline(&self.projection.tile_regions(|position| inside(position).then_some(())), colour);
    }

    /// Lays over each of `regions` the `colour` of its value.
    pub fn fill<T: Copy + PartialEq>(&self, regions: &Regions<T>, colour: impl Fn(T) -> Color32) {
        let mut mesh = Mesh::default();
        regions.each_shape(|value, corners| {
            let (first, colour) = (mesh.vertices.len() as u32, colour(value));
            corners.iter().for_each(|&corner| mesh.colored_vertex(corner, colour));
            for last in first + 2..first + corners.len() as u32 {
                mesh.add_triangle(first, last - 1, last);
            }
        });
        self.painter.add(mesh);
    }

    /// Draws a line round each of `regions`.
    pub fn outline<T: Copy + PartialEq>(&self, regions: &Regions<T>, colour: Color32) {
        let width = if self.projection.tile_side() < 8.0 { 1.0 } else { 2.0 };
        let borders = Vec::from_iter(regions.borders().into_iter().map(|(_, points)| points));
        paint_loops(&self.painter, &borders, width, colour);
    }
}

/// Draws a bold line round `cell`, or a small box where it is too small for one.
pub fn outline_cell(painter: &Painter, projection: &Projection, cell: Cell, colour: Color32) {
    let corners = projection.cell_outline(cell);
    let rect = Rect::from_points(&corners);
    if thickened(rect) == rect {
        paint_loops(painter, &[corners], 2.5, colour);
    } else {
        widgets::outline(painter, thickened(rect), colour);
    }
}

/// Draws closed lines that show on any ground.
pub fn paint_loops(painter: &Painter, loops: &[Vec<Pos2>], width: f32, colour: Color32) {
    for stroke in [Stroke::new(2.0 * width + 0.5, SHADOW), Stroke::new(width, colour)] {
        painter.extend(loops.iter().map(|points| Shape::closed_line(points.clone(), stroke)));
    }
}
