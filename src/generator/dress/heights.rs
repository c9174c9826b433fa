//! The height of each tile of a drawn map: about 0 in the lowlands, 1 on the crests, and down to -1 at sea.

use crate::generator::context::GeneratorContext;
use crate::generator::field::Field;
use crate::generator::layout::Layout;
use crate::generator::noise::Noise;
use crate::generator::point::Point;
use crate::generator::relief;
use crate::grid::Grid;
use crate::world::{Terrain, Tile};

/// How far from the shore the ground levels out, in radii.
const SLOPE: f32 = 0.35;

/// Heights that came with the map, made a little uneven so that no plateau is shared out row by row.
pub fn given(context: &mut GeneratorContext<'_>, heights: &Grid<f32>) -> Field {
    let frame = context.frame;
    let mut field = Noise::new(&mut context.chance, frame, 12.0 * frame.tile, 0.6).field(frame);
    field.update(|position, _, noise| heights[position] + 0.002 * noise);
    field
}

/// New relief: the ranges of `layout`, bent and roughened as in a generated world.
pub fn of_ranges(context: &mut GeneratorContext<'_>, land: &Grid<bool>, layout: &Layout) -> Field {
    let (frame, radius, shape) = (context.frame, layout.radius, &context.settings.continents);
    let sketch = relief::sketch(frame, radius);
    let mut noise =
        |frame, wavelength: f32, gain| Noise::new(&mut context.chance, frame, wavelength * radius, gain);
    let [east, south, wildness] =
        [2.0, 2.0, 1.8].map(|wavelength| noise(sketch, wavelength, 0.45).limited(4).field(sketch));
    let mut height = noise(frame, 0.55, 0.62).ridged().field(frame);
    let crests = relief::crests(layout, sketch);
    let land_nearby = Field::from_fn(frame, |position, _| f32::from(land[position])).blurred(SLOPE * radius);
    height.update(|position, point, noise| {
        let above_sea = land_nearby[position] - 0.5;
        if !land[position] {
            return (2.0 * above_sea).min(0.0);
        }
        let bent = point + Point::new(east.at(point), south.at(point)) * (*shape.warp * radius);
        relief::land_height(shape, crests.at(bent), noise, wildness.at(point), 0.5 * above_sea.max(0.0))
    });
    height
}

/// The relief that the terrains suggest: high where they like height, and highest where they are impassable too.
pub fn of_terrains(context: &GeneratorContext<'_>, tiles: &Grid<Tile>) -> Field {
    let height = |terrain: &Terrain| match *context.settings.habitat(terrain).1.likes.height > 0.0 {
        _ if terrain.is_water() => -0.5,
        false => 0.0,
        true if terrain.is_passable() => 0.5,
        true => 1.0,
    };
    let heights = Vec::from_iter(context.rules.terrains().iter().map(height));
    Field::from_fn(context.frame, |position, _| heights[tiles[position].terrain().index()])
}
