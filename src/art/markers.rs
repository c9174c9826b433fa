//! Keeps matches in sight where tiles are too small to see, or fall between pixels.

use std::ops::Range;

use super::bricks::{Brick, Line};
use super::colour::Pixel;
use super::scene::Scene;
use super::{Cutout, Picture};
use crate::analysis::Matches;
use crate::grid::{Area, Position};

/// Below this many pixels a tile, matches are marked.
pub const MARKERS_BELOW: f64 = 3.0;

const HALO: Pixel = [255, 238, 120, 255];

/// The widest halo, in pixels.
const WIDEST_HALO: isize = 3;

/// The most of the map that halos may cover. Past it they would hide the pattern of the matches.
const MOST_COVER: f64 = 0.12;

/// Surrounds each match with a halo, the wider the fewer the matches are.
pub fn draw_halos(picture: &mut Picture, matches: &Matches, scene: Scene<'_>) {
    let width = halo_width(matches, scene);
    if width > 0 {
        let widened = |pixels: &Range<isize>| pixels.start - width..pixels.end + width;
        each_near(matches, scene, width, |brick| picture.wash(widened(brick.xs), widened(brick.ys), HALO));
    }
}

/// Draws every match in its own colour, on at least one pixel.
pub fn draw_cores(
    picture: &mut Picture,
    matches: &Matches,
    scene: Scene<'_>,
    colour: impl Fn(Position) -> Pixel,
) {
    if scene.cutout.scale >= 1.0 && halo_width(matches, scene) == 0 {
        return;
    }
    let mut last = None;
    each_near(matches, scene, 0, |Brick { position, xs, ys, .. }| {
        if last.replace((xs.start, ys.start)) != Some((xs.start, ys.start)) {
            picture.wash(xs.clone(), ys.clone(), colour(position));
        }
    });
}

fn halo_width(matches: &Matches, Scene { topology, cutout, .. }: Scene<'_>) -> isize {
    let whole = Cutout::whole(topology, cutout.scale);
    let side = (MOST_COVER * whole.width as f64 * whole.height as f64 / matches.count().max(1) as f64).sqrt();
    (((side - cutout.scale.max(1.0)) / 2.0) as isize).clamp(0, WIDEST_HALO)
}

/// Visits the matches within `margin` pixels of the cutout.
fn each_near(matches: &Matches, scene: Scene<'_>, margin: isize, mut visit: impl FnMut(Brick<'_>)) {
    // One pixel more, for the tiles between the centres of two pixels.
    let (across, down) = scene.cutout.axes(scene.topology);
    let (columns, rows) = (across.lines_on_the_map(margin + 1), down.lines_on_the_map(margin + 1));
    let stretches = Vec::from_iter(columns.chunk_by(Line::is_followed_by));
    for (row, columns) in rows.iter().flat_map(|row| stretches.iter().map(move |columns| (row, columns))) {
        let first = columns[0].tile;
        let area = Area::from_ranges(row.tile..row.tile + 1, first..first + columns.len());
        for position in matches.positions_in(area.intersection(matches.size().area())) {
            visit(row.brick(&columns[position.column - first]));
        }
    }
}
