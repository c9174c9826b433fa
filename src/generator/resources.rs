//! Putting resources where they belong.

use super::climate::Climate;
use super::context::GeneratorContext;
use super::field::Field;
use super::noise::Noise;
use super::settings::{Deposit, Settings};
use crate::base::{Chance, Problem};
use crate::grid::{Grid, Position, Topology};
use crate::world::{ResourceId, Tile};

/// The size of a resource's patches, in radii, and at least and at most in tiles.
const PATCH: (f32, f32, f32) = (0.4, 8.0, 48.0);

/// The share of its weight that a resource keeps outside its patches, and far out at sea.
const STRAY: f32 = 0.02;

/// Gives resources to the recipe's share of the tiles.
pub fn scatter(
    context: &mut GeneratorContext<'_>,
    climate: &Climate,
    tiles: &mut Grid<Tile>,
) -> Result<(), Problem> {
    let kinds: Vec<Kind<'_>> =
        context.rules.resource_ids().map(|id| Kind::new(context, climate, id)).collect();
    let (followers, leaders): (Vec<_>, Vec<_>) = kinds.into_iter().partition(|kind| kind.sources != 0);
    let (mut chance, symmetry) = (context.fork(), context.recipe.symmetry);

    let richness = Field::from_fn(context.frame, |position, _| {
        leaders.iter().map(|kind| kind.weight(climate, position, tiles[position])).sum()
    });
    // Weight over a uniform draw: a tile's chance to be among the best is in proportion to its weight.
    let holders = context.best(holders_wanted(context, tiles), |position| {
        let score = (richness[position] + 1e-9) / (1.0 - chance.fraction()) as f32;
        context.region.contains(position).then_some(score)
    });
    context.report(92)?;

    let mut weights = Vec::new();
    for position in symmetry.originals(tiles.size()).filter(|&position| holders[position]) {
        weights.clear();
        weights.extend(leaders.iter().map(|kind| (kind.id, kind.weight(climate, position, tiles[position]))));
        tiles[position] = stocked(tiles[position], &weights, context.settings, &mut chance);
    }
    symmetry.complete(tiles);
    for follower in followers {
        for position in symmetry.originals(tiles.size()).filter(|&position| holders[position]) {
            follower.follow(tiles, context.frame.topology, position, &mut chance);
        }
        symmetry.complete(tiles);
    }
    Ok(())
}

fn holders_wanted(context: &GeneratorContext<'_>, tiles: &Grid<Tile>) -> f64 {
    if let Some(percent) = context.recipe.resources {
        return context.tiles_in(percent.into());
    }
    let ours = || tiles.iter().filter(|&(position, _)| context.region.contains(position));
    let sea = ours().filter(|&(_, &tile)| context.rules.terrain_of(tile).is_water()).count();
    let (land, usual) = (ours().count() - sea, &context.settings.plenty);
    (land as f64 * f64::from(*usual.land) + sea as f64 * f64::from(*usual.sea)) / 100.0
}

/// `tile` with one resource drawn by weight, and by the chance `further` each of some more draws.
fn stocked(mut tile: Tile, weights: &[(ResourceId, f32)], settings: &Settings, chance: &mut Chance) -> Tile {
    let total: f32 = weights.iter().map(|&(_, weight)| weight).sum();
    for _ in weights {
        let mut left = total * chance.fraction() as f32;
        let drawn = weights.iter().find(|&&(_, weight)| {
            left -= weight;
            left < 0.0
        });
        if settings.strict {
            return drawn.map_or(tile, |&(id, _)| tile.with(id));
        }
        // If no resource suits the tile but more are wanted, any resource may go there.
        tile = drawn.or_else(|| chance.pick(weights)).map_or(tile, |&(id, _)| tile.with(id));
        if !chance.happens((*settings.further).into()) {
            break;
        }
    }
    tile
}

/// A resource of the rule set, with its settings looked up.
struct Kind<'a> {
    id: ResourceId,
    deposit: &'a Deposit,
    /// For each terrain, its weight there and whether that is water.
    terrains: Vec<(f32, bool)>,
    /// The bits of the resources that it is only found beside. 0 if it stands alone.
    sources: u32,
    patches: Field,
}

impl<'a> Kind<'a> {
    fn new(context: &mut GeneratorContext<'a>, climate: &Climate, id: ResourceId) -> Self {
        let (rules, settings) = (context.rules, context.settings);
        let deposit = settings.deposit(rules.resource(id));
        let terrains =
            rules.terrains().iter().map(|terrain| (deposit.weight_on(terrain), terrain.is_water()));
        let sources = deposit.near.iter().filter_map(|code| rules.find_resource(&code.to_lowercase()));
        let sources = sources.filter(|&source| settings.deposit(rules.resource(source)).near.is_empty());
        let wavelength =
            (PATCH.0 * climate.radius).clamp(PATCH.1 * context.frame.tile, PATCH.2 * context.frame.tile);
        Self {
            id,
            deposit,
            terrains: terrains.collect(),
            sources: sources.fold(0, |bits, source| bits | 1 << source.0),
            patches: Noise::new(&mut context.chance, context.frame, wavelength, 0.5)
                .limited(2)
                .sparse_field(context.frame),
        }
    }

    /// How likely it is on `tile`, against other resources and other tiles.
    fn weight(&self, climate: &Climate, position: Position, tile: Tile) -> f32 {
        let (weight, water) = self.terrains[tile.terrain().index()];
        let shallows = if water { climate.coast(position) } else { 1.0 };
        if weight * shallows < 1e-3 {
            return weight * STRAY * STRAY;
        }
        let appeal =
            (0.5 + climate.appeal(position, &self.deposit.likes, |point| self.patches.at(point))).max(0.0);
        weight * shallows * (STRAY + appeal * appeal * appeal)
    }

    /// May appear at `position`, the likelier the more sources are around. It drives out all else but them.
    fn follow(&self, tiles: &mut Grid<Tile>, topology: Topology, position: Position, chance: &mut Chance) {
        let around = topology.touching(position).chain([position]);
        let most = topology.tiling().steps(position.into(), true).count() + 1;
        let sources = around.filter(|&near| tiles[near].resource_bits() & self.sources != 0).count();
        let tile = tiles[position];
        let (weight, _) = self.terrains[tile.terrain().index()];
        if chance.happens(f64::from(weight) * sources as f64 / most as f64) {
            tiles[position] =
                Tile::from_parts(tile.terrain(), tile.resource_bits() & self.sources).with(self.id);
        }
    }
}
