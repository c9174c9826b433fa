//! The search behind every route, over the map as one player knows it.
//!
//! Bots spend most of their time here, so it keeps its costs in a flat list and its queue in buckets, and
//! uses both again: a search costs what it reaches, however large the map is.

use std::cell::RefCell;

use super::view::View;
use crate::empire::board::Ground;
use crate::empire::geometry::Cell;
use crate::grid::Position;

/// Taking to the water counts as this many further steps, or as the second if it should be a last resort.
const BOAT_STEPS: usize = 5;
const UNWANTED_BOAT_STEPS: usize = 24;

/// Passing a friendly unit counts as this many further steps, and one after another as the second.
const PASSING_STEPS: usize = 1;
const QUEUE_STEPS: usize = 10;

/// More than any one step can add to an estimate.
const BUCKETS: usize = 64;

/// How a cell was reached.
#[derive(Clone, Copy)]
struct Mark {
    cost: u32,
    from: u32,
}

const UNREACHED: Mark = Mark { cost: u32::MAX, from: 0 };

/// A cell to visit, in the list of its bucket.
#[derive(Clone, Copy)]
struct Entry {
    cell: u32,
    cost: u32,
    /// The entry that was put in that bucket before it, counted from 1.
    below: u32,
}

/// Between two searches, every mark is [`UNREACHED`] and there are no entries.
#[derive(Default)]
struct Scratch {
    marks: Vec<Mark>,
    entries: Vec<Entry>,
}

thread_local! {
    static SPARE: RefCell<Vec<Scratch>> = const { RefCell::new(Vec::new()) };
}

/// Yields the cells that can be reached from a start, each with its cost in steps, the most promising first.
pub struct Search<'a> {
    view: View<'a>,
    start: Cell,
    /// If there is one, the search heads for it, and enters it whoever stands there.
    goal: Option<(Cell, Position)>,
    boat_steps: usize,
    scratch: Scratch,
    /// By the estimate modulo their number, the last entry of each, counted from 1.
    buckets: [u32; BUCKETS],
    estimate: usize,
    queued: usize,
    /// The cell last given out, whose neighbours are not queued yet.
    last: Option<(Cell, usize)>,
}

impl<'a> Search<'a> {
    pub fn new(view: View<'a>, start: Cell, goal: Option<Cell>) -> Self {
        let mut scratch = SPARE.with_borrow_mut(Vec::pop).unwrap_or_default();
        scratch.marks.resize(view.board.grid.cells(), UNREACHED);
        let mut search = Self {
            view,
            start,
            goal: goal.map(|goal| (goal, view.board.position(goal))),
            boat_steps: if view.money() >= view.boat_fare() { BOAT_STEPS } else { UNWANTED_BOAT_STEPS },
            scratch,
            buckets: [0; BUCKETS],
            estimate: 0,
            queued: 0,
            last: None,
        };
        search.estimate = search.ahead(start);
        search.queue(start, 0, start);
        search
    }

    /// The same search, with boats as a last resort.
    pub fn shunning_boats(mut self) -> Self {
        self.boat_steps = UNWANTED_BOAT_STEPS;
        self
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
        let back = std::iter::successors(Some(end), |&cell| Some(self.scratch.marks[cell].from as Cell));
        back.take_while(|&cell| cell != self.start).map(|cell| self.view.board.position(cell)).collect()
    }

    fn ahead(&self, cell: Cell) -> usize {
        self.goal.map_or(0, |(_, goal)| self.view.steps(self.view.board.position(cell), goal))
    }

    fn queue(&mut self, cell: Cell, cost: usize, from: Cell) {
        let bucket = (cost + self.ahead(cell)) % BUCKETS;
        let Scratch { marks, entries } = &mut self.scratch;
        marks[cell] = Mark { cost: cost as u32, from: from as u32 };
        entries.push(Entry { cell: cell as u32, cost: cost as u32, below: self.buckets[bucket] });
        self.buckets[bucket] = entries.len() as u32;
        self.queued += 1;
    }

    fn queue_neighbours(&mut self, from: Cell, cost: usize) {
        let view = self.view;
        let is_ashore = view.ground_on(from) == Ground::Land;
        let is_passing = from != self.start && view.unit_on(from).is_some();
        for &way in &view.sight.ways {
            let cell = view.board.grid.step(from, way);
            let known = self.scratch.marks[cell].cost as usize;
            if known <= cost + 1 {
                continue;
            }
            let mut cost = match view.ground_on(cell) {
                Ground::Barrier => continue,
                Ground::Sea if is_ashore => cost + 1 + self.boat_steps,
                Ground::Sea | Ground::Land => cost + 1,
            };
            if view.may_be_occupied(cell) && self.goal.is_none_or(|(goal, _)| goal != cell) {
                if view.is_barred(cell) {
                    continue;
                }
                if view.unit_on(cell).is_some() {
                    cost += if is_passing { QUEUE_STEPS } else { PASSING_STEPS };
                }
            }
            if cost < known {
                self.queue(cell, cost, from);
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
            let bucket = &mut self.buckets[self.estimate % BUCKETS];
            let Some(top) = bucket.checked_sub(1) else {
                self.estimate += 1;
                continue;
            };
            let Entry { cell, cost, below } = self.scratch.entries[top as usize];
            *bucket = below;
            self.queued -= 1;
            // A cell is queued again when a cheaper way to it turns up.
            if self.scratch.marks[cell as usize].cost == cost {
                self.last = Some((cell as usize, cost as usize));
                return self.last;
            }
        }
        None
    }
}

impl Drop for Search<'_> {
    fn drop(&mut self) {
        let mut scratch = std::mem::take(&mut self.scratch);
        for entry in scratch.entries.drain(..) {
            scratch.marks[entry.cell as usize] = UNREACHED;
        }
        SPARE.with_borrow_mut(|spare| spare.push(scratch));
    }
}
