//! From a smooth layout to ragged coasts and rugged heights.

use super::context::GeneratorContext;
use super::field::Field;
use super::frame::Frame;
use super::layout::{Disc, Layout};
use super::noise::Noise;
use super::point::{Point, ease, mix};
use super::settings::Shape;
use crate::base::Problem;
use crate::grid::Grid;

/// How many samples the radius of a landmass spans in the smooth fields, at least and at most.
const SKETCH_SAMPLES: (f32, f32) = (9.0, 20.0);

/// How far from a landmass the sea floor levels out, in radii.
const SHELF: f32 = 0.9;

/// How far shores are moved sideways, as a part of the roughness.
const NUDGE: f32 = 0.22;

/// The width of the band of open sea along the map's edge.
const MARGIN: f32 = 0.1;

/// A side of fewer tiles than this has no room for that band.
const SHORTEST_WITH_MARGIN: f32 = 7.5;

/// The ground of a world.
pub struct Relief {
    pub land: Grid<bool>,
    /// About 0 in the lowlands and 1 on the highest crests, and down to -1 at sea.
    pub height: Field,
}

impl Relief {
    /// Roughens `layout`, and floods all but the recipe's share of land.
    pub fn new(context: &mut GeneratorContext<'_>, shape: &Shape, layout: &Layout) -> Result<Self, Problem> {
        let (frame, radius, symmetry) = (context.frame, layout.radius, context.recipe.symmetry);
        let sketch = sketch(frame, radius);
        let (bulk, crests) = bent(context, shape, layout, sketch);
        context.report(10)?;

        let mut noise =
            |frame, wavelength: f32, gain| Noise::new(&mut context.chance, frame, wavelength * radius, gain);
        // Some coasts are smooth, and others all inlets and skerries.
        let wildness = noise(sketch, 1.8, 0.4).limited(3).field(sketch).folded(symmetry, 1.0);
        let mut ground = noise(frame, 0.5, *shape.raggedness).field(frame).folded(symmetry, 1.0);
        let mut height = noise(frame, 0.55, 0.62).ridged().field(frame).folded(symmetry, 1.0);
        context.report(35)?;
        let margin = MARGIN * (1.0 - crowding(context, shape));
        ground.update(|position, point, noise| {
            let wildness = wildness.at(point);
            let roughness = *shape.roughness * (1.0 + 0.6 * wildness);
            // Noise in height barely moves a steep shore, so shores are nudged sideways too.
            let nudge = Point::new(noise, height[position]) * (NUDGE * roughness * radius);
            bulk.at(point + nudge) + roughness * noise
                - edge_drop(frame, point, margin * (1.0 + 0.3 * (wildness - noise)))
        });
        let land = context.best(land_wanted(context, shape), |position| Some(ground[position]));
        context.report(45)?;

        let levels = land.iter().filter(|&(_, &is_land)| is_land).map(|(position, _)| ground[position]);
        let sea_level = levels.fold(1.0, f32::min);
        height.update(|position, point, noise| {
            let above_sea = ground[position] - sea_level;
            if !land[position] {
                return above_sea.clamp(-1.0, 0.0);
            }
            land_height(shape, crests.at(point), noise, wildness.at(point), above_sea)
        });
        Ok(Self { land, height })
    }
}

/// The coarser frame of the smooth fields, for landmasses of `radius`.
pub fn sketch(frame: Frame, radius: f32) -> Frame {
    frame.coarsened((2.0 * frame.tile).clamp(radius / SKETCH_SAMPLES.1, radius / SKETCH_SAMPLES.0))
}

/// The height of land where a range's `crest` is cut by ridged `noise`. Hill country rises with `wildness`.
pub fn land_height(shape: &Shape, crest: f32, noise: f32, wildness: f32, above_sea: f32) -> f32 {
    let spurs = *shape.spurs * noise * ease(crest * 2.5);
    let uplands = *shape.uplands * (noise + wildness).max(0.0) * (1.0 - ease(crest * 2.0));
    (crest + spurs + uplands) * mix(0.6, 1.0, ease(above_sea * 7.0)) + 0.1 * above_sea.min(0.5)
}

fn land_wanted(context: &GeneratorContext<'_>, shape: &Shape) -> f64 {
    match context.recipe.land {
        Some(percent) => context.tiles_in(percent.into()),
        None if context.terrains(true).is_empty() => context.tiles_in(100.0),
        None if context.terrains(false).is_empty() => 0.0,
        None => context.tiles_in(*shape.land).max(1.0),
    }
}

/// 0 up to the style's own share of land, and 1 where no sea is left.
fn crowding(context: &GeneratorContext<'_>, shape: &Shape) -> f32 {
    let extra = context.recipe.land.map_or(0.0, f32::from) - *shape.land;
    extra.max(0.0) / (100.0 - *shape.land).max(1.0)
}

/// The land's bulk and the ranges' crests, both bent by the same noise so that no disc stays round.
fn bent(context: &mut GeneratorContext<'_>, shape: &Shape, layout: &Layout, sketch: Frame) -> (Field, Field) {
    let symmetry = context.recipe.symmetry;
    let mut noise = |wavelength: f32, sign| {
        let noise = Noise::new(&mut context.chance, sketch, wavelength * layout.radius, 0.45);
        noise.limited(4).field(sketch).folded(symmetry, sign)
    };
    let (east, south) = (noise(2.0, symmetry.signs().x), noise(2.0, symmetry.signs().y));
    let gulfs = noise(1.3, 1.0);
    let bend = |field: Field| {
        let bent = Field::from_fn(sketch, |position, point| {
            field.at(point + Point::new(east[position], south[position]) * (*shape.warp * layout.radius))
        });
        // With two halves the bending itself is symmetric.
        if symmetry.copies() == 4 { bent.folded(symmetry, 1.0) } else { bent }
    };
    let crests = crests(layout, sketch);
    let mut bulk = bend(bulk(shape, layout, sketch, &crests, crowding(context, shape)));
    bulk.update(|position, _, bulk| bulk + *shape.gulfs * gulfs[position]);
    (bulk, bend(crests))
}

/// 1 along the highest crests, falling to 0 at the foot of each range.
pub fn crests(layout: &Layout, frame: Frame) -> Field {
    let mut field = Field::level(frame, 0.0);
    for &(disc, crest) in &layout.ranges {
        for (position, point) in frame.around(disc.centre, disc.radius) {
            let height = disc.depth(point) / disc.radius - (1.0 - crest);
            field[position] = field[position].max(height);
        }
    }
    field
}

/// Roughly the distance inland from the planned coast, in radii. It is negative at sea.
fn bulk(shape: &Shape, layout: &Layout, frame: Frame, crests: &Field, crowding: f32) -> Field {
    let (mut field, runner_up) = two_nearest_masses(layout, frame);
    field.update(|position, point, nearest| {
        let offset = point - frame.extent * 0.5;
        let outwards = Point::new(offset.x / frame.extent.x, offset.y / frame.extent.y).length() * 2.0;
        let bulk = nearest + *shape.gathering * (0.6 - outwards);
        // A range that runs out to sea goes on as a cape and a chain of islands.
        let bulk = mix(bulk, bulk.max(0.15), ease(crests[position] * 1.3) * *shape.chains);
        // A strait follows the line where two landmasses would meet, deep enough to stay as the sea falls.
        let gap = nearest - runner_up[position];
        let strait = (1.0 - ease(gap / (0.8 - 0.5 * crowding))) * (bulk + 0.6 + 2.5 * crowding).max(0.0);
        bulk - *shape.straits * strait
    });
    for &islet in &layout.islets {
        draw_towards(&mut field, frame, islet, |bulk| bulk.max(0.3));
    }
    for &lake in &layout.lakes {
        draw_towards(&mut field, frame, lake, |bulk| bulk.min(-0.35));
    }
    field
}

/// Gives the middle of `disc` a new level, with gentle slopes for the noise to make a shore of.
fn draw_towards(field: &mut Field, frame: Frame, disc: Disc, level: impl Fn(f32) -> f32) {
    let slopes = Disc { radius: 2.4 * disc.radius, ..disc };
    for (position, point) in frame.around(slopes.centre, slopes.radius) {
        let pull = ease(slopes.depth(point) / slopes.radius);
        field[position] = mix(field[position], level(field[position]), pull);
    }
}

/// How deep each sample lies in the landmass nearest to it, and in the next nearest, in radii.
fn two_nearest_masses(layout: &Layout, frame: Frame) -> (Field, Field) {
    let (mut first, mut second) = (Field::level(frame, -SHELF), Field::level(frame, -SHELF));
    for lobes in &layout.masses {
        let centre = lobes[0].centre;
        let reach =
            lobes.iter().map(|lobe| (lobe.centre - centre).length() + lobe.radius).fold(0.0, f32::max);
        for (position, point) in frame.around(centre, reach + SHELF * layout.radius) {
            let depth = lobes.iter().map(|lobe| lobe.depth(point)).fold(f32::MIN, f32::max) / layout.radius;
            second[position] = second[position].max(depth.min(first[position]));
            first[position] = first[position].max(depth);
        }
    }
    (first, second)
}

/// How far the ground sinks at `point` to keep the edges that do not wrap at sea, in a band as wide as `margin`.
fn edge_drop(frame: Frame, point: Point, margin: f32) -> f32 {
    let margin = margin.max(2.0 * frame.tile);
    let drop = |place: f32, extent: f32, wraps: bool| {
        if wraps || extent < SHORTEST_WITH_MARGIN * frame.tile {
            return 0.0;
        }
        let from_edge = place.min(extent - place) - 0.5 * frame.tile;
        let nearness = (1.0 - from_edge / margin).max(0.0);
        1.8 * nearness * nearness * nearness
    };
    drop(point.x, frame.extent.x, frame.wrap().x) + drop(point.y, frame.extent.y, frame.wrap().y)
}
