//! Sharing out the land and the sea among the terrains.

use std::collections::VecDeque;
use std::mem;

use super::climate::Climate;
use super::context::GeneratorContext;
use super::field::Field;
use super::noise::Noise;
use super::portions::Portions;
use super::settings::{Habitat, Settings};
use crate::base::Problem;
use crate::grid::{Grid, Position, Topology};
use crate::world::{Rules, TerrainId, Tile};

/// The size of a terrain's patches, in radii and at most in tiles.
const PATCH: (f32, f32) = (0.7, 45.0);

/// The appeal that a tile gains by touching a terrain named under `near`.
const FRINGE: f32 = 0.4;

/// Gives every tile its terrain.
pub fn cover(
    context: &mut GeneratorContext<'_>,
    land: &Grid<bool>,
    climate: &Climate,
) -> Result<Grid<Tile>, Problem> {
    let mut tiles = Grid::filled(land.size(), Tile::new(TerrainId::default()));
    for water in [false, true] {
        share_out(context, land, water, climate, &mut tiles)?;
    }
    Ok(tiles)
}

/// Covers the region's sea or its land. Each terrain in turn takes its share of the free tiles that suit it best.
pub fn share_out(
    context: &mut GeneratorContext<'_>,
    land: &Grid<bool>,
    water: bool,
    climate: &Climate,
    tiles: &mut Grid<Tile>,
) -> Result<(), Problem> {
    let (mut claims, region) = (claims(context.rules, context.settings, water), context.region);
    let portions = if water {
        Portions::usual(&claims)
    } else {
        Portions::of_land(&claims, context.recipe, context.rules)?
    };
    let Some((commonest, _)) = claims.pop() else { return Ok(()) };
    let is_ours = |position| land[position] != water && region.contains(position);
    let area = paint(tiles, land.size().positions().map(is_ours), commonest);
    for &(terrain, habitat) in claims.iter().filter(|(_, habitat)| *habitat.share > 0.0) {
        let is_free = |position| is_ours(position) && tiles[position].terrain() == commonest;
        let appeal = appeal(context, climate, habitat, tiles, is_free);
        let wanted = portions.tiles(terrain, habitat, area);
        let taken = context.best(wanted, |position| is_free(position).then(|| appeal[position]));
        paint(tiles, taken.cells().iter().copied(), terrain);
        context.report(70)?;
    }
    for (terrain, habitat) in claims.into_iter().filter(|(_, habitat)| water && habitat.pools > 0) {
        let pools = pools(land, context.frame.topology, habitat.pools.into());
        paint(tiles, pools.iter().map(|(position, &is_pool)| is_pool && is_ours(position)), terrain);
    }
    Ok(())
}

/// Gives `terrain` to the tiles that are `marked`, and counts them.
fn paint(tiles: &mut Grid<Tile>, marked: impl Iterator<Item = bool>, terrain: TerrainId) -> usize {
    let tiles = tiles.cells_mut().iter_mut().zip(marked).filter(|&(_, marked)| marked);
    tiles.map(|(tile, _)| *tile = Tile::new(terrain)).count()
}

/// The bodies of water that have at most `largest` tiles, and none on an edge that does not wrap.
fn pools(land: &Grid<bool>, topology: Topology, largest: usize) -> Grid<bool> {
    let size = land.size();
    let (mut seen, mut pools) = (land.clone(), Grid::filled(size, false));
    for first in size.positions() {
        let (mut body, mut is_pool, mut front) = (Vec::new(), true, VecDeque::new());
        if !mem::replace(&mut seen[first], true) {
            front.push_back(first);
        }
        while let Some(position) = front.pop_front() {
            // Water joins at corners too, as ships sail.
            let around = topology.touching(position);
            is_pool = is_pool
                && around.clone().count() == topology.tiling().steps(position.into(), true).count()
                && body.len() < largest;
            if is_pool {
                body.push(position);
            }
            front.extend(around.filter(|&next| !mem::replace(&mut seen[next], true)));
        }
        for position in body {
            pools[position] = is_pool;
        }
    }
    pools
}

/// How well each free tile suits `habitat`.
fn appeal(
    context: &mut GeneratorContext<'_>,
    climate: &Climate,
    habitat: &Habitat,
    tiles: &Grid<Tile>,
    is_free: impl Fn(Position) -> bool + Sync,
) -> Field {
    let wavelength = (PATCH.0 * climate.radius).min(PATCH.1 * context.frame.tile);
    let patches = Noise::new(&mut context.chance, context.frame, wavelength, 0.7).limited(4);
    let near = Vec::from_iter(
        habitat.near.iter().filter_map(|code| context.rules.find_terrain(&code.to_lowercase())),
    );
    Field::from_fn(context.frame, |position, _| {
        if !is_free(position) {
            return 0.0;
        }
        let mut neighbours = context.frame.topology.sides(position);
        let is_near = !near.is_empty() && neighbours.any(|next| near.contains(&tiles[next].terrain()));
        climate.appeal(position, &habitat.likes, |point| patches.at(point)) + FRINGE * f32::from(is_near)
    })
}

/// The terrains of the sea or of the land in the order in which they choose. The commonest is last.
pub fn claims<'a>(rules: &Rules, settings: &'a Settings, water: bool) -> Vec<(TerrainId, &'a Habitat)> {
    let terrains = rules.terrain_ids().filter(|&id| rules.terrain(id).is_water() == water);
    let mut claims: Vec<_> = terrains.map(|id| (id, settings.habitat(rules.terrain(id)))).collect();
    claims.sort_by_key(|&(_, (turn, _))| turn);
    let mut claims: Vec<_> = claims.into_iter().map(|(id, (_, habitat))| (id, habitat)).collect();
    let by_share = |&a: &usize, &b: &usize| claims[a].1.share.total_cmp(&claims[b].1.share);
    if let Some(commonest) = (0..claims.len()).rev().max_by(by_share) {
        claims[commonest..].rotate_left(1);
    }
    claims
}
