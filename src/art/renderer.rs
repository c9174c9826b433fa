//! Lays out the pieces of a map's picture: ground, ranges, lines and marks.

use super::bricks::Brick;
use super::cache::Cache;
use super::ground::{GroundPainter, Patch};
use super::lines::{self, Course};
use super::look::scatter;
use super::ranges::{self, Placing};
use super::scene::{Scene, each_holding};
use super::shading::{LEVELS, Shading};
use super::stamp::Stamp;
use super::weights::{Frame, PERIOD};
use super::{Art, Picture, colour, edges, marks};
use crate::grid::{Position, Shape};
use crate::world::{ResourceId, TerrainId};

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

/// Paints with one [`Art`], and keeps the pieces that it makes for the next picture.
#[derive(Debug, Default)]
pub struct Renderer {
    ground: GroundPainter,
    patches: Cache<Patch, Picture>,
    /// By terrain, variant and side.
    standing: Cache<(TerrainId, u8, usize), Stamp>,
    /// By resource, course, width and height.
    lines: Cache<(ResourceId, Course, usize, usize), Stamp>,
    /// By the bits of the resources, and side.
    marks: Cache<(u32, usize), Stamp>,
    /// By shape, width and height.
    grid: Cache<(Shape, usize, usize), Stamp>,
}

impl Renderer {
    /// The shaded ground, tile by tile or blended, and what stands on it.
    pub(super) fn terrain(&mut self, scene: Scene<'_>) -> Picture {
        let Scene { art, map, cutout, .. } = scene;
        let shading = Shading::new(&art.terrains, map, cutout);
        if cutout.scale < CURVES_FROM {
            return unblended(art, &shading);
        }
        let mut picture = Picture::clear(cutout.width, cutout.height);
        self.draw_patches(&mut picture, &shading, scene);
        self.draw_ranges(&mut picture, scene);
        picture
    }

    fn draw_patches(&mut self, picture: &mut Picture, shading: &Shading, scene: Scene<'_>) {
        let (Self { ground, patches, .. }, Scene { art, topology, cutout, .. }) = (self, scene);
        let ((across, down), tiling) = (cutout.axes(topology), topology.tiling());
        // Large bricks are all of one size, and the next one covers the pixel too many.
        let large = (cutout.scale >= LARGE_FROM).then(|| tiling.layout().pitch() * cutout.scale);
        let large = large.map(|size| (size.x.ceil() as usize, size.y.ceil() as usize));
        let (columns, mut passing) = (across.lines(1), Picture::default());
        for row in &down.lines(1) {
            for Brick { cell, position, xs, ys } in columns.iter().map(|column| row.brick(column)) {
                let (width, height) = large.unwrap_or((xs.len(), ys.len()));
                let first_line = (-ys.start).max(0);
                let end = (height as isize).min(cutout.height as isize - ys.start);
                if first_line >= end {
                    continue;
                }
                let (terrains, levels) = shading.around(cell);
                let (look, is_inside) =
                    (&art.terrains[usize::from(terrains[4])], terrains == [terrains[4]; 9]);
                let phase = |line: isize, is_shiftable: bool| {
                    2 * (line as usize % PERIOD) as u8 + u8::from(is_shiftable && tiling.is_shifted(cell))
                };
                let phases = || {
                    (
                        phase(cell.column, tiling.shape.shifts_rows()),
                        phase(cell.row, tiling.shape.shifts_columns()),
                    )
                };
                let frame = Frame {
                    shape: tiling.shape,
                    width: width as u16,
                    height: height as u16,
                    first_line: first_line as u16,
                    lines: (end - first_line) as u16,
                    phase: if is_inside { (0, 0) } else { phases() },
                };
                let variant = (cutout.scale >= TEXTURE_FROM && !look.joins)
                    .then(|| look.variant(scatter(position.row, position.column)));
                let patch = Patch { terrains, levels, variant, is_crisp: cutout.scale >= CRISP_FROM, frame };
                let painted = if large.is_some() || is_inside && levels == [levels[4]; 9] {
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

    /// Draws the pictures that stand over the ground, from the back to the front.
    fn draw_ranges(&mut self, picture: &mut Picture, scene: Scene<'_>) {
        let Scene { art, map, topology, cutout } = scene;
        let ((across, down), widest) = (cutout.axes(topology), ranges::widest_block(cutout.scale));
        let (margin, looks) = ((cutout.scale * (1.5 * widest as f64 - 0.5)) as isize, &art.terrains);
        let pixels = |tiles: f32| (f64::from(tiles) * cutout.scale).round() as isize;
        let mut stand = |Brick { xs, ys, .. }: &Brick<'_>, terrain: TerrainId, placing: Placing| {
            let (look, side) = (&looks[terrain.index()], pixels(placing.side) as usize);
            let variant = look.variant(placing.number);
            let render = || look.render(variant, side, side).into();
            let stamp = self.standing.get((terrain, variant, side), 4 * side * side, render);
            stamp.press(picture, xs.start + pixels(placing.left), ys.start + pixels(placing.top));
        };
        let columns = across.lines_on_the_map(margin);
        for row in &down.lines_on_the_map(margin) {
            let tiles = map.row(row.tile);
            let terrains = columns.iter().map(|column| (column, tiles[column.tile].terrain()));
            let joining = terrains.filter(|(_, terrain)| looks[terrain.index()].joins);
            let mut joining = Vec::from_iter(joining.map(|(column, terrain)| (row.brick(column), terrain)));
            // Shifted columns stand in front of the others.
            joining.sort_by_key(|(brick, _)| brick.ys.start);
            for rank in joining.chunk_by(|(a, _), (b, _)| a.ys == b.ys) {
                for (brick, terrain) in rank.iter().filter(|_| widest == 1) {
                    for placing in ranges::fillers(scene, brick.cell, *terrain) {
                        stand(brick, *terrain, placing);
                    }
                }
                for (brick, terrain) in rank {
                    if let Some(placing) = ranges::main(scene, brick.cell, *terrain, widest)
                        && f64::from(placing.side) * cutout.scale >= SMALLEST_STANDING
                    {
                        stand(brick, *terrain, placing);
                    }
                }
            }
        }
    }

    /// Draws the resources that are lines, but for those whose bits are set in `hidden`.
    pub(super) fn draw_lines(&mut self, picture: &mut Picture, scene: Scene<'_>, hidden: u32) {
        let (looks, shown) = (&scene.art.resources, line_bits(scene.art) & !hidden);
        each_holding(scene, shown, 0, |Brick { cell, xs, ys, .. }, tile| {
            let (width, height) = (xs.len(), ys.len());
            let margin = lines::margin(width, height) as isize;
            for id in tile.resources() {
                let course = Course::at(scene.map, cell, tile, id);
                let render = || course.render(looks[id.index()].colour, width, height).into();
                let stamp = self.lines.get((id, course, width, height), 9 * width * height, render);
                stamp.press(picture, xs.start - margin, ys.start - margin);
            }
        });
    }

    /// Draws the other resources, on the tiles that are `wanted`.
    pub(super) fn draw_marks(
        &mut self,
        picture: &mut Picture,
        scene: Scene<'_>,
        hidden: u32,
        wanted: impl Fn(Position) -> bool,
    ) {
        let (looks, shown) = (&scene.art.resources, !(line_bits(scene.art) | hidden));
        let side = marks::side(scene.shape(), scene.cutout.scale);
        each_holding(scene, shown, 0, |Brick { position, xs, ys, .. }, tile| {
            if wanted(position) {
                let render = || {
                    marks::render(&Vec::from_iter(tile.resources().map(|id| &looks[id.index()])), side).into()
                };
                let stamp = self.marks.get((tile.resource_bits(), side), 4 * side * side, render);
                let inset = |length: usize| (length as isize - side as isize) / 2;
                stamp.press(picture, xs.start + inset(xs.len()), ys.start + inset(ys.len()));
            }
        });
    }

    /// Draws a line between every two tiles.
    pub(super) fn draw_grid(&mut self, picture: &mut Picture, scene: Scene<'_>) {
        let ((across, down), layout) = (scene.cutout.axes(scene.topology), scene.topology.tiling().layout());
        let columns = across.lines(0);
        for row in &down.lines(0) {
            for Brick { xs, ys, .. } in columns.iter().map(|column| row.brick(column)) {
                let (width, height) = (xs.len(), ys.len());
                let render = || edges::grid(layout, width, height).into();
                let stamp = self.grid.get((scene.shape(), width, height), 4 * width * height, render);
                stamp.press(picture, xs.start, ys.start);
            }
        }
    }
}

/// Each tile in one shade of its terrain's colour.
fn unblended(art: &Art, shading: &Shading) -> Picture {
    let colours = Vec::from_iter(art.terrains.iter().flat_map(|look| {
        art.tints(look.is_water).map(|tint| colour::over(tint, colour::opaque(look.colour)))
    }));
    shading.samples.picture(|row, pixels| {
        let own = row * shading.width..(row + 1) * shading.width;
        let colour =
            |(&terrain, &level): (&u8, &u8)| colours[usize::from(terrain) * LEVELS + usize::from(level)];
        pixels.extend(shading.terrains[own.clone()].iter().zip(&shading.levels[own]).map(colour));
    })
}

/// The bits of the resources that are lines.
fn line_bits(art: &Art) -> u32 {
    art.resources.iter().rev().fold(0, |bits, look| bits << 1 | u32::from(look.is_line))
}
