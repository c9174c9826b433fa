//! Evening out the room of a new world's starts: the poorest gains coast, and the richest loses as much.

use crate::analysis::starts::{Measure, Reached, Standings, Walk, weight};
use crate::base::{Cancelled, Chance, Progress};
use crate::generator::Symmetry;
use crate::generator::settings::Settings;
use crate::grid::{Area, Position};
use crate::world::{Map, Tile};

const ROUNDS_PER_START: usize = 40;

/// A coast moves by a few tiles at a time, so that it keeps a natural shape.
const MOST_TILES_A_ROUND: usize = 12;

/// No tile this near a start sinks, and none farther than that is worth moving.
const STEPS: (u32, u32) = (3, 40);

/// Moves coasts and opens passes until room has `fairness`. The amount of water stays the same.
pub fn even_out(
    map: &mut Map,
    fairness: f64,
    symmetry: Symmetry,
    settings: &Settings,
    chance: &mut Chance,
    progress: &Progress,
) -> Result<(), Cancelled> {
    let (starts, mut world, mut best) = (map.markers().start_positions(), map.clone(), f64::MIN);
    let river_bits = settings.flowing(map.rules());
    let rounds = ROUNDS_PER_START * starts.len();
    for round in 0..rounds {
        progress.report(round, rounds)?;
        let mut walk = Walk::new(&world);
        walk.spread(&starts, u32::MAX);
        let standings = Standings::after(&walk, &world);
        let room = standings.fairness(Measure::Room).unwrap_or(0.0);
        let score = room - f64::from(standings.is_crowded());
        if score > best {
            best = score;
            map.clone_from(&world);
        }
        let Some([poor, rich]) = standings.extremes(Measure::Room).filter(|_| room < fairness) else { break };

        let gap = standings.starts[rich].room - standings.starts[poor].room;
        let count = ((gap / 4.0) as usize).clamp(1, MOST_TILES_A_ROUND);
        // Land in front of a river's mouth would dam it.
        let is_mouth =
            |at| world.size().neighbours(at).any(|next| world[next].resource_bits() & river_bits != 0);
        let mut raised =
            swaps(&world, &walk, poor, chance, |tile| !tile.is_passable && !is_mouth(tile.position));
        let mut sunk = swaps(&world, &walk, rich, chance, |tile| tile.is_passable && tile.steps > STEPS.0);
        raised.truncate(count);
        let at_sea = |&(position, _): &(Position, Tile)| is_water(&world, position);
        sunk.truncate(raised.iter().filter(|swap| at_sea(swap)).count());
        for (position, tile) in raised.into_iter().chain(sunk) {
            for position in symmetry.twins(map.size(), position).chain([position]) {
                if !starts.contains(&position) {
                    world.row_mut(position.row)[position.column] = tile;
                }
            }
        }
    }
    Ok(())
}

fn is_water(map: &Map, position: Position) -> bool {
    map.rules().terrain_of(map[position]).is_water()
}

/// The `wanted` tiles of `owner`, each with the neighbouring terrain that it would take, the likeliest first.
///
/// Impassable ground takes a passable terrain, and passable ground takes water. Bays fill and capes go first.
fn swaps(
    map: &Map,
    walk: &Walk,
    owner: usize,
    chance: &mut Chance,
    wanted: impl Fn(&Reached) -> bool,
) -> Vec<(Position, Tile)> {
    let mut swaps = Vec::new();
    let near = walk.reached().take_while(|tile| tile.steps <= STEPS.1);
    for tile in near.filter(|tile| tile.owner == Some(owner) && wanted(tile)) {
        let is_model =
            |&other: &Position| if tile.is_passable { is_water(map, other) } else { map.is_passable(other) };
        let Some(model) = map.size().neighbours(tile.position).find(is_model) else { continue };
        let around = Area::around(tile.position, 1, map.size());
        let models = around.positions().filter(is_model).count() as f64;
        let is_peak = !tile.is_passable && !is_water(map, tile.position);
        let is_on_edge = around.size.cells() < 9;
        let score = models + 5.0 * weight(tile.steps) + 1.5 * chance.fraction()
            - 3.0 * f64::from(is_peak)
            - 5.0 * f64::from(is_on_edge);
        swaps.push((score, tile.position, Tile::new(map[model].terrain())));
    }
    swaps.sort_by(|a, b| b.0.total_cmp(&a.0));
    swaps.into_iter().map(|(_, position, tile)| (position, tile)).collect()
}
