use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Point;
use super::routes::Routes;
use crate::grid::{Position, Size};

/// An enemy's progress from the middle of one cell to the middle of the next.
///
/// It is counted in whole parts of a cell, so an enemy never misses a corner, whatever its pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walk {
    before: Position,
    from: Position,
    to: Position,
    parts: u32,
}

impl Walk {
    /// The parts in a cell. Most paces divide it.
    pub const CELL: u32 = 100_800;

    /// Standing in the middle of `cell`.
    pub fn starting_at(cell: Position, routes: &Routes) -> Self {
        Self { before: cell, from: cell, to: routes.next(cell).unwrap_or(cell), parts: 0 }
    }

    /// Whether a stored walk is a step on a board of `size` that leads on to the keep.
    pub fn is_sound(self, size: Size, routes: &Routes) -> bool {
        [self.before, self.from, self.to].into_iter().all(|cell| size.contains(cell))
            && self.from.steps_to(self.to) <= 1
            && self.parts <= Self::CELL
            && routes.steps(self.to).is_some()
    }

    /// The cell underfoot.
    pub fn cell(self) -> Position {
        if self.parts < Self::CELL / 2 { self.from } else { self.to }
    }

    /// The exact place.
    pub fn point(self) -> Point {
        Point::middle_of(self.from).towards(Point::middle_of(self.to), self.parts as f32 / Self::CELL as f32)
    }

    /// The way ahead, in radians clockwise from east.
    pub fn heading(self) -> f32 {
        Point::middle_of(self.from).angle_to(Point::middle_of(self.to))
    }

    /// The parts left to walk, which are 0 at the keep.
    pub fn remaining(self, routes: &Routes) -> u32 {
        let this_step = if self.from == self.to { 0 } else { Self::CELL - self.parts };
        routes.steps(self.to).unwrap_or(0) * Self::CELL + this_step
    }

    /// Walks `parts` further.
    pub fn advance(&mut self, parts: u32, routes: &Routes) {
        self.parts += parts;
        while self.parts >= Self::CELL {
            let parts = self.parts - Self::CELL;
            *self = Self { before: self.from, parts, ..Self::starting_at(self.to, routes) };
        }
    }

    /// Steps aside if a tower now stands on this cell, or turns round if the keep is now nearer that way.
    pub fn reroute(&mut self, routes: &Routes) {
        let steps = |cell| routes.steps(cell).unwrap_or(u32::MAX);
        if routes.steps(self.cell()).is_none() {
            let previous = if self.cell() == self.from { self.before } else { self.from };
            let aside =
                routes.exits(self.cell()).min_by_key(|&(cell, steps)| (cell != previous, Reverse(steps)));
            *self = aside.map_or(*self, |(cell, _)| Self::starting_at(cell, routes));
        } else if steps(self.from) < steps(self.to) {
            *self = Self { before: self.to, from: self.to, to: self.from, parts: Self::CELL - self.parts };
        }
    }
}
