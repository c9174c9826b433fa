//! Fights. They involve no chance, so their outcome is known beforehand.

use super::orders::Step;
use super::peace::Relation;
use super::state::Game;
use super::view::View;
use crate::empire::board::Ground;
use crate::empire::geometry::Cell;
use crate::empire::{City, Encounter, Happening, PlayerId, Refusal, Unit, UnitId, UnitKind};
use crate::grid::Position;

/// A soldier may go round this many friendly units on the way to a fight.
const MOST_PASSED: usize = 2;

/// A hostile soldier within this many steps of a city threatens it.
pub const THREAT_STEPS: usize = 5;

/// One side in a fight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Force {
    pub base: u32,
    /// Each in percent of the base, with its cause in a word or two. They add up.
    pub bonuses: Vec<(&'static str, i64)>,
    /// Before the fight.
    pub health: u32,
    /// The health that it will lose.
    pub harm: u32,
}

impl Force {
    /// However weakened, a force keeps this percentage of its base.
    const LEAST_PERCENT: i64 = 10;

    fn new(base: u32, health: u32, bonuses: impl IntoIterator<Item = (&'static str, i64)>) -> Self {
        Self {
            base,
            bonuses: bonuses.into_iter().filter(|&(_, percent)| percent != 0).collect(),
            health,
            harm: 0,
        }
    }

    /// The base with its bonuses.
    pub fn total(&self) -> f64 {
        let percent = 100 + self.bonuses.iter().map(|(_, percent)| percent).sum::<i64>();
        f64::from(self.base) * percent.max(Self::LEAST_PERCENT) as f64 / 100.0
    }

    /// Whether the fight will be its end.
    pub fn falls(&self) -> bool {
        self.harm >= self.health
    }
}

/// How a fight would go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds {
    pub attack: Force,
    pub defence: Force,
    /// The tile that the attack is made from.
    pub from: Position,
    pub enemy: PlayerId,
    /// Without one, a city's militia defends, and the city falls with it.
    pub defender: Option<UnitKind>,
}

impl<'a> View<'a> {
    /// How an attack on `target` would go, or why there can be none this turn.
    pub fn odds(self, unit: UnitId, target: Position) -> Result<Odds, Refusal> {
        let unit = self.own_unit(unit)?;
        let path = self.approach(unit, target)?;
        self.odds_from(unit, path.first().copied().unwrap_or(unit.position), target)
    }

    /// The player's cities that have hostile soldiers near them, each with the sum of their attack.
    pub fn threats(self) -> Vec<(&'a City, u32)> {
        if self.game.turn < self.config().fights.truce {
            return Vec::new();
        }
        let soldiers =
            self.foreign_units().filter(|unit| unit.kind.is_soldier() && self.is_hostile(unit.owner));
        let soldiers = Vec::from_iter(soldiers);
        let threat = |city: &'a City| {
            let near =
                soldiers.iter().filter(|unit| self.steps(unit.position, city.position) <= THREAT_STEPS);
            (city, near.map(|unit| self.config().unit(unit.kind).attack).sum())
        };
        self.own_cities().map(threat).filter(|&(_, threat)| threat > 0).collect()
    }

    /// The way to a tile from which `unit` can attack `target` this turn.
    fn approach(self, unit: &Unit, target: Position) -> Result<Vec<Position>, Refusal> {
        let goal = self.board.find(target).ok_or(Refusal::OffTheMap)?;
        if !unit.kind.is_soldier() {
            return Err(Refusal::NotASoldier);
        }
        let holder = self.stranger_on(goal).filter(|_| self.sees_cell(goal)).ok_or(Refusal::NoTarget)?;
        let truce = self.config().fights.truce;
        match self.relation(holder) {
            Relation::Ally => return Err(Refusal::Ally),
            Relation::Peace(until) => return Err(Refusal::Peace(until)),
            _ if self.game.turn <= truce => return Err(Refusal::Truce(truce)),
            _ => {}
        }
        match self.steps(unit.position, target) {
            _ if unit.moves == 0 => Err(Refusal::NoMoves),
            1 => Ok(Vec::new()),
            steps if steps > unit.moves => Err(Refusal::OutOfReach),
            _ => {
                let path = self.path_beside(unit, goal, unit.moves - 1 + MOST_PASSED);
                path.filter(|path| path.len() < unit.moves).ok_or(Refusal::OutOfReach)
            }
        }
    }

    fn odds_from(self, unit: &Unit, from: Position, target: Position) -> Result<Odds, Refusal> {
        let (config, cell) = (self.config(), self.board.cell(target));
        let fights = &config.fights;
        let enemy = self.stranger_on(cell).ok_or(Refusal::NoTarget)?;
        let at_sea = |cell: Cell| {
            let is_afloat = self.ground_on(cell) == Ground::Sea;
            ("at sea", if is_afloat { i64::from(config.sea.strength) - 100 } else { 0 })
        };
        let wounded = |wounds: u32| ("wounds", -i64::from(50 * wounds / fights.health));
        let armed = |player: PlayerId| ("arms", i64::from(self.game.skills[player.index()].strength));

        let beside = self.board.grid.beside(cell).filter_map(|cell| self.unit_on(cell));
        let friends = beside.filter(|other| self.is_ally(other.owner) && other.id != unit.id);
        let support =
            friends.filter(|friend| friend.kind.is_soldier()).count() as i64 * i64::from(fights.support);
        let bonuses =
            [("support", support), armed(self.player), at_sea(self.board.cell(from)), wounded(unit.wounds)];
        let mut attack = Force::new(config.unit(unit.kind).attack, fights.health - unit.wounds, bonuses);

        let city = self.city_at(target);
        let defender = self.unit_on(cell).filter(|unit| city.is_none() || unit.kind.is_soldier());
        let wounds = defender.map(|unit| unit.wounds).or(city.map(|city| city.wounds)).unwrap_or(0);
        let if_so = |holds: bool, percent: u32| if holds { i64::from(percent) } else { 0 };
        let is_siege = unit.kind == UnitKind::Catapult;
        let bonuses = [
            ("terrain", self.board.cover(cell).into()),
            ("city", if_so(city.is_some(), fights.city)),
            ("capital", if_so(city.is_some_and(|city| city.is_capital), fights.capital)),
            ("walls", if_so(city.is_some_and(|city| city.has_walls) && !is_siege, fights.walls)),
            armed(enemy),
            at_sea(cell),
            wounded(wounds),
        ];
        let base = defender.map_or(0, |unit| config.unit(unit.kind).defence);
        let base = if city.is_some() { base.max(fights.militia) } else { base };
        let mut defence = Force::new(base, fights.health - wounds, bonuses);

        let (strike, guard) = (attack.total() * attack.total(), defence.total() * defence.total());
        let dealt = ((f64::from(fights.blow) * strike / (strike + guard)).round() as u32).max(1);
        defence.harm = dealt.min(defence.health);
        if !defence.falls() && !is_siege {
            attack.harm = (fights.blow - dealt).min(attack.health);
        }
        Ok(Odds { attack, defence, from, enemy, defender: defender.map(|unit| unit.kind) })
    }
}

impl Game {
    pub(super) fn attack(&mut self, id: UnitId, target: Position) -> Result<(), Refusal> {
        let view = self.view(self.current);
        let path = view.approach(view.own_unit(id)?, target)?;
        self.units[id.index()].set_order(None);
        self.units[id.index()].path = path;
        while !self.units[id.index()].path.is_empty() {
            // The way may lead over tiles that were out of sight, and turn out to be barred.
            if self.step(id) != Step::Taken {
                self.halt(id);
                return Ok(());
            }
        }
        let unit = &self.units[id.index()];
        if let Ok(odds) = self.view(self.current).odds_from(unit, unit.position, target) {
            self.fight(id, target, &odds);
        }
        Ok(())
    }

    fn fight(&mut self, id: UnitId, target: Position, odds: &Odds) {
        let Odds { from, enemy, defender, ref attack, ref defence } = *odds;
        let (player, cell, won) = (self.current, self.board.cell(target), defence.falls());
        let unit = &mut self.units[id.index()];
        unit.moves = 0;
        unit.wounds += attack.harm;
        let (both_stand, harm) = (!won && !attack.falls(), (defence.harm, attack.harm));
        let fought = Happening::Fought { attacker: unit.kind, from, enemy, defender, won, both_stand, harm };
        self.note(player, Some(target), fought, self.plots[cell].seen_by);
        let encounter = Encounter { turn: self.turn, rival: player, position: target };
        self.chronicle(enemy).attacked.push(encounter);
        self.break_off_talks(player, enemy);

        let (guard, city) = (self.plots[cell].unit, self.plots[cell].city.filter(|_| defender.is_none()));
        match (city, guard) {
            (Some(city), _) => self.cities[city.index()].wounds += defence.harm,
            (None, Some(guard)) => self.units[guard.index()].wounds += defence.harm,
            (None, None) => {}
        }
        if attack.falls() {
            self.count_victory(enemy);
            self.remove_unit(id);
        }
        if !won {
            return;
        }
        if defender.is_none_or(UnitKind::is_soldier) {
            self.count_victory(player);
        }
        if let Some(guard) = guard {
            self.remove_unit(guard);
        }
        if let Some(city) = city {
            self.capture(city, player);
            self.move_unit(id, cell);
        }
        if city.is_some() && self.view(enemy).own_cities().next().is_none() {
            self.eliminate(enemy);
        } else {
            self.check_survival(enemy);
        }
    }

    fn count_victory(&mut self, player: PlayerId) {
        let victories = &mut self.players[player.index()].victories;
        *victories = victories.saturating_add(1);
    }
}
