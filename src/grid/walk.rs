//! Breadth-first search over the cells of a small board.

use std::collections::VecDeque;

use super::{Grid, Position, Size};

/// The fewest steps from `start` to each cell that can be reached, where `onward` gives the cells one step away.
pub fn steps_from<I: IntoIterator<Item = Position>>(
    start: Position,
    size: Size,
    onward: impl Fn(Position) -> I,
) -> Grid<Option<usize>> {
    let mut steps = Grid::filled(size, None);
    steps[start] = Some(0);
    let mut frontier = VecDeque::from([(start, 0)]);
    while let Some((cell, walked)) = frontier.pop_front() {
        for next in onward(cell) {
            if steps[next].is_none() {
                steps[next] = Some(walked + 1);
                frontier.push_back((next, walked + 1));
            }
        }
    }
    steps
}
