//! The edges of tiles: the grid's lines, and the ragged rim of a map whose lines are shifted.

use super::colour::{self, BLACK};
use super::samples::Samples;
use super::{Cutout, Picture};
use crate::grid::{Cell, Layout, Point, Shape, Topology};

const GRID_ALPHA: f64 = 80.0;

/// The grid's lines, one pixel wide, on a brick of `width` by `height`.
pub fn grid(layout: Layout, width: usize, height: usize) -> Picture {
    let (pitch, directions) = (layout.pitch(), Vec::from_iter(layout.directions()));
    let scale = (width as f64 / pitch.x).max(height as f64 / pitch.y);
    let pixel = |at: usize| {
        // Measured from a pixel's corner, a line on the brick's edge falls on whole pixels.
        let (x, y) = ((at % width) as f64 / width as f64, (at / width) as f64 / height as f64);
        let out = |way: &Point| (x - 0.5) * pitch.x * way.x + (y - 0.5) * pitch.y * way.y;
        let from_the_edge = (directions.iter().map(out).fold(0.0, f64::max) - 0.5).abs() * scale;
        colour::translucent(BLACK, (GRID_ALPHA * (1.0 - from_the_edge)).round() as u8)
    };
    Picture { width, height, pixels: (0..width * height).map(pixel).collect() }
}

/// Whether the picture of a whole map has pixels that show no tile, and so are clear.
pub fn is_ragged(topology: Topology) -> bool {
    let tiling = topology.tiling();
    tiling.shape != Shape::Square && !(tiling.wrap.x && tiling.wrap.y)
}

/// Clears the pixels of `picture` that lie between the outermost tiles of a map, or beyond them.
pub fn trim(picture: &mut Picture, topology: Topology, cutout: Cutout) {
    if !is_ragged(topology) || cutout.scale < 1.0 {
        return;
    }
    // No notch is as deep as a tile.
    let (whole, depth) = (Cutout::whole(topology, cutout.scale), cutout.scale.ceil() as isize);
    let inner = |whole: std::ops::Range<isize>, own, wraps: bool| {
        if wraps { own } else { whole.start + depth..(whole.end - depth).max(whole.start + depth) }
    };
    let wrap = topology.tiling().wrap;
    let (xs, ys) = (inner(whole.xs(), cutout.xs(), wrap.x), inner(whole.ys(), cutout.ys(), wrap.y));
    let strips = [
        cutout.part(cutout.xs(), isize::MIN..ys.start),
        cutout.part(cutout.xs(), ys.end..isize::MAX),
        cutout.part(isize::MIN..xs.start, ys.clone()),
        cutout.part(xs.end..isize::MAX, ys),
    ];
    for strip in strips.into_iter().flatten() {
        let samples = Samples::new(topology, strip, 0);
        let (left, mut y) = ((strip.left - cutout.left) as usize, (strip.top - cutout.top) as usize);
        let add_row = |row: usize, masks: &mut Vec<_>| {
            let cells = samples.columns.iter().map(|column| Cell::new(samples.rows[row].cell, column.cell));
            masks.extend(cells.map(|cell| topology.wrapped(cell).map_or(colour::CLEAR, |_| [255; 4])));
        };
        samples.each_line_of_pixels(add_row, |masks| {
            for (pixel, mask) in picture.row_mut(y)[left..].iter_mut().zip(masks) {
                *pixel = colour::faded(*pixel, mask[3]);
            }
            y += 1;
        });
    }
}
