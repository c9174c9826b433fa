//! Where a unit would go, and how long it would take. A path lists its tiles from the last to the first.

use super::search::Search;
use super::view::View;
use crate::empire::board::Ground;
use crate::empire::geometry::Cell;
use crate::empire::{Refusal, Unit, UnitId};
use crate::grid::Position;

/// An explorer weighs the hidden tiles that are at most this many steps beyond the nearest.
const EXPLORERS_CHOICE: usize = 3;

/// What it counts against a hidden tile that all those beside it are known. A step counts 3.
const KNOWN_BURDEN: usize = 20;

/// An explorer turns aside for ruins that are at most this many steps away as the crow flies.
const RUINS_LURE: usize = 12;

/// A way is given up that is this many steps longer than the straight one, if it only leads next to the goal.
const LONGEST_DETOUR: usize = 8;

/// The way that a unit will take, as far as its player knows the map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    /// Each tile in order, with the turn in which it is reached: 1 is this turn.
    pub steps: Vec<(Position, u32)>,
    /// What its boats will cost.
    pub fare: i64,
}

impl Route {
    /// The turn in which it arrives: 1 is this turn.
    pub fn turns(&self) -> u32 {
        self.steps.last().map_or(0, |&(_, turn)| turn)
    }
}

impl View<'_> {
    /// The way that [`Order::Go`](crate::empire::Order::Go) would take.
    pub fn route(self, unit: UnitId, to: Position) -> Result<Route, Refusal> {
        let unit = self.own_unit(unit)?;
        Ok(self.timed(unit, &self.path_to(unit, to)?))
    }

    /// The rest of the way of the order that `unit` has. It is empty if the order leads nowhere.
    pub fn planned_route(self, unit: UnitId) -> Route {
        self.own_unit(unit).map(|unit| self.timed(unit, &unit.path)).unwrap_or_default()
    }

    /// The free tiles that `unit` can reach this turn.
    pub fn reachable(self, unit: UnitId) -> Vec<Position> {
        let Ok(unit) = self.own_unit(unit) else { return Vec::new() };
        let mut search = Search::new(self, self.board.cell(unit.position), None);
        let mut tiles = Vec::new();
        while let Some((cell, _)) = search.next() {
            let path = search.path(cell);
            if path.len() >= unit.moves {
                search.turn_back();
            }
            let is_in_reach = path.len() <= unit.moves && self.timed(unit, &path).fare <= self.money();
            if is_in_reach && self.is_free(cell) {
                tiles.push(self.board.position(cell));
            }
        }
        // The cheapest way to a tile may be a longer one, and that is the way that the unit would take.
        tiles.retain(|&to| self.route(unit.id, to).is_ok_and(|route| route.turns() == 1));
        tiles
    }

    /// The steps that `unit` gets in a turn that it starts on `cell`.
    pub(super) fn full_moves(self, unit: &Unit, cell: Cell) -> usize {
        let config = self.config();
        if self.ground_on(cell) == Ground::Sea { config.sea.moves } else { config.unit(unit.kind).moves }
    }

    /// What taking to the water costs the player.
    pub fn boat_fare(self) -> i64 {
        if self.skills.free_boats { 0 } else { self.config().sea.fare }
    }

    /// What the step between two neighbours costs in money.
    pub(super) fn fare(self, from: Cell, to: Cell) -> i64 {
        let embarks = self.ground_on(from) == Ground::Land && self.ground_on(to) == Ground::Sea;
        if embarks { self.boat_fare() } else { 0 }
    }

    /// Whether a unit could stop on `cell`.
    pub(super) fn is_free(self, cell: Cell) -> bool {
        self.can_pass(cell) && self.unit_on(cell).is_none()
    }

    /// Whether a unit could cross `cell`.
    pub(super) fn can_pass(self, cell: Cell) -> bool {
        self.ground_on(cell) != Ground::Barrier && !self.is_barred(cell)
    }

    fn timed(self, unit: &Unit, path: &[Position]) -> Route {
        let mut route = Route::default();
        let mut here = self.board.cell(unit.position);
        let (mut moves, mut turn) = (unit.moves, 1);
        // A unit cannot stop on another, so it takes the steps up to each free tile in one turn.
        for hop in self.hops(path) {
            if hop.len() > moves {
                moves = self.full_moves(unit, here);
                turn += 1;
            }
            moves = moves.saturating_sub(hop.len());
            for &position in hop.iter().rev() {
                route.fare += self.fare(here, self.board.cell(position));
                route.steps.push((position, turn));
                here = self.board.cell(position);
            }
        }
        route
    }

    /// The parts of `path` that each end on a free tile, the first first.
    fn hops(self, path: &[Position]) -> impl Iterator<Item = &[Position]> {
        path.chunk_by(move |_, &earlier| self.unit_on(self.board.cell(earlier)).is_some()).rev()
    }

    /// The way to `to`, or as near to it as is free. It is never empty.
    pub(super) fn path_to(self, unit: &Unit, to: Position) -> Result<Vec<Position>, Refusal> {
        let (start, goal) = (self.board.cell(unit.position), self.board.find(to).ok_or(Refusal::OffTheMap)?);
        if start == goal {
            return Err(Refusal::AlreadyThere);
        }
        if self.ground_on(goal) == Ground::Barrier {
            return Err(Refusal::Impassable);
        }
        let mut search = Search::new(self, start, Some(goal));
        let (_, cost) = search.find(|&(cell, _)| cell == goal).ok_or(Refusal::NoRoute)?;
        let mut path = search.path(goal);
        let taken = path.iter().take_while(|&&position| !self.is_free(self.board.cell(position))).count();
        path.drain(..taken);
        if taken > 1 {
            path = self.path_beside(unit, goal, cost + LONGEST_DETOUR).unwrap_or(path);
        }
        if path.is_empty() { Err(Refusal::Taken) } else { Ok(path) }
    }

    /// The way to a free tile next to `goal` that costs at most `most`. It is empty if `unit` is next to it.
    pub(super) fn path_beside(self, unit: &Unit, goal: Cell, most: usize) -> Option<Vec<Position>> {
        let start = self.board.cell(unit.position);
        let mut search = Search::new(self, start, Some(goal));
        while let Some((cell, _)) = search.next().filter(|_| search.estimate() <= most + 1) {
            if cell == goal {
                search.turn_back();
            } else if self.board.grid.beside(cell).any(|next| next == goal)
                && (cell == start || self.is_free(cell))
            {
                return Some(search.path(cell));
            }
        }
        None
    }

    /// The nearest ruins, if any are near and free.
    pub(super) fn nearest_ruins(self, unit: &Unit) -> Option<Position> {
        let free = self.ruins().filter(|&ruins| self.is_free(self.board.cell(ruins)));
        let (steps, nearest) =
            free.map(|ruins| (self.steps(unit.position, ruins), ruins)).min_by_key(|ruins| ruins.0)?;
        (steps <= RUINS_LURE).then_some(nearest)
    }

    /// The way to a hidden tile that is near the unit, near home, and has many others round it.
    pub(super) fn path_to_explore(self, unit: &Unit) -> Option<Vec<Position>> {
        let start = self.board.cell(unit.position);
        let home = self.own_cities().next().map_or(unit.position, |city| city.position);
        let is_hidden = |cell: Cell| !self.has_explored(cell);
        let mut search = Search::new(self, start, None).shunning_boats();
        let (mut best, mut farthest) = (None, usize::MAX);
        while let Some((cell, cost)) = search.next().filter(|&(_, cost)| cost <= farthest) {
            if is_hidden(cell) {
                search.turn_back();
                farthest = farthest.min(cost + EXPLORERS_CHOICE);
                let known = self.board.grid.beside(cell).filter(|&cell| !is_hidden(cell)).count();
                let known = KNOWN_BURDEN * known / self.board.grid.ways;
                let burden = 3 * cost + 2 * self.steps(home, self.board.position(cell)) + known;
                if best.is_none_or(|(least, _)| burden < least) {
                    best = Some((burden, cell));
                }
            }
        }
        best.map(|(_, cell)| search.path(cell))
    }
}
