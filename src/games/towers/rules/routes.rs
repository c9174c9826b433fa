use std::iter::successors;

use super::Board;
use crate::grid::{Grid, Position, steps_from};

/// A shortest way to the keep from every cell that has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Routes {
    steps: Grid<Option<usize>>,
}

impl Routes {
    /// The routes over `board` around the cells for which `has_tower` holds.
    pub fn new(board: &Board, has_tower: impl Fn(Position) -> bool) -> Self {
        let is_free = |&cell: &Position| board.is_open(cell) && !has_tower(cell);
        Self {
            steps: steps_from(board.keep, board.size(), |cell| board.size().neighbours(cell).filter(is_free)),
        }
    }

    /// The steps from `cell` to the keep, unless there is no way.
    pub fn steps(&self, cell: Position) -> Option<u32> {
        self.steps[cell].map(|steps| steps as u32)
    }

    /// The neighbours of `cell` that have a way to the keep, and its length.
    pub fn exits(&self, cell: Position) -> impl Iterator<Item = (Position, u32)> {
        self.steps.size().neighbours(cell).filter_map(|next| Some((next, self.steps(next)?)))
    }

    /// Where to go from `cell`, unless it is the keep or has no way there.
    pub fn next(&self, cell: Position) -> Option<Position> {
        let here = self.steps(cell)?;
        let nearer = self.exits(cell).filter(|&(_, steps)| steps < here).map(|(next, _)| next);
        // Up or down first, which leads away from a wide board's long edges.
        nearer.min_by_key(|next| next.column != cell.column)
    }

    /// The cells from `start` to the keep, both included.
    pub fn starting_at(&self, start: Position) -> Vec<Position> {
        successors(Some(start), |&cell| self.next(cell)).collect()
    }
}
