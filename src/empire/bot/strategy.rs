//! Whom a bot fights, and with whom it makes peace.

use super::turn::Turn;
use crate::empire::game::THREAT_STEPS;
use crate::empire::{Action, CitySighting, PlayerId, Relation, Unit, UnitKind};
use crate::grid::Position;

/// A bot goes to war from this liking for it, and offers peace unasked up to the second.
const WARLIKE: u32 = 100;
const PEACEABLE: u32 = 40;

/// A bot has at least this liking for war on a runaway leader.
const ENVY: u32 = 160;

/// No bot marches further than this many steps from its nearest city.
const LONGEST_MARCH: usize = 20;

/// The city to march on.
#[derive(Clone, Copy)]
pub struct Front {
    pub enemy: PlayerId,
    pub target: Position,
    /// The bot's own city that is nearest to it, and the steps from there.
    pub base: Position,
    pub steps: usize,
    /// How much the bot wants this war: 1 is just enough to wage it.
    pub zeal: f64,
}

impl Front {
    /// The nearest city is the best. One that soldiers are already near, or a runaway leader's, is nearer.
    pub fn of(turn: &Turn<'_>) -> Option<Self> {
        let view = turn.view();
        let liking = |rival| turn.likes.war.max(if view.is_runaway(rival) { ENVY } else { 0 });
        let is_fair_game =
            |rival| view.is_hostile(rival) && (view.is_runaway(rival) || !view.is_underdog(rival));
        let prey =
            Vec::from_iter(view.rivals().filter(|&rival| liking(rival) >= WARLIKE && is_fair_game(rival)));
        if prey.is_empty() || turn.skill.army == 0 {
            return None;
        }
        let attackers =
            Vec::from_iter(view.own_units().filter(|unit| is_attacker(unit)).map(|unit| unit.position));
        let own = Vec::from_iter(view.own_cities().map(|city| city.position));
        let rate = |city: CitySighting| {
            let (enemy, target) = (city.owner, city.position);
            let (steps, base) =
                own.iter().map(|&base| (view.steps(base, target), base)).min_by_key(|base| base.0)?;
            let near = attackers.iter().filter(|&&unit| view.steps(unit, target) <= THREAT_STEPS).count();
            let hardship = steps + 2 * usize::from(city.has_walls) + 4 * usize::from(city.is_capital);
            let burden = hardship as i64 - 2 * near as i64 - 8 * i64::from(view.is_runaway(enemy));
            let zeal = f64::from(liking(enemy)) / f64::from(WARLIKE);
            (steps <= LONGEST_MARCH).then_some((burden, Self { enemy, target, base, steps, zeal }))
        };
        let cities = view.known_cities().filter(|city| prey.contains(&city.owner));
        cities.filter_map(rate).min_by_key(|&(burden, _)| burden).map(|(_, front)| front)
    }
}

pub fn is_attacker(unit: &Unit) -> bool {
    matches!(unit.kind, UnitKind::Rider | UnitKind::Catapult)
}

impl Turn<'_> {
    /// Whether it picks fights with anyone, and not only with invaders and runaway leaders.
    pub fn is_warlike(&self) -> bool {
        self.likes.war >= WARLIKE
    }

    /// Takes peace from anyone but its prey and a runaway leader. It asks for it when it has a reason.
    pub fn parley(&mut self, front: Option<Front>) {
        let view = self.view();
        let is_welcome = |&rival: &PlayerId| {
            let is_prey =
                front.map_or(self.is_warlike() && !view.is_underdog(rival), |front| front.enemy == rival);
            !is_prey && !view.is_runaway(rival) && view.check_peace(rival).is_ok()
        };
        let has_common_foe = front.is_some_and(|front| view.is_runaway(front.enemy));
        let is_pressed_by = |rival| {
            let is_inside = |unit: &&Unit| view.owner(unit.position) == Some(view.player());
            view.foreign_units()
                .filter(|unit| unit.owner == rival && is_attacker(unit))
                .filter(is_inside)
                .count()
                > 1
        };
        let may_ask = self.number() >= view.config().fights.truce;
        let has_reason = |&rival: &PlayerId| {
            view.relation(rival) == Relation::Offering
                || may_ask && (self.likes.war <= PEACEABLE || has_common_foe || is_pressed_by(rival))
        };
        for rival in Vec::from_iter(view.rivals().filter(is_welcome).filter(has_reason)) {
            self.act(Action::MakePeace(rival));
        }
    }
}
