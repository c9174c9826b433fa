//! Where ruins lie. Every start has as many, as far from it, and nearer to it than to any other.

use rustc_hash::{FxHashMap, FxHashSet};

use super::board::{Board, Ground};
use super::geometry::Cell;
use crate::base::Chance;

/// A wreck at sea is taken only if the land is at least this many steps off the wanted distance.
const SEA_HANDICAP: usize = 3;

/// Ruins under a start, or under its escort, would be no reason to explore.
const LEAST_STEPS: usize = 2;

/// For each start, the tiles that are nearer to it than to any other, with the steps to them.
#[derive(Debug)]
pub struct RuinSites(Vec<Vec<(Cell, usize)>>);

impl RuinSites {
    pub fn of(board: &Board) -> Self {
        let farthest = board.config.ruins.steps.iter().copied().max().unwrap_or(0);
        let starts = board.map.markers().starts.iter();
        let mut reached =
            Vec::from_iter(starts.map(|start| walk(board, board.cell(start.position), farthest)));
        // For each tile, the fewest steps from a start, and whether only one start is that near.
        let mut nearest = FxHashMap::<Cell, (usize, bool)>::default();
        for &(cell, steps) in reached.iter().flatten() {
            let known = nearest.entry(cell).or_insert((usize::MAX, true));
            if steps <= known.0 {
                *known = (steps, steps < known.0);
            }
        }
        for tiles in &mut reached {
            tiles.retain(|&(cell, steps)| steps >= LEAST_STEPS && nearest[&cell] == (steps, true));
        }
        Self(reached)
    }

    /// The ruins of one game. If a start has too little room for its share, all get as few.
    pub fn draw(&self, board: &Board, is_free: impl Fn(Cell) -> bool, chance: &mut Chance) -> Vec<Cell> {
        let mut ruins = Vec::new();
        for &wanted in &board.config.ruins.steps {
            let misfit = |&(cell, steps): &(Cell, usize)| {
                steps.abs_diff(wanted) + if board.ground[cell] == Ground::Sea { SEA_HANDICAP } else { 0 }
            };
            let round = self.0.iter().map(|tiles| {
                let open = tiles.iter().filter(|&&(cell, _)| is_free(cell) && !ruins.contains(&cell));
                let least = open.clone().map(misfit).min()?;
                chance.pick(&Vec::from_iter(open.filter(|tile| misfit(tile) == least))).map(|tile| tile.0)
            });
            let Some(round) = round.collect::<Option<Vec<Cell>>>() else { break };
            ruins.extend(round);
        }
        ruins
    }
}

/// The land and sea within `farthest` steps of `start`, the nearest first.
fn walk(board: &Board, start: Cell, farthest: usize) -> Vec<(Cell, usize)> {
    let (mut reached, mut seen) = (vec![(start, 0)], FxHashSet::from_iter([start]));
    let mut next = 0;
    while let Some(&(cell, steps)) = reached.get(next).filter(|&&(_, steps)| steps < farthest) {
        let open = board.grid.beside(cell).filter(|&cell| board.ground[cell] != Ground::Barrier);
        reached.extend(open.filter(|&cell| seen.insert(cell)).map(|cell| (cell, steps + 1)));
        next += 1;
    }
    reached
}
