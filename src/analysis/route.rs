//! The shortest way on foot between two tiles.

use std::collections::VecDeque;

use crate::base::{Cancelled, Progress};
use crate::grid::{Grid, Position};
use crate::world::Map;

/// The tiles of a shortest walk over passable land, with both ends, if there is one.
pub fn route(
    map: &Map,
    from: Position,
    to: Position,
    progress: &Progress,
) -> Result<Option<Vec<Position>>, Cancelled> {
    if !map.is_passable(from) || !map.is_passable(to) {
        return Ok(None);
    }
    let (topology, diagonals) = (map.topology(), map.rules().diagonals());
    // Neighbours differ by one step at most, so a count that goes 1, 2, 3, 1 shows the way back. 0 is unreached.
    let mut rings = Grid::filled(map.size(), 0_u8);
    let after = |ring: u8| ring % 3 + 1;
    rings[to] = 1;
    let (mut waiting, mut done) = (VecDeque::from([to]), 0);
    while rings[from] == 0 {
        let Some(here) = waiting.pop_front() else { return Ok(None) };
        done += 1;
        progress.report(done, map.size().cells())?;
        for next in topology.steps(here, diagonals) {
            if rings[next] == 0 && map.is_passable(next) {
                rings[next] = after(rings[here]);
                waiting.push_back(next);
            }
        }
    }
    // Of equally short ways, the one that heads straightest for the goal looks as a person would draw it.
    let to_go = |at: Position| topology.span(at.into(), to);
    let nearer = |&here: &Position| {
        let steps = topology
            .steps(here, diagonals)
            .filter(|&next| rings[next] != 0 && after(rings[next]) == rings[here]);
        steps.min_by(|&a, &b| to_go(a).total_cmp(&to_go(b)))
    };
    Ok(Some(std::iter::successors(Some(from), nearer).collect()))
}
