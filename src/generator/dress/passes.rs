//! Cutting passes, so that new ranges shut nobody in.

use std::collections::VecDeque;

use crate::generator::context::GeneratorContext;
use crate::generator::terrains;
use crate::grid::{Grid, Position, Topology};
use crate::world::{TerrainId, Tile};

/// Makes `starts` passable, and joins all the passable land that only the region's impassable land parts.
pub fn open(context: &GeneratorContext<'_>, starts: &[Position], tiles: &mut Grid<Tile>) {
    let Some(pass) = pass_terrain(context) else { return };
    let (rules, size) = (context.rules, tiles.size());
    let mut ground = Grid::from_fn(size, |at| match rules.terrain_of(tiles[at]) {
        terrain if terrain.is_water() => Ground::Closed,
        terrain if terrain.is_passable() => Ground::Open,
        _ if context.region.contains(at) => Ground::Range,
        _ => Ground::Closed,
    });
    let with_twins = |position| context.recipe.symmetry.twins(size, position).chain([position]);
    for start in starts.iter().copied().flat_map(with_twins) {
        if ground[start] == Ground::Range {
            (ground[start], tiles[start]) = (Ground::Open, Tile::new(pass));
        }
    }
    let (topology, diagonals) = (context.frame.topology, rules.diagonals());
    let mut search =
        Search { topology, diagonals, ground, came_from: Grid::filled(size, None), edge: VecDeque::new() };
    for position in size.positions() {
        search.join_from(position, |cut| with_twins(cut).for_each(|at| tiles[at] = Tile::new(pass)));
    }
}

/// The passable land that likes height most, such as foothills. Of equals, the commonest.
fn pass_terrain(context: &GeneratorContext<'_>) -> Option<TerrainId> {
    let passable = terrains::claims(context.rules, context.settings, false)
        .into_iter()
        .filter(|&(id, _)| context.rules.terrain(id).is_passable());
    passable.max_by(|a, b| a.1.likes.height.total_cmp(&b.1.likes.height)).map(|(id, _)| id)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ground {
    Closed,
    /// Impassable, but a pass may be cut.
    Range,
    /// Passable, and not yet reached.
    Open,
    Joined,
}

/// A search that spreads over all open ground before it goes one tile deeper into the ranges.
struct Search {
    topology: Topology,
    diagonals: bool,
    ground: Grid<Ground>,
    /// Which of its steps leads back from each tile of a range that has been reached.
    came_from: Grid<Option<u8>>,
    /// The tiles of ranges to go on from, the shallowest first.
    edge: VecDeque<Position>,
}

impl Search {
    fn steps(&self, from: Position) -> impl Iterator<Item = Position> + use<> {
        self.topology.steps(from, self.diagonals)
    }

    /// Joins to `first` all that can be, and tells `cut` each tile of the passes.
    fn join_from(&mut self, first: Position, mut cut: impl FnMut(Position)) {
        if self.ground[first] != Ground::Open {
            return;
        }
        self.spread(first);
        while let Some(position) = self.edge.pop_front() {
            self.reach_ranges_beside(position);
            for beyond in self.steps(position) {
                if self.ground[beyond] == Ground::Open {
                    self.cut_back_from(position, &mut cut);
                    self.spread(beyond);
                }
            }
        }
    }

    /// Joins the open ground that `first` is part of.
    fn spread(&mut self, first: Position) {
        self.ground[first] = Ground::Joined;
        let mut left = vec![first];
        while let Some(position) = left.pop() {
            self.reach_ranges_beside(position);
            for next in self.steps(position) {
                if self.ground[next] == Ground::Open {
                    self.ground[next] = Ground::Joined;
                    left.push(next);
                }
            }
        }
    }

    fn reach_ranges_beside(&mut self, position: Position) {
        for next in self.steps(position) {
            if self.ground[next] == Ground::Range && self.came_from[next].is_none() {
                self.came_from[next] =
                    self.steps(next).position(|back| back == position).map(|back| back as u8);
                self.edge.push_back(next);
            }
        }
    }

    fn cut_back_from(&mut self, last: Position, cut: &mut impl FnMut(Position)) {
        let mut next = Some(last);
        while let Some(position) = next.filter(|&position| self.ground[position] == Ground::Range) {
            self.ground[position] = Ground::Joined;
            cut(position);
            next = self.came_from[position].and_then(|back| self.steps(position).nth(back.into()));
        }
    }
}
