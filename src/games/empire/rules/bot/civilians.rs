//! What a bot does with its settlers and workers.

use super::turn::Turn;
use crate::games::empire::rules::{Action, CitySite, Job, Order, UnitId, UnitKind};
use crate::grid::Position;

/// How far a settler looks for the first city's site.
const FIRST_RANGE: usize = 3;

/// How far it looks for a later one, and how far if there is none that near.
const RANGES: [usize; 2] = [12, 30];

/// A site is worth this many percent less for each step to it.
const PERCENT_A_STEP: i64 = 4;

/// A site that is worth less is not worth a settler.
const LEAST_WORTH: i64 = 30;

/// In this many last turns, a resource gives more stripped than worked.
const STRIPPING_TURNS: u32 = 9;

impl Turn<'_> {
    pub fn command_settlers(&mut self) {
        for settler in self.muster(|unit| unit.kind == UnitKind::Settler) {
            let view = self.view();
            let Ok(unit) = view.own_unit(settler) else { continue };
            if matches!(unit.order, Some(Order::Settle(site)) if view.check_site(site).is_ok()) {
                continue;
            }
            let site = self.choose_site(unit.position);
            let is_sent = site.is_some_and(|site| self.act(Action::Order(settler, Order::Settle(site))));
            if !is_sent && !self.act(Action::Found(settler)) {
                self.act(Action::Order(settler, Order::Explore));
            }
        }
    }

    /// The best site for a settler at `from`, as this bot judges it, that no other is heading for.
    pub fn choose_site(&mut self, from: Position) -> Option<Position> {
        let view = self.view();
        let spacing = view.config().cities.spacing;
        let taken = Vec::from_iter(view.own_units().filter_map(|unit| match unit.order {
            Some(Order::Settle(site)) if unit.position != from => Some(site),
            _ => None,
        }));
        let is_first = view.own_cities().next().is_none();
        let is_open = |site: &CitySite| {
            (is_first || site.worth >= LEAST_WORTH)
                && taken.iter().all(|other| other.steps_to(site.position) > spacing)
                && (site.position == from || view.unit_at(site.position).is_none())
        };
        let in_time = view.turns_left() as usize * view.config().unit(UnitKind::Settler).moves;
        let ranges = is_first.then_some(FIRST_RANGE).into_iter().chain(RANGES);
        let open =
            |range: usize| Vec::from_iter(view.sites(from, range.min(in_time)).into_iter().filter(is_open));
        let sites = ranges.map(open).find(|sites| !sites.is_empty())?;

        let whim = self.style.whim as usize;
        let appeal = |site: &CitySite| {
            let judged = site.worth * (100 + self.chance.below(2 * whim + 1) as i64 - whim as i64);
            (judged * 100 / (100 + PERCENT_A_STEP * site.steps as i64), site.position)
        };
        sites.iter().map(appeal).max_by_key(|&(appeal, _)| appeal).map(|(_, position)| position)
    }

    pub fn command_workers(&mut self) {
        for worker in self.muster(|unit| unit.kind == UnitKind::Worker && unit.order.is_none()) {
            if !self.act(Action::Order(worker, Order::AutoWork)) && !self.strip(worker) {
                self.act(Action::Disband(worker));
            }
        }
    }

    /// The tiles with something to strip for money, which no citizen would miss for long.
    pub fn spare_resources(&self) -> Vec<(Position, Job)> {
        let view = self.view();
        let is_late = view.turns_left() < STRIPPING_TURNS;
        let tiles = view.own_cities().flat_map(|city| {
            // A young city will grow into its tiles.
            let is_grown = !city.harvest.has_room;
            city.tiles.iter().filter(move |tile| is_late || is_grown && !city.harvest.worked.contains(tile))
        });
        let rich = tiles
            .filter(|&&tile| view.yield_at(tile).is_some_and(|tile| tile.money > 1) && view.is_land(tile));
        let jobs = rich.flat_map(|&tile| view.jobs_at(tile).into_iter().map(move |job| (tile, job)));
        jobs.filter(|&(_, job)| view.gain(job).money > view.gain(job).food).collect()
    }

    fn strip(&mut self, worker: UnitId) -> bool {
        let view = self.view();
        let Ok(here) = view.own_unit(worker).map(|unit| unit.position) else { return false };
        let free = self
            .spare_resources()
            .into_iter()
            .filter(|&(tile, _)| tile == here || view.unit_at(tile).is_none());
        let Some((tile, job)) = free.min_by_key(|(tile, _)| tile.steps_to(here)) else { return false };
        let is_sent = tile != here && self.act(Action::Order(worker, Order::Go(tile)));
        let has_arrived = self.view().own_unit(worker).is_ok_and(|unit| unit.position == tile);
        has_arrived && self.act(Action::Order(worker, Order::Work(job))) || is_sent
    }
}
