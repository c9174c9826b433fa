//! Shaping a new world round its starts: nobody is left alone, and the poorest gains the coast that the richest loses.

use pathfinding::prelude::dijkstra;

use super::placing::land_masses;
use crate::analysis::starts::{Measure, Reached, Standings, Walk, weight};
use crate::base::{Cancelled, Chance, Progress};
use crate::generator::{Belonging, Symmetry};
use crate::grid::Position;
use crate::world::{Map, Tile};

const ROUNDS_PER_START: usize = 25;

/// Coasts move until the least room is this share of the most.
const EVEN_ENOUGH: f64 = 0.75;

/// A coast moves by a few tiles at a time, so that it keeps a natural shape.
const MOST_TILES_A_ROUND: usize = 12;

/// No tile this near a start sinks, and none farther than that is worth moving.
const STEPS: (u32, u32) = (3, 24);

/// Joins lone starts to the others, unless all are alone, and then evens out their room.
pub fn even_out(
    map: &mut Map,
    belonging: &Belonging,
    chance: &mut Chance,
    progress: &Progress,
) -> Result<(), Cancelled> {
    let symmetry = Symmetry::of(map);
    join_the_lone(map, symmetry, chance);
    let (starts, mut world, mut best) = (map.markers().start_positions(), map.clone(), f64::MIN);
    for _ in 0..ROUNDS_PER_START * starts.len() {
        if progress.is_cancelled() {
            return Err(Cancelled);
        }
        let mut walk = Walk::new(&world);
        walk.spread(&starts, u32::MAX);
        let standings = Standings::after(&walk, &world);
        let room = standings.evenness(Measure::Room).unwrap_or(0.0);
        let merit = room - f64::from(standings.is_crowded()) - 2.0 * f64::from(standings.leaves_some_alone());
        if merit > best {
            best = merit;
            map.clone_from(&world);
        }
        let Some([poor, rich]) = standings.extremes(Measure::Room).filter(|_| room < EVEN_ENOUGH) else {
            break;
        };

        let gap = standings.starts[rich].room - standings.starts[poor].room;
        let count = ((gap / 4.0) as usize).clamp(1, MOST_TILES_A_ROUND);
        // Land in front of a river's mouth would dam it.
        let is_mouth = |at| world.topology().sides(at).any(|next| belonging.has_river(world[next]));
        let mut raised =
            swaps(&world, &walk, poor, chance, |tile| !tile.is_passable && !is_mouth(tile.position));
        let mut sunk = swaps(&world, &walk, rich, chance, |tile| tile.is_passable && tile.steps > STEPS.0);
        raised.truncate(count);
        sunk.truncate(raised.iter().filter(|&&(position, _)| is_water(&world, position)).count());
        raised.into_iter().chain(sunk).for_each(|(position, tile)| set(&mut world, symmetry, position, tile));
    }
    Ok(())
}

/// Raises the shortest way from each lone start to the land of another, unless all are alone.
fn join_the_lone(map: &mut Map, symmetry: Symmetry, chance: &mut Chance) {
    let (starts, topology) = (map.markers().start_positions(), map.topology());
    for _ in &starts {
        let masses = land_masses(map);
        let is_alone =
            |start: &Position| starts.iter().filter(|&&other| masses[other] == masses[*start]).count() == 1;
        let Some(&lone) =
            starts.iter().find(|start| is_alone(start)).filter(|_| !starts.iter().all(is_alone))
        else {
            return;
        };
        // The way wanders a little, as an isthmus does.
        let salt = chance.bits();
        let cost = |at: Position| {
            if masses[at] > 0 {
                0
            } else {
                8 + (Chance::new(salt ^ topology.size().index(at) as u64).bits() & 7)
            }
        };
        let is_theirs = |at: &Position| {
            masses[*at] != masses[lone] && starts.iter().any(|&other| masses[other] == masses[*at])
        };
        let Some((way, _)) =
            dijkstra(&lone, |&at| topology.sides(at).map(|next| (next, cost(next))), is_theirs)
        else {
            return;
        };
        let mut ground = Tile::new(map[lone].terrain());
        for position in way {
            if masses[position] > 0 {
                ground = Tile::new(map[position].terrain());
                continue;
            }
            let shoulders = Vec::from_iter(
                topology.sides(position).filter(|&side| is_water(map, side) && chance.happens(0.4)),
            );
            shoulders.into_iter().chain([position]).for_each(|position| set(map, symmetry, position, ground));
        }
    }
}

/// Puts `tile` at `position` and its twins, but never under a start.
fn set(map: &mut Map, symmetry: Symmetry, position: Position, tile: Tile) {
    let twins = Vec::from_iter(symmetry.twins(map.size(), position).chain([position]));
    if !map.markers().starts.iter().any(|start| twins.contains(&start.position)) {
        twins.into_iter().for_each(|twin| map.row_mut(twin.row)[twin.column] = tile);
    }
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
    let (mut swaps, topology) = (Vec::new(), map.topology());
    let near = walk.reached().take_while(|tile| tile.steps <= STEPS.1);
    for tile in near.filter(|tile| tile.owner == Some(owner) && wanted(tile)) {
        let is_model =
            |&other: &Position| if tile.is_passable { is_water(map, other) } else { map.is_passable(other) };
        let Some(model) = topology.sides(tile.position).find(is_model) else { continue };
        let models = topology.touching(tile.position).filter(is_model).count() as f64;
        let is_peak = !tile.is_passable && !is_water(map, tile.position);
        let is_on_edge =
            topology.tiling().sides(tile.position.into()).any(|cell| topology.wrapped(cell).is_none());
        let score = models + 5.0 * weight(tile.steps) + 1.5 * chance.fraction()
            - 3.0 * f64::from(is_peak)
            - 5.0 * f64::from(is_on_edge);
        swaps.push((score, tile.position, Tile::new(map[model].terrain())));
    }
    swaps.sort_by(|a, b| b.0.total_cmp(&a.0));
    swaps.into_iter().map(|(_, position, tile)| (position, tile)).collect()
}
