//! Rivers, which run from springs to the sea or into one another.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::climate::Climate;
use super::context::GeneratorContext;
use super::settings::{Figure, Likes};
use crate::base::{Chance, Problem};
use crate::grid::{Grid, Position, Topology};
use crate::world::{ResourceId, Rules, Tile};

/// The fewest tiles in a river or tributary.
const SHORTEST: usize = 4;

/// No spring is this near another river.
const SPRING_ROOM: usize = 2;

/// What it costs water to cross a tile: on the flat, on a crest, and at most by chance, which makes it wind.
const COST: (f32, f32, f32) = (2.0, 30.0, 16.0);

/// Lays each resource that `flows` over its share of the region's land, unless that has some already.
pub fn run(
    context: &mut GeneratorContext<'_>,
    climate: &Climate,
    tiles: &mut Grid<Tile>,
) -> Result<(), Problem> {
    let (rules, settings) = (context.rules, context.settings);
    for id in rules.resource_ids() {
        let deposit = settings.deposit(rules.resource(id));
        let is_drawn =
            |(position, tile): (Position, &Tile)| tile.has(id) && context.region.contains(position);
        if *deposit.flows > 0.0 && !tiles.iter().any(is_drawn) {
            let mut chance = context.fork();
            let drainage = Drainage::new(context, climate, tiles, &mut chance)?;
            let mut springs = springs(rules, climate, tiles, &deposit.likes, &mut chance);
            springs.retain(|&spring| context.region.contains(spring));
            lay(context, &drainage, &springs, id, deposit.flows, tiles);
        }
    }
    Ok(())
}

/// The passable tiles, the likeliest spring first.
fn springs(
    rules: &Rules,
    climate: &Climate,
    tiles: &Grid<Tile>,
    likes: &Likes,
    chance: &mut Chance,
) -> Vec<Position> {
    let land = tiles.iter().filter(|&(_, &tile)| is_open_land(rules, tile));
    let mut springs = Vec::from_iter(land.map(|(position, _)| {
        (climate.appeal(position, likes, |_| 0.0) + chance.fraction() as f32, position)
    }));
    springs.sort_by(|a, b| b.0.total_cmp(&a.0));
    springs.into_iter().map(|(_, position)| position).collect()
}

fn lay(
    context: &GeneratorContext<'_>,
    drainage: &Drainage,
    springs: &[Position],
    river: ResourceId,
    share: Figure,
    tiles: &mut Grid<Tile>,
) {
    let (size, topology, symmetry) = (tiles.size(), context.frame.topology, context.recipe.symmetry);
    let (wanted, mut laid) = ((springs.len() as f32 * *share / 100.0) as usize, 0);
    for &spring in springs {
        if laid >= wanted {
            break;
        } else if topology.within(spring, SPRING_ROOM).any(|near| tiles[near].has(river)) {
            continue;
        }
        let course = drainage.course(topology, spring, |next| tiles[next].has(river));
        // Beside its own mirror image, it would be two tiles wide.
        let touches_twin =
            |&at: &Position| symmetry.twins(size, at).any(|twin| topology.sides(at).any(|next| next == twin));
        let strays = course.iter().any(|&at| !context.region.contains(at));
        if course.len() < SHORTEST || strays || course.iter().any(touches_twin) {
            continue;
        }
        for position in course.into_iter().flat_map(|at| symmetry.twins(size, at).chain([at])) {
            laid += usize::from(!tiles[position].has(river));
            tiles[position] = tiles[position].with(river);
        }
    }
}

fn is_open_land(rules: &Rules, tile: Tile) -> bool {
    let terrain = rules.terrain_of(tile);
    terrain.is_passable() && !terrain.is_water()
}

/// For each tile, the cost of its cheapest way to water. Valleys are cheap.
struct Drainage(Grid<u32>);

impl Drainage {
    const CUT_OFF: u32 = u32::MAX;

    fn new(
        context: &GeneratorContext<'_>,
        climate: &Climate,
        tiles: &Grid<Tile>,
        chance: &mut Chance,
    ) -> Result<Self, Problem> {
        let (rules, size, topology) = (context.rules, tiles.size(), context.frame.topology);
        let mut costs =
            Grid::from_fn(size, |at| if rules.terrain_of(tiles[at]).is_water() { 0 } else { Self::CUT_OFF });
        let is_shore = |&at: &Position| costs[at] == 0 && topology.sides(at).any(|next| costs[next] != 0);
        let mut front = BinaryHeap::from_iter(size.positions().filter(is_shore).map(|at| Reverse((0, at))));
        while let Some(Reverse((cost, position))) = front.pop() {
            context.report(95)?;
            for next in topology.sides(position) {
                // The cost is the tile's own, so the first way to reach it is the cheapest.
                if costs[next] == Self::CUT_OFF && is_open_land(rules, tiles[next]) {
                    let height = climate.height(next).max(0.0);
                    costs[next] =
                        cost + (COST.0 + COST.1 * height + COST.2 * chance.fraction() as f32) as u32;
                    front.push(Reverse((costs[next], next)));
                }
            }
        }
        Ok(Self(costs))
    }

    /// The tiles from `spring` down to the first that is beside water or a river. None if there is no way.
    fn course(
        &self,
        topology: Topology,
        spring: Position,
        is_river: impl Fn(Position) -> bool,
    ) -> Vec<Position> {
        let Self(costs) = self;
        let downstream = |&at: &Position| {
            let lowest = topology.sides(at).min_by_key(|&next| costs[next])?;
            (costs[lowest] > 0 && !topology.sides(at).any(&is_river)).then_some(lowest)
        };
        std::iter::successors((costs[spring] != Self::CUT_OFF).then_some(spring), downstream).collect()
    }
}
