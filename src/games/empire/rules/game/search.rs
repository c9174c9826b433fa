//! The search behind every route, over the map as one player knows it.
//!
//! Bots spend most of their time here, so it keeps its costs in a flat list and its queue in buckets.

use super::view::View;
use crate::games::empire::rules::board::{Cell, Ground};
use crate::grid::Position;

/// Taking to the water counts as this many further steps, or as the second if it should be a last resort.
const BOAT_STEPS: usize = 5;
const UNWANTED_BOAT_STEPS: usize = 24;

/// Passing one of the player's own units counts as this many further steps, and one after another as the second.
const PASSING_STEPS: usize = 1;
const QUEUE_STEPS: usize = 10;

/// More than any one step can add to an estimate.
const BUCKETS: usize = 64;

/// Yields the cells that can be reached from a start, each with its cost in steps, the most promising first.
pub struct Search<'a> {
    view: View<'a>,
    start: Cell,
    /// If there is one, the search heads for it, and enters it whoever stands there.
    goal: Option<Cell>,
    boat_steps: usize,
    /// For each cell, 0 if it is not reached, or else its cost plus 1, times 4, plus the side that it was entered by.
    marks: Vec<u32>,
    /// The cells to visit with their costs, by their estimates modulo the number of buckets.
    buckets: [Vec<(u32, u32)>; BUCKETS],
    estimate: usize,
    queued: usize,
    /// The cell last given out, whose neighbours are not queued yet.
    last: Option<(Cell, usize)>,
}

impl<'a> Search<'a> {
    pub fn new(view: View<'a>, start: Cell, goal: Option<Cell>) -> Self {
        let can_pay = view.money() >= view.config().sea.fare;
        let mut search = Self {
            view,
            start,
            goal,
            boat_steps: if can_pay { BOAT_STEPS } else { UNWANTED_BOAT_STEPS },
            marks: vec![0; view.board.ground.len()],
            buckets: [const { Vec::new() }; BUCKETS],
            estimate: goal.map_or(0, |goal| view.board.steps(start, goal)),
            queued: 0,
            last: None,
        };
        search.queue(start, 0, 0);
        search
    }

    /// The same search, with boats as a last resort.
    pub fn shunning_boats(self) -> Self {
        Self { boat_steps: UNWANTED_BOAT_STEPS, ..self }
    }

    /// The least that a way to the goal can still cost.
    pub fn estimate(&self) -> usize {
        self.estimate
    }

    /// Goes no further from the cell that was just given out.
    pub fn turn_back(&mut self) {
        self.last = None;
    }

    /// The tiles from `end`, which has been given out, back to the first step.
    pub fn path(&self, end: Cell) -> Vec<Position> {
        let (mut path, mut cell) = (Vec::new(), end);
        while cell != self.start {
            path.push(self.view.board.position(cell));
            cell = cell.wrapping_add_signed(-self.view.sight.sides[self.marks[cell] as usize % 4]);
        }
        path
    }

    fn queue(&mut self, cell: Cell, cost: usize, side: usize) {
        let ahead = match self.goal {
            Some(goal) => self.view.board.steps(cell, goal),
            None => 0,
        };
        self.marks[cell] = ((cost + 1) * 4 + side) as u32;
        self.buckets[(cost + ahead) % BUCKETS].push((cell as u32, cost as u32));
        self.queued += 1;
    }

    fn queue_neighbours(&mut self, from: Cell, cost: usize) {
        let view = self.view;
        let is_ashore = view.ground_on(from) == Ground::Land;
        let is_passing = from != self.start && view.unit_on(from).is_some();
        for (side, &offset) in view.sight.sides.iter().enumerate() {
            let cell = from.wrapping_add_signed(offset);
            let known = self.marks[cell] as usize / 4;
            if known != 0 && known <= cost + 2 {
                continue;
            }
            let mut cost = match view.ground_on(cell) {
                Ground::Barrier | Ground::Outside => continue,
                Ground::Sea if is_ashore => cost + 1 + self.boat_steps,
                Ground::Sea | Ground::Land => cost + 1,
            };
            if self.goal != Some(cell) {
                if view.enemy_on(cell).is_some() {
                    continue;
                }
                if view.unit_on(cell).is_some() {
                    cost += if is_passing { QUEUE_STEPS } else { PASSING_STEPS };
                }
            }
            if known == 0 || cost + 1 < known {
                self.queue(cell, cost, side);
            }
        }
    }
}

impl Iterator for Search<'_> {
    type Item = (Cell, usize);

    fn next(&mut self) -> Option<Self::Item> {
        if let Some((cell, cost)) = self.last.take() {
            self.queue_neighbours(cell, cost);
        }
        while self.queued > 0 {
            let Some((cell, cost)) = self.buckets[self.estimate % BUCKETS].pop() else {
                self.estimate += 1;
                continue;
            };
            self.queued -= 1;
            // A cell is queued again when a cheaper way to it turns up.
            if self.marks[cell as usize] / 4 == cost + 1 {
                self.last = Some((cell as usize, cost as usize));
                return self.last;
            }
        }
        None
    }
}
