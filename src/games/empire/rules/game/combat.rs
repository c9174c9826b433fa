//! Fights, and their odds.

use super::orders::Step;
use super::state::Game;
use super::view::View;
use crate::games::empire::rules::board::{Cell, Ground};
use crate::games::empire::rules::{Happening, PlayerId, Refusal, Unit, UnitId, UnitKind};
use crate::grid::Position;

/// A soldier may go round this many of its own units on the way to a fight.
const MOST_PASSED: usize = 2;

/// One side's strength in a fight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Force {
    pub base: u32,
    /// Each in percent of the base, with its cause in a word or two. They add up.
    pub bonuses: Vec<(&'static str, i64)>,
}

impl Force {
    fn new(base: u32, bonuses: impl IntoIterator<Item = (&'static str, i64)>) -> Self {
        Self { base, bonuses: bonuses.into_iter().filter(|&(_, percent)| percent != 0).collect() }
    }

    /// The base with its bonuses.
    pub fn total(&self) -> f64 {
        let percent = 100 + self.bonuses.iter().map(|(_, percent)| percent).sum::<i64>();
        f64::from(self.base) * percent as f64 / 100.0
    }
}

/// How a fight would go. The loser is destroyed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds {
    pub attack: Force,
    pub defence: Force,
    /// The tile that the attack is made from.
    pub from: Position,
    pub enemy: PlayerId,
    /// Without one, a city's militia defends, and a win takes the city.
    pub defender: Option<UnitKind>,
}

impl Odds {
    /// The chance that the attacker wins, from 0 to 1.
    pub fn chance(&self) -> f64 {
        let (attack, defence) = (self.attack.total(), self.defence.total());
        attack * attack / (attack * attack + defence * defence)
    }
}

impl View<'_> {
    /// How an attack on `target` would go, or why there can be none this turn.
    pub fn odds(self, unit: UnitId, target: Position) -> Result<Odds, Refusal> {
        let unit = self.own_unit(unit)?;
        let path = self.approach(unit, target)?;
        self.odds_from(unit, path.first().copied().unwrap_or(unit.position), target)
    }

    /// The way to a tile from which `unit` can attack `target` this turn.
    fn approach(self, unit: &Unit, target: Position) -> Result<Vec<Position>, Refusal> {
        let goal = self.board.find(target).ok_or(Refusal::OffTheMap)?;
        if !unit.kind.is_soldier() {
            return Err(Refusal::NotASoldier);
        }
        if !self.sight.sees(goal) || self.enemy_on(goal).is_none() {
            return Err(Refusal::NoTarget);
        }
        if self.game.turn <= self.config().fights.truce {
            return Err(Refusal::Truce(self.config().fights.truce));
        }
        match unit.position.steps_to(target) {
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
        let enemy = self.enemy_on(cell).ok_or(Refusal::NoTarget)?;
        let at_sea = |cell: Cell| {
            let is_afloat = self.ground_on(cell) == Ground::Sea;
            ("at sea", if is_afloat { i64::from(config.sea.strength) - 100 } else { 0 })
        };

        let beside = self.board.beside(cell).into_iter().filter_map(|cell| self.unit_on(cell));
        let friends = beside.filter(|other| other.owner == self.player && other.id != unit.id);
        let support =
            friends.filter(|friend| friend.kind.is_soldier()).count() as i64 * i64::from(fights.support);
        let attack =
            Force::new(config.unit(unit.kind).attack, [("support", support), at_sea(self.board.cell(from))]);

        let city = self.city_at(target);
        let defender =
            self.unit_on(cell).map(|unit| unit.kind).filter(|kind| city.is_none() || kind.is_soldier());
        let militia = if city.is_some() { fights.militia } else { 0 };
        let walls_help = city.is_some_and(|city| city.has_walls) && unit.kind != UnitKind::Catapult;
        let bonuses = [
            ("terrain", self.board.cover(cell).into()),
            ("city", if city.is_some() { fights.city.into() } else { 0 }),
            ("walls", if walls_help { fights.walls.into() } else { 0 }),
            at_sea(cell),
        ];
        let defence = Force::new(defender.map_or(0, |kind| config.unit(kind).defence).max(militia), bonuses);
        Ok(Odds { attack, defence, from, enemy, defender })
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
        let Odds { from, enemy, defender, .. } = *odds;
        let (cell, won) = (self.board.cell(target), self.chance.happens(odds.chance()));
        self.units[id.index()].moves = 0;
        let fought = Happening::Fought { attacker: self.units[id.index()].kind, from, enemy, defender, won };
        self.note(self.current, Some(target), fought, self.witnesses(cell));
        if !won {
            return self.remove_unit(id);
        }
        if let Some(loser) = self.plots[cell].unit {
            self.remove_unit(loser);
        }
        if let (None, Some(city)) = (defender, self.plots[cell].city) {
            self.capture(city, self.current);
            self.move_unit(id, cell);
        }
        if defender.is_none() && self.view(enemy).own_cities().next().is_none() {
            self.eliminate(enemy);
        } else {
            self.check_survival(enemy);
        }
    }
}
