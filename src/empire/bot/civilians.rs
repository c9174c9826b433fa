//! What a bot does with its settlers and workers.

use super::turn::Turn;
use crate::empire::{Action, CitySite, Order, UnitKind};
use crate::grid::Position;

/// How far a settler looks for a site, and how far if there is none that near.
const RANGES: [usize; 2] = [12, 24];

/// A site is worth this many percent less for each step to it.
const PERCENT_A_STEP: f64 = 4.0;

/// A site that is worth less is not worth a settler.
const LEAST_WORTH: i64 = 20;

impl Turn<'_> {
    pub fn command_settlers(&mut self) {
        for settler in self.muster(|unit| unit.kind == UnitKind::Settler) {
            let view = self.view();
            let Ok(unit) = view.own_unit(settler) else { continue };
            let (here, is_first) = (unit.position, view.own_cities().next().is_none());
            if !is_first && matches!(unit.order, Some(Order::Settle(site)) if view.check_site(site).is_ok()) {
                continue;
            }
            let site =
                if is_first { self.choose_first_site(here, unit.moves) } else { self.choose_site(here) };
            let is_sent = site.is_some_and(|site| self.act(Action::Order(settler, Order::Settle(site))));
            if !is_sent && !self.act(Action::Found(settler)) {
                self.act(Action::Order(settler, Order::Explore));
            }
        }
    }

    /// The best site that the first turn's `moves` reach. If that came to nothing, the nearest will do.
    fn choose_first_site(&self, from: Position, moves: usize) -> Option<Position> {
        let sites = |range| self.free_sites(from, range);
        let best = if self.number() == 1 { self.best_site(sites(moves)) } else { None };
        best.or_else(|| Some(sites(RANGES[0]).next()?.position))
    }

    /// The best site for a further city near `from` that no other settler is heading for.
    pub fn choose_site(&self, from: Position) -> Option<Position> {
        let view = self.view();
        let taken = Vec::from_iter(view.own_units().filter_map(|unit| match unit.order {
            Some(Order::Settle(site)) if unit.position != from => Some(site),
            _ => None,
        }));
        let is_open = |site: &CitySite| {
            site.worth >= LEAST_WORTH && !taken.iter().any(|&other| view.crowds(other, site.position))
        };
        let in_time = view.turns_left() as usize * view.config().unit(UnitKind::Settler).moves;
        RANGES
            .iter()
            .find_map(|&range| self.best_site(self.free_sites(from, range.min(in_time)).filter(is_open)))
    }

    fn free_sites(&self, from: Position, range: usize) -> impl Iterator<Item = CitySite> {
        let view = self.view();
        let is_free = move |site: &CitySite| site.position == from || view.unit_at(site.position).is_none();
        view.sites(from, range).into_iter().filter(is_free)
    }

    fn best_site(&self, sites: impl Iterator<Item = CitySite>) -> Option<Position> {
        let appeal = |site: CitySite| {
            let judged = site.worth as f64
                * self.misjudgement((site.position.row << 20 | site.position.column) as u64);
            (judged / (100.0 + PERCENT_A_STEP * site.steps as f64), site.position)
        };
        sites.map(appeal).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, position)| position)
    }

    /// A worker that has nothing left to clean is not worth its upkeep.
    pub fn command_workers(&mut self) {
        for worker in self.muster(|unit| unit.kind == UnitKind::Worker && unit.order.is_none()) {
            if !self.act(Action::Order(worker, Order::AutoWork)) {
                self.act(Action::Disband(worker));
            }
        }
    }
}
