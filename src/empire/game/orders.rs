//! Giving units orders, and carrying them out.

use super::state::Game;
use super::view::View;
use crate::empire::board::Ground;
use crate::empire::geometry::Cell;
use crate::empire::{Happening, Job, Order, Refusal, Unit, UnitId, UnitKind};
use crate::grid::Position;

/// What came of trying to go on along a path.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Taken,
    /// It takes more moves or money than there are this turn.
    Later,
    /// The path is no good any more.
    Blocked,
}

impl View<'_> {
    /// Refuses an order as [`Game::apply`] would.
    pub fn check_order(self, unit: UnitId, order: Order) -> Result<(), Refusal> {
        self.first_path(self.own_unit(unit)?, order).map(drop)
    }

    /// The path that `unit` would start `order` with, if it can pay for its first step.
    fn first_path(self, unit: &Unit, order: Order) -> Result<Vec<Position>, Refusal> {
        let path = self.path_for(unit, order)?;
        let fare =
            path.last().map_or(0, |&first| self.fare(self.board.cell(unit.position), self.board.cell(first)));
        if fare > self.money() { Err(Refusal::NoFare { fare, money: self.money() }) } else { Ok(path) }
    }

    /// Whether an explorer should think again: it has seen ruins, or that its way ends off the land.
    fn should_turn_aside(self, unit: &Unit) -> bool {
        let Some(end) = unit.path.first().map(|&end| self.board.cell(end)) else { return false };
        let is_lured = || self.nearest_ruins(unit).is_some();
        self.has_explored(end)
            && !self.has_ruins_on(end)
            && (self.ground_on(end) != Ground::Land || is_lured())
    }

    /// Where `order` takes `unit` next. It is empty if the unit has something to do where it is.
    fn path_for(self, unit: &Unit, order: Order) -> Result<Vec<Position>, Refusal> {
        match order {
            Order::Go(to) => self.path_to(unit, to),
            Order::Settle(_) if unit.kind != UnitKind::Settler => Err(Refusal::NotASettler),
            Order::Settle(site) => {
                self.check_site(site)?;
                if site == unit.position { Ok(Vec::new()) } else { self.path_to(unit, site) }
            }
            Order::Explore => self
                .nearest_ruins(unit)
                .and_then(|ruins| self.path_to(unit, ruins).ok())
                .or_else(|| self.path_to_explore(unit))
                .ok_or(Refusal::NothingToExplore),
            Order::Work(job) => self.check_job(unit, job).map(|()| Vec::new()),
            Order::AutoWork => self.path_to_danger(unit),
            Order::Rest | Order::Skip => Ok(Vec::new()),
        }
    }
}

impl Game {
    pub(super) fn give_order(&mut self, id: UnitId, order: Order) -> Result<(), Refusal> {
        let view = self.view(self.current);
        let path = view.first_path(view.own_unit(id)?, order)?;
        let unit = &mut self.units[id.index()];
        if unit.order != Some(order) {
            unit.set_order(Some(order));
        }
        unit.path = path;
        self.follow_order(id);
        Ok(())
    }

    pub(super) fn follow_orders(&mut self) {
        let busy = self.view(self.current).own_units().filter(|unit| unit.order.is_some());
        for id in Vec::from_iter(busy.map(|unit| unit.id)) {
            self.follow_order(id);
        }
    }

    /// Carries on with a unit's order as far as this turn allows.
    fn follow_order(&mut self, id: UnitId) {
        // A path that is blocked as soon as it is found would be found again and again.
        let mut is_fresh = false;
        while let Some(order) = self.units[id.index()].order {
            let (view, unit) = (self.view(self.current), &self.units[id.index()]);
            if unit.path.is_empty() {
                match (order, view.path_for(unit, order)) {
                    (Order::Go(_), Err(Refusal::AlreadyThere | Refusal::Taken)) => {
                        return self.units[id.index()].set_order(None);
                    }
                    (_, Err(_)) => return self.halt(id),
                    (_, Ok(path)) if path.is_empty() => return self.act_in_place(id, order),
                    (_, Ok(path)) => self.units[id.index()].path = path,
                }
                is_fresh = true;
            }
            match self.step(id) {
                Step::Taken => is_fresh = false,
                Step::Later => return,
                Step::Blocked if is_fresh => return self.halt(id),
                Step::Blocked => self.units[id.index()].path.clear(),
            }
            let (view, unit) = (self.view(self.current), &self.units[id.index()]);
            if order == Order::Explore && view.should_turn_aside(unit) {
                self.units[id.index()].path.clear();
            }
        }
    }

    fn act_in_place(&mut self, id: UnitId, order: Order) {
        match order {
            Order::Settle(_) if self.found(id).is_err() => self.halt(id),
            Order::Work(job) => self.work(id, job),
            Order::AutoWork => self.work(id, Job::Clean),
            _ => {}
        }
    }

    pub(super) fn halt(&mut self, id: UnitId) {
        let unit = &mut self.units[id.index()];
        unit.set_order(None);
        let (owner, position, kind) = (unit.owner, unit.position, unit.kind);
        self.tell(owner, position, Happening::Halted(kind));
    }

    /// Moves a unit to the next free tile of its path, past any friendly units.
    pub(super) fn step(&mut self, id: UnitId) -> Step {
        let unit = &self.units[id.index()];
        let (view, start) = (self.view(unit.owner), self.board.cell(unit.position));
        let (mut here, mut steps, mut fare) = (start, 0, 0);
        for &position in unit.path.iter().rev() {
            let next = self.board.cell(position);
            // Each of these tiles is next to a friendly unit, so the view has the truth of it.
            if !view.can_pass(next) {
                return Step::Blocked;
            }
            fare += view.fare(here, next);
            steps += 1;
            here = next;
            if view.is_free(here) {
                break;
            }
        }
        if !view.is_free(here) || steps > view.full_moves(unit, start).max(unit.moves) {
            return Step::Blocked;
        }
        if steps > unit.moves || fare > view.money() {
            return Step::Later;
        }
        let unit = &mut self.units[id.index()];
        unit.moves -= steps;
        unit.path.truncate(unit.path.len() - steps);
        self.players[unit.owner.index()].money -= fare;
        self.move_unit(id, here);
        Step::Taken
    }

    pub(super) fn move_unit(&mut self, id: UnitId, to: Cell) {
        let position = self.board.position(to);
        let unit = &mut self.units[id.index()];
        let (owner, kind, from) = (unit.owner, unit.kind, std::mem::replace(&mut unit.position, position));
        unit.turns_worked = 0;
        let (left, sight) = (self.board.cell(from), self.config().unit(kind).sight);
        self.plots[left].unit = None;
        self.plots[to].unit = Some(id);
        let witnesses = self.plots[left].seen_by | self.plots[to].seen_by;
        self.note(owner, Some(position), Happening::Moved { unit: id, kind, from }, witnesses);
        self.arrive(owner, kind, to);
        self.unwatch(owner, left, sight);
    }
}
