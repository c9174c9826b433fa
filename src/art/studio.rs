//! Lays out the pieces of a map's picture: ground, ranges, lines and marks.

use std::ops::Range;

use super::cache::Cache;
use super::ground::{GroundPainter, Patch};
use super::lines::{self, Course};
use super::look::scatter;
use super::ranges::{self, Placing};
use super::shading::{LEVELS, Shading};
use super::stamp::Stamp;
use super::weights::{Frame, PERIOD};
use super::{Art, Picture, Window, colour, marks};
use crate::grid::Position;
use crate::world::{Map, ResourceId, TerrainId, Tile};

/// From this many pixels a tile, terrains blend and coasts curve.
pub const CURVES_FROM: f64 = 4.0;

/// From this many, terrains show their pictures.
pub const TEXTURE_FROM: f64 = 7.0;

/// A picture of fewer pixels than this would hide the relief, and show nothing in its place.
const SMALLEST_STANDING: f64 = 9.0;

/// From this many pixels a tile, a border that is only soft would look out of focus.
const CRISP_FROM: f64 = 20.0;

/// From this many, a pixel more or less does not show, and the ground of every tile is worth keeping.
const LARGE_FROM: f64 = 32.0;

/// What a picture shows.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub art: &'a Art,
    pub map: &'a Map,
    pub window: Window,
}

/// Paints with one [`Art`], and keeps the pieces that it makes for the next picture.
#[derive(Debug, Default)]
pub struct Studio {
    ground: GroundPainter,
    patches: Cache<Patch, Picture>,
    /// By terrain, variant and side.
    standing: Cache<(TerrainId, u8, usize), Stamp>,
    /// By resource, course, width and height.
    lines: Cache<(ResourceId, Course, usize, usize), Stamp>,
    /// By the bits of the resources, and side.
    marks: Cache<(u32, usize), Stamp>,
}

impl Studio {
    /// The shaded ground, in squares or blended, and what stands on it.
    pub(super) fn terrain(&mut self, scene: Scene<'_>) -> Picture {
        let Scene { art, map, window } = scene;
        let shading = Shading::new(&art.terrains, map, window);
        let (across, down) = window.axes(map.size());
        let mut picture = if window.scale < CURVES_FROM || across.overshoots_by(0) || down.overshoots_by(0) {
            squares(art, &shading)
        } else {
            Picture::clear(window.width, window.height)
        };
        if window.scale >= CURVES_FROM && !picture.pixels.is_empty() {
            self.draw_patches(&mut picture, &shading, scene);
            self.draw_ranges(&mut picture, scene);
        }
        picture
    }

    fn draw_patches(
        &mut self,
        picture: &mut Picture,
        shading: &Shading,
        Scene { art, map, window }: Scene<'_>,
    ) {
        let Self { ground, patches, .. } = self;
        let (across, down) = window.axes(map.size());
        let (columns, is_large) = (across.spans(0), window.scale >= LARGE_FROM);
        // Large tiles are all of one size, and the next one covers the pixel too many.
        let length = |pixels: &Range<isize>| {
            if is_large { window.scale.ceil() as isize } else { pixels.len() as isize }
        };
        let mut passing = Picture::default();
        for ((row, ys), shading_row) in down.spans(0).into_iter().zip(shading.rows[0]..) {
            let (first_line, end) = ((-ys.start).max(0), length(&ys).min(window.height as isize - ys.start));
            for ((column, xs), shading_column) in
                columns.iter().zip(shading.columns[0]..).filter(|_| first_line < end)
            {
                let (terrains, levels) = shading.around(shading_row, shading_column);
                let (look, is_inside) =
                    (&art.terrains[usize::from(terrains[4])], terrains == [terrains[4]; 9]);
                let frame = Frame {
                    width: length(xs) as u16,
                    height: length(&ys) as u16,
                    first_line: first_line as u16,
                    lines: (end - first_line) as u16,
                    phase: if is_inside { (0, 0) } else { ((column % PERIOD) as u8, (row % PERIOD) as u8) },
                };
                let variant = (window.scale >= TEXTURE_FROM && !look.joins)
                    .then(|| look.variant(scatter(row, *column)));
                let patch = Patch { terrains, levels, variant, is_crisp: window.scale >= CRISP_FROM, frame };
                let painted = if is_large || is_inside && levels == [levels[4]; 9] {
                    patches.get(patch, 4 * frame.pixels(), || {
                        let mut kept = Picture::default();
                        ground.paint(art, &patch, &mut kept);
                        kept
                    })
                } else {
                    ground.paint(art, &patch, &mut passing);
                    &passing
                };
                picture.paste(painted, xs.start, ys.start + first_line);
            }
        }
    }

    /// Draws the pictures that stand over the ground, from the back row to the front.
    fn draw_ranges(&mut self, picture: &mut Picture, Scene { art, map, window }: Scene<'_>) {
        let (across, down) = window.axes(map.size());
        let widest = ranges::widest_block(window.scale);
        let (margin, looks) = ((window.scale * (1.5 * widest as f64 - 0.5)) as isize, &art.terrains);
        let (columns, pixels) =
            (across.spans(margin), |tiles: f32| (f64::from(tiles) * window.scale).round() as isize);
        for (row, ys) in down.spans(margin) {
            let tiles = map.row(row);
            let joining = Vec::from_iter(
                columns.iter().filter(|(column, _)| looks[tiles[*column].terrain().index()].joins),
            );
            let mut stand = |column: usize, x: isize, placing: Placing| {
                let (terrain, side) = (tiles[column].terrain(), pixels(placing.side) as usize);
                let look = &looks[terrain.index()];
                let variant = look.variant(placing.number);
                let render = || look.render(variant, side, side).into();
                let stamp = self.standing.get((terrain, variant, side), 4 * side * side, render);
                stamp.press(picture, x + pixels(placing.left), ys.start + pixels(placing.top));
            };
            for (column, xs) in joining.iter().filter(|_| widest == 1) {
                for placing in ranges::fillers(map, Position::new(row, *column)) {
                    stand(*column, xs.start, placing);
                }
            }
            for (column, xs) in &joining {
                let placing = ranges::main(map, Position::new(row, *column), widest);
                if let Some(placing) =
                    placing.filter(|placing| f64::from(placing.side) * window.scale >= SMALLEST_STANDING)
                {
                    stand(*column, xs.start, placing);
                }
            }
        }
    }

    /// Draws the resources that are lines, but for those whose bits are set in `hidden`.
    pub(super) fn draw_lines(
        &mut self,
        picture: &mut Picture,
        Scene { art, map, window }: Scene<'_>,
        hidden: u32,
    ) {
        let (looks, shown) = (&art.resources, line_bits(art) & !hidden);
        each_holding(map, shown, window, window.scale as isize, |position, tile, xs, ys| {
            let (width, height) = (xs.len(), ys.len());
            for id in tile.resources() {
                let course = Course::at(map, position, id);
                let render = || course.render(looks[id.index()].colour, width, height).into();
                let stamp = self.lines.get((id, course, width, height), 9 * width * height, render);
                stamp.press(
                    picture,
                    xs.start - lines::margin(width) as isize,
                    ys.start - lines::margin(height) as isize,
                );
            }
        });
    }

    /// Draws the other resources, on the tiles that are `wanted`.
    pub(super) fn draw_marks(
        &mut self,
        picture: &mut Picture,
        Scene { art, map, window }: Scene<'_>,
        hidden: u32,
        wanted: impl Fn(Position) -> bool,
    ) {
        let (looks, shown, side) = (&art.resources, !(line_bits(art) | hidden), window.scale as usize);
        each_holding(map, shown, window, 0, |position, tile, xs, ys| {
            if wanted(position) {
                let render = || {
                    marks::render(&Vec::from_iter(tile.resources().map(|id| &looks[id.index()])), side).into()
                };
                let stamp = self.marks.get((tile.resource_bits(), side), 4 * side * side, render);
                stamp.press(picture, xs.start, ys.start);
            }
        });
    }
}

/// Each tile in one shade of its terrain's colour.
fn squares(art: &Art, shading: &Shading) -> Picture {
    let colours = Vec::from_iter(art.terrains.iter().flat_map(|look| {
        art.tints(look.is_water).map(|tint| colour::over(tint, colour::opaque(look.colour)))
    }));
    Picture::from_lines(shading.columns.len(), &shading.rows, |row, pixels| {
        let (terrains, levels) =
            (&shading.terrains[row * shading.width..], &shading.levels[row * shading.width..]);
        let colour = |&at: &usize| colours[usize::from(terrains[at]) * LEVELS + usize::from(levels[at])];
        pixels.extend(shading.columns.iter().map(colour));
    })
}

/// The bits of the resources that are lines.
fn line_bits(art: &Art) -> u32 {
    art.resources.iter().rev().fold(0, |bits, look| bits << 1 | u32::from(look.is_line))
}

/// Visits the tiles within `margin` pixels of the window that hold any of `resources`, stripped of all others.
fn each_holding(
    map: &Map,
    resources: u32,
    window: Window,
    margin: isize,
    mut visit: impl FnMut(Position, Tile, &Range<isize>, &Range<isize>),
) {
    if resources == 0 {
        return;
    }
    let (across, down) = window.axes(map.size());
    let columns = across.spans(margin);
    for (row, ys) in down.spans(margin) {
        for ((column, xs), tile) in columns.iter().zip(&map.row(row)[across.tiles(margin)]) {
            let held = tile.resource_bits() & resources;
            if held != 0 {
                visit(Position::new(row, *column), Tile::from_parts(tile.terrain(), held), xs, &ys);
            }
        }
    }
}
