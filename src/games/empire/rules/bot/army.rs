//! What a bot does with its soldiers: explore, hold cities, strike at what is near, and march on a city.

use super::turn::Turn;
use crate::games::empire::rules::{Action, City, CitySighting, Odds, Order, Unit, UnitId, UnitKind, View};
use crate::grid::Position;

/// A foreign soldier within this many steps of a city threatens it.
const THREAT_STEPS: usize = 5;

/// Soldiers within this many steps of a threatened city come to its aid.
const AID_STEPS: usize = 10;

/// Soldiers within this many steps of their rallying city have gathered.
const RALLY_STEPS: usize = 3;

/// The fewest riders and catapults that march on a city. A mild bot waits for one more.
const SMALLEST_ARMY: usize = 2;

/// What taking a city is worth in money, and what killing its garrison adds to the garrison's price.
const CITY_PRIZE: f64 = 250.0;
const BREACH_PRIZE: f64 = 35.0;

/// The first rider explores for this many turns, and longer if no foreign city is known.
const EXPLORING_TURNS: u32 = 30;

/// The strength of the foreign soldiers near `city`.
pub fn threat(view: View<'_>, strangers: &[&Unit], city: &City) -> u32 {
    let near = strangers.iter().filter(|unit| unit.position.steps_to(city.position) <= THREAT_STEPS);
    near.map(|unit| view.config().unit(unit.kind).attack).sum()
}

/// The foreign city to march on, and the bot's own city that is nearest to it.
#[derive(Clone, Copy)]
pub struct Front {
    pub target: Position,
    pub base: Position,
}

impl Front {
    /// The nearest city is the best, and one that soldiers are already near is nearer.
    pub fn of(view: View<'_>) -> Option<Self> {
        let attackers =
            Vec::from_iter(view.own_units().filter(|unit| is_attacker(unit)).map(|unit| unit.position));
        let own = Vec::from_iter(view.own_cities().map(|city| city.position));
        let rate = |city: CitySighting| {
            let target = city.position;
            let base = own.iter().copied().min_by_key(|base| base.steps_to(target))?;
            let near = attackers.iter().filter(|unit| unit.steps_to(target) <= THREAT_STEPS).count();
            let burden = (base.steps_to(target) + 2 * usize::from(city.has_walls)) as i64 - 2 * near as i64;
            Some((burden, Self { target, base }))
        };
        let foreign = view.known_cities().filter(|city| city.owner != view.player());
        foreign.filter_map(rate).min_by_key(|&(burden, _)| burden).map(|(_, front)| front)
    }
}

fn is_attacker(unit: &Unit) -> bool {
    matches!(unit.kind, UnitKind::Rider | UnitKind::Catapult)
}

impl Turn<'_> {
    pub fn command_soldiers(&mut self) {
        let mut soldiers = self.muster(|unit| unit.kind.is_soldier());
        // Catapults break a garrison, so that riders can take the city.
        soldiers
            .sort_by_key(|&id| self.view().own_unit(id).is_ok_and(|unit| unit.kind != UnitKind::Catapult));
        self.strike(&soldiers);
        self.deploy(&soldiers);
        self.strike(&soldiers);
    }

    /// Makes every attack that is expected to gain more than it loses.
    fn strike(&mut self, soldiers: &[UnitId]) {
        let view = self.view();
        let cities = view.known_cities().filter(|city| city.owner != view.player()).map(|city| city.position);
        let in_the_open =
            view.foreign_units().map(|unit| unit.position).filter(|&at| view.city_at(at).is_none());
        let targets = Vec::from_iter(in_the_open.chain(cities));
        for &id in soldiers {
            let view = self.view();
            let Ok(unit) = view.own_unit(id) else { continue };
            let is_garrison = unit.kind == UnitKind::Spearman && view.city_at(unit.position).is_some();
            let reach = if is_garrison { unit.moves.min(1) } else { unit.moves };
            let near = targets.iter().filter(|target| target.steps_to(unit.position) <= reach);
            let rated = near.filter_map(|&target| {
                Some((self.profit(unit, target, &view.odds(id, target).ok()?), target))
            });
            if let Some((_, target)) =
                rated.filter(|&(profit, _)| profit > 0.0).max_by(|a, b| a.0.total_cmp(&b.0))
            {
                self.act(Action::Attack(id, target));
            }
        }
    }

    /// What an attack is expected to gain, in money.
    fn profit(&self, unit: &Unit, target: Position, odds: &Odds) -> f64 {
        let view = self.view();
        let price = |kind| view.config().unit(kind).price as f64;
        let prize = match odds.defender {
            None => CITY_PRIZE,
            Some(kind) if view.city_at(target).is_some() => price(kind) + BREACH_PRIZE,
            Some(kind) => price(kind),
        };
        let is_holding = view.city_at(unit.position).is_some();
        let stake = match view.turns_left() {
            0 => 0.0,
            _ if is_holding => price(unit.kind) + BREACH_PRIZE,
            // The only scout is worth more than its price.
            _ if unit.order == Some(Order::Explore) => 3.0 * price(unit.kind),
            _ => price(unit.kind),
        };
        odds.chance() * prize - (1.0 - odds.chance()) * stake
    }

    /// Sends each soldier that has moves left where it is needed most.
    fn deploy(&mut self, soldiers: &[UnitId]) {
        let view = self.view();
        let strangers = Vec::from_iter(view.foreign_units());
        let threatened = view.own_cities().filter(|city| threat(view, &strangers, city) > 0);
        let threatened = Vec::from_iter(threatened.map(|city| city.position));
        let front = Front::of(view);
        let is_marching = front.is_some_and(|front| self.is_ready(front));
        let wants_scout = front.is_none() || self.number() <= EXPLORING_TURNS;
        let scout =
            view.own_units().find(|unit| unit.kind == UnitKind::Rider && wants_scout).map(|unit| unit.id);

        for &id in soldiers {
            let view = self.view();
            let Some(unit) = view.own_unit(id).ok().filter(|unit| unit.moves > 0) else { continue };
            let (here, kind, order) = (unit.position, unit.kind, unit.order);
            let in_city = view.city_at(here).is_some();
            let besieges =
                is_marching && front.is_some_and(|front| front.target.steps_to(here) <= THREAT_STEPS);
            let in_need =
                threatened.iter().copied().filter(|city| city.steps_to(here) <= AID_STEPS && !besieges);
            let in_need = in_need.min_by_key(|city| city.steps_to(here));
            if Some(id) == scout
                && in_need.is_none()
                && (order == Some(Order::Explore) || self.act(Action::Order(id, Order::Explore)))
            {
                continue;
            }
            let goal = match (in_need, front) {
                _ if in_city && kind == UnitKind::Spearman => None,
                (Some(city), _) if kind == UnitKind::Spearman => Some(city),
                (Some(city), _) => Some(city).filter(|city| city.steps_to(here) > 2),
                (None, Some(front)) if is_marching => Some(front.target),
                (None, Some(front)) => Some(front.base).filter(|base| base.steps_to(here) > RALLY_STEPS),
                (None, None) => None,
            };
            match goal.map(Order::Go) {
                wanted if wanted == order => {}
                Some(wanted) if self.act(Action::Order(id, wanted)) => {}
                _ => drop(self.act(Action::Wake(id))),
            }
        }
        self.act(Action::FollowOrders);
    }

    /// Whether enough attackers have gathered at the front, or are past it, to march.
    fn is_ready(&self, front: Front) -> bool {
        let view = self.view();
        let range = front.base.steps_to(front.target) + RALLY_STEPS;
        let gathered = view
            .own_units()
            .filter(|unit| is_attacker(unit) && unit.position.steps_to(front.target) <= range);
        gathered.count() >= SMALLEST_ARMY + usize::from(self.temper < 0.5)
    }
}
