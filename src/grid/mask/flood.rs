//! Finding the cells of a mask that are joined to each other.

use std::collections::VecDeque;
use std::ops::Range;

use super::Mask;
use crate::grid::{Cell, Position, Tiling, Topology};

impl Mask {
    /// Its cells that are joined to `start` by edges, and with `diagonals` by corners too. None if it lacks `start`.
    pub fn joined_to(self, start: Position, topology: Topology, diagonals: bool) -> Self {
        let mut joined = Self::empty(self.size);
        if self.contains(start) {
            Flood::new(self, topology, diagonals).spread(start, |row, run| joined.insert(row, run));
        }
        joined
    }

    /// The first cell and the number of cells of each part that [`Self::joined_to`] finds, in reading order.
    pub fn parts(self, topology: Topology, diagonals: bool) -> impl Iterator<Item = (Position, usize)> {
        let (size, mut first) = (self.size, Position::default());
        let mut flood = Flood::new(self, topology, diagonals);
        std::iter::from_fn(move || {
            first = (first.row..size.rows).find_map(|row| {
                let from = if row == first.row { first.column } else { 0 };
                Some(Position::new(row, flood.dry.first(true, row, from..size.columns)?))
            })?;
            let mut cells = 0;
            flood.spread(first, |_, run| cells += run.len());
            Some((first, cells))
        })
    }
}

/// Floods a run at a time, with a list and no recursion, so that a continent cannot overflow the stack.
struct Flood {
    /// The cells that are not yet reached.
    dry: Mask,
    /// Where no step leads along a row, as on diamonds: the cells that a third one joins to the next in their row.
    bridged: Option<Mask>,
    topology: Topology,
    /// How far a step leads, from an even and an odd column of an even and an odd row.
    reaches: [[Vec<Reach>; 2]; 2],
    to_search: VecDeque<(usize, Range<usize>)>,
}

/// The cells that are one step away in the row `down` from a cell's own.
struct Reach {
    down: isize,
    leftmost: isize,
    rightmost: isize,
}

impl Flood {
    fn new(mask: Mask, topology: Topology, diagonals: bool) -> Self {
        let (tiling, origin, west) = (topology.tiling(), Cell::default(), Cell::new(0, -1));
        let steps = |from| tiling.steps(from, diagonals);
        let bridged = steps(origin).all(|next| next != west).then(|| {
            mask.moved(steps(origin).filter(|&next| steps(west).any(|other| other == next)), topology)
        });
        let reaches =
            [0, 1].map(|row| [0, 1].map(|column| reaches(Cell::new(row, column), tiling, diagonals)));
        Self { dry: mask, bridged, topology, reaches, to_search: VecDeque::new() }
    }

    /// Tells `found` each run that is joined to `start`.
    fn spread(&mut self, start: Position, mut found: impl FnMut(usize, Range<usize>)) {
        self.to_search.push_back((start.row, start.column..start.column + 1));
        while let Some((row, mut columns)) = self.to_search.pop_front() {
            while let Some(column) = self.dry.first(true, row, columns.clone()) {
                let run = self.run_through(row, column);
                columns.start = run.end;
                self.dry.remove(row, run.clone());
                self.search_beside(row, &run);
                found(row, run);
            }
        }
    }

    fn run_through(&self, row: usize, column: usize) -> Range<usize> {
        let past = |edge: usize| edge + 1;
        let width = self.dry.size.columns;
        let first = self.dry.last(false, row, 0..column).map_or(0, past);
        let end = self.dry.first(false, row, column..width).unwrap_or(width);
        let Some(bridged) = &self.bridged else { return first..end };
        bridged.last(false, row, first..column).map_or(first, past)
            ..bridged.first(false, row, column..end).map_or(end, past)
    }

    fn search_beside(&mut self, row: usize, run: &Range<usize>) {
        let (last, reaches) = (run.end - 1, &self.reaches[row % 2]);
        let is_at_an_edge = run.start == 0 || run.end == self.dry.size.columns;
        for (left, right) in reaches[run.start % 2].iter().zip(&reaches[last % 2]) {
            // A run is all that its own row has for it, unless that goes on over the seam.
            if (left.down != 0 || is_at_an_edge)
                && let Some(next) = self.topology.wrapped(Cell::new(row as isize + left.down, 0))
            {
                let columns = run.start as isize + left.leftmost..run.end as isize + right.rightmost;
                for piece in self.topology.wrapped_columns(columns) {
                    if !piece.is_empty() {
                        self.to_search.push_back((next.row, piece));
                    }
                }
            }
        }
    }
}

/// A [`Reach`] for each row that a step from `from` leads to, from the top.
fn reaches(from: Cell, tiling: Tiling, diagonals: bool) -> Vec<Reach> {
    let mut steps = Vec::from_iter(tiling.steps(from, diagonals));
    steps.sort();
    let reach = |row: &[Cell]| Reach {
        down: row[0].row - from.row,
        leftmost: row[0].column - from.column,
        rightmost: row[row.len() - 1].column - from.column,
    };
    steps.chunk_by(|a, b| a.row == b.row).map(reach).collect()
}
