//! What a bot does with its soldiers: explore, hold cities, strike at what is near, and march on a city.

use super::strategy::{Front, is_attacker};
use super::turn::Turn;
use crate::empire::game::THREAT_STEPS;
use crate::empire::{Action, Odds, Order, Unit, UnitId, UnitKind};
use crate::grid::Position;

/// Soldiers within this many steps of a threatened city come to its aid.
const AID_STEPS: usize = 10;

/// Soldiers within this many steps of their rallying city have gathered.
const RALLY_STEPS: usize = 3;

/// The fewest riders and catapults that march on a city.
const SMALLEST_ARMY: usize = 3;

/// What a whole militia is worth in money, and what a city's fall adds.
const MILITIA_PRIZE: f64 = 70.0;
const CITY_PRIZE: f64 = 250.0;

/// The first rider explores for this many turns, and until as many are left if it has found no rival.
const EXPLORING_TURNS: u32 = 25;

impl Turn<'_> {
    pub fn command_soldiers(&mut self, front: Option<Front>) {
        // Catapults break a garrison, so that riders can take the city.
        let mut soldiers = self.muster(|unit| unit.kind == UnitKind::Catapult);
        soldiers.extend(self.muster(|unit| unit.kind.is_soldier() && unit.kind != UnitKind::Catapult));
        self.strike(&soldiers, front);
        self.deploy(&soldiers, front);
        self.strike(&soldiers, front);
    }

    /// The threatened cities that their militia alone may not hold, with the threat to each.
    pub fn cities_in_need(&self) -> Vec<(Position, u32)> {
        let view = self.view();
        let lone_scout = view.config().unit(UnitKind::Rider).attack;
        let threats =
            view.threats().into_iter().filter(|&(city, threat)| threat > lone_scout || city.wounds > 0);
        threats.map(|(city, threat)| (city.position, threat)).collect()
    }

    /// The units and cities that it would attack. Unless it is warlike, it lets a rival's scouts and settlers pass.
    fn targets(&self, front: Option<Front>) -> Vec<Position> {
        let view = self.view();
        if self.number() <= view.config().fights.truce {
            return Vec::new();
        }
        let is_enemy = |owner| front.is_some_and(|front| front.enemy == owner);
        let in_need = self.cities_in_need();
        let is_invader = |unit: &Unit| {
            unit.kind.is_soldier()
                && in_need.iter().any(|&(city, _)| view.steps(city, unit.position) <= THREAT_STEPS)
        };
        let units = view.foreign_units().filter(|unit| is_enemy(unit.owner) || is_invader(unit));
        let mut targets =
            Vec::from_iter(units.map(|unit| unit.position).filter(|&at| view.city_at(at).is_none()));
        if front.is_some() {
            targets.extend(view.known_cities().filter(|city| is_enemy(city.owner)).map(|city| city.position));
        }
        targets
    }

    /// Makes every attack that gains more than it loses.
    fn strike(&mut self, soldiers: &[UnitId], front: Option<Front>) {
        let targets = self.targets(front);
        for &id in soldiers.iter().take_while(|_| !targets.is_empty()) {
            let view = self.view();
            let Ok(unit) = view.own_unit(id) else { continue };
            let is_garrison = unit.kind == UnitKind::Spearman && view.city_at(unit.position).is_some();
            let reach = if is_garrison { unit.moves.min(1) } else { unit.moves };
            let near = targets.iter().filter(|&&target| view.steps(target, unit.position) <= reach);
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

    /// What an attack gains, in money. Wounds heal, so a fall counts for as much again.
    fn profit(&self, unit: &Unit, target: Position, odds: &Odds) -> f64 {
        let view = self.view();
        let price = |kind| view.config().unit(kind).price as f64;
        let share = |harm: u32, falls: bool| {
            f64::from(harm) / f64::from(view.config().fights.health) + f64::from(u8::from(falls))
        };
        let is_followed_up = || {
            let mut others = view.own_units().filter(|other| other.id != unit.id && is_attacker(other));
            others.any(|other| view.steps(other.position, target) <= RALLY_STEPS)
        };
        let prize = match odds.defender {
            None if odds.defence.falls() => CITY_PRIZE,
            Some(kind) if odds.defence.falls() || view.city_at(target).is_none() => price(kind),
            _ if is_followed_up() => MILITIA_PRIZE,
            _ => 1.0,
        };
        prize * share(odds.defence.harm, odds.defence.falls())
            - price(unit.kind) * share(odds.attack.harm, odds.attack.falls())
    }

    /// Sends each soldier that has moves left where it is needed most.
    fn deploy(&mut self, soldiers: &[UnitId], front: Option<Front>) {
        let view = self.view();
        let threatened = self.cities_in_need();
        let is_marching = front.is_some_and(|front| self.is_ready(front));
        let seeks_prey = self.is_warlike() && front.is_none();
        let seeks_rivals =
            (seeks_prey || view.rivals().next().is_none()) && view.turns_left() > EXPLORING_TURNS;
        let wants_scout = self.number() <= EXPLORING_TURNS || seeks_rivals;
        let scout = view.own_units().find(|unit| unit.kind == UnitKind::Rider).map(|unit| unit.id);

        for &id in soldiers {
            let view = self.view();
            let Some(unit) = view.own_unit(id).ok().filter(|unit| unit.moves > 0) else { continue };
            let (here, kind, order) = (unit.position, unit.kind, unit.order);
            let steps = |place: Position| view.steps(here, place);
            let besieges = is_marching && front.is_some_and(|front| steps(front.target) <= THREAT_STEPS);
            let in_need = threatened
                .iter()
                .map(|&(city, _)| city)
                .filter(|&city| steps(city) <= AID_STEPS && !besieges);
            let in_need = in_need.min_by_key(|&city| steps(city));
            let is_hurt = 2 * unit.wounds > view.config().fights.health;
            let finds_ruins = || view.ruins().any(|ruins| steps(ruins) <= AID_STEPS);
            let goal = match (in_need, front) {
                _ if is_hurt || kind == UnitKind::Spearman && view.city_at(here).is_some() => None,
                (Some(city), _) if kind == UnitKind::Spearman => Some(Order::Go(city)),
                (Some(city), _) => (steps(city) > 2).then_some(Order::Go(city)),
                (None, Some(front)) if is_marching => Some(Order::Go(front.target)),
                _ if Some(id) == scout && (wants_scout || finds_ruins()) => Some(Order::Explore),
                (None, Some(front)) => (steps(front.base) > RALLY_STEPS).then_some(Order::Go(front.base)),
                (None, None) => None,
            };
            if goal != order && !goal.is_some_and(|goal| self.act(Action::Order(id, goal))) {
                self.act(Action::Wake(id));
            }
        }
        self.act(Action::FollowOrders);
    }

    /// Whether enough attackers have gathered at the front, or are past it, to march.
    fn is_ready(&self, front: Front) -> bool {
        let view = self.view();
        let near = view
            .own_units()
            .filter(|unit| view.steps(unit.position, front.target) <= front.steps + RALLY_STEPS);
        near.filter(|unit| is_attacker(unit)).count() >= SMALLEST_ARMY
    }
}
