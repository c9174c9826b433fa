//! The `random` style, which has the odds of the format's official test generator.

use super::context::GeneratorContext;
use crate::base::{Chance, Problem};
use crate::grid::Grid;
use crate::world::{ResourceId, Terrain, TerrainId, Tile};

/// Any terrain anywhere, and a fixed chance of each further resource. A share that is asked for is met.
pub fn tiles(context: &mut GeneratorContext<'_>) -> Result<Grid<Tile>, Problem> {
    context.vary(context.recipe.variant.into());
    let (recipe, size, further) =
        (context.recipe, context.frame.size, f64::from(*context.settings.random_further));
    let land = recipe.land.map(|percent| any_tiles(context, percent));
    let holders = recipe.resources.map(|percent| any_tiles(context, percent));
    context.report(40)?;

    let (rules, settings) = (context.rules, context.settings);
    let (at_sea, on_land) = (context.terrains(true), context.terrains(false));
    let mut everywhere = [at_sea.as_slice(), &on_land].concat();
    everywhere.sort();
    let allowed_on = |terrain: &Terrain| {
        let belongs = |&id: &ResourceId| settings.deposit(rules.resource(id)).weight_on(terrain) > 0.0;
        Vec::from_iter(rules.resource_ids().filter(|id| !settings.strict || belongs(id)))
    };
    let allowed = Vec::from_iter(rules.terrains().iter().map(allowed_on));
    let mut tiles = Grid::filled(size, Tile::new(TerrainId::default()));
    for position in recipe.symmetry.originals(size) {
        let chance = &mut context.chance;
        let terrains =
            land.as_ref().map_or(&everywhere, |land| if land[position] { &on_land } else { &at_sea });
        let mut tile = Tile::new(chance.pick(terrains).copied().unwrap_or_default());
        let mut more = holders.as_ref().map_or_else(|| chance.happens(further), |holders| holders[position]);
        while more && let Some(resource) = another(tile, &allowed[tile.terrain().index()], chance) {
            tile = tile.with(resource);
            more = chance.happens(further) && !settings.strict;
        }
        tiles[position] = tile;
    }
    recipe.symmetry.complete(&mut tiles);
    Ok(tiles)
}

fn any_tiles(context: &mut GeneratorContext<'_>, percent: u8) -> Grid<bool> {
    let mut chance = context.fork();
    context.best(context.tiles_in(percent.into()), |_| Some(chance.fraction() as f32))
}

/// Any of the resources that `tile` lacks.
fn another(tile: Tile, resources: &[ResourceId], chance: &mut Chance) -> Option<ResourceId> {
    let mut lacking = resources.iter().copied().filter(|&resource| !tile.has(resource));
    lacking.nth(chance.below(resources.len() - tile.resource_count()))
}
