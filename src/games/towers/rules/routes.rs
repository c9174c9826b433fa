use std::collections::VecDeque;
use std::iter::successors;

use super::Board;
use crate::grid::{Grid, Position};

/// A shortest way to the keep from every cell that has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Routes {
    steps: Grid<Option<u32>>,
}

impl Routes {
    /// The routes over `board` around the cells for which `has_tower` holds.
    pub fn new(board: &Board, has_tower: impl Fn(Position) -> bool) -> Self {
        let mut steps = Grid::filled(board.size(), None);
        steps[board.keep] = Some(0);
        let mut frontier = VecDeque::from([(board.keep, 0)]);
        while let Some((cell, distance)) = frontier.pop_front() {
            for next in board.size().neighbours(cell) {
                if steps[next].is_none() && board.is_open(next) && !has_tower(next) {
                    steps[next] = Some(distance + 1);
                    frontier.push_back((next, distance + 1));
                }
            }
        }
        Self { steps }
    }

    /// The steps from `cell` to the keep, unless there is no way.
    pub fn steps(&self, cell: Position) -> Option<u32> {
        self.steps[cell]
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
