use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::config::{Blow, Wave};
use super::enemy::SavedEnemy;
use super::routes::Routes;
use super::walk::Walk;
use super::{Difficulty, Enemy, EnemyKind, Harm, Point, TowersConfig, Unfit};
use crate::base::Chance;
use crate::grid::{Position, Size};

/// The enemies on the board, and those that have been sent and wait behind the gate.
#[derive(Clone, Debug, PartialEq)]
pub struct Horde {
    /// After each march, the nearest to the keep comes first.
    pub enemies: Vec<Enemy>,
    waiting: Vec<Arrival>,
    config: Arc<TowersConfig>,
    pub difficulty: Difficulty,
    chance: Chance,
    spawned: u32,
}

#[derive(Clone, Debug, PartialEq)]
struct Arrival {
    kind: Arc<EnemyKind>,
    wave: usize,
    updates_left: u32,
}

/// The horde in a save.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedHorde {
    enemies: Vec<SavedEnemy>,
    /// The code, the wave and the updates left to wait.
    waiting: Vec<(String, usize, u32)>,
    chance: Chance,
    spawned: u32,
}

impl Horde {
    /// The furthest that an enemy keeps from the middle of the route.
    const WIDEST_LANE: f32 = 0.14;

    /// No enemies yet. The seed decides their order in a wave, and their lanes.
    pub fn new(config: Arc<TowersConfig>, seed: u64) -> Self {
        let (difficulty, chance) = (Difficulty::default(), Chance::new(seed));
        Self { enemies: Vec::new(), waiting: Vec::new(), config, difficulty, chance, spawned: 0 }
    }

    pub fn save(&self) -> SavedHorde {
        let waiting = self.waiting.iter().map(|each| (each.kind.code.clone(), each.wave, each.updates_left));
        SavedHorde {
            enemies: self.enemies.iter().map(Enemy::save).collect(),
            waiting: waiting.collect(),
            chance: self.chance.clone(),
            spawned: self.spawned,
        }
    }

    /// Fills an empty horde from a save in which `waves` had been sent, on a board of `size`.
    pub fn resume(
        &mut self,
        saved: &SavedHorde,
        waves: usize,
        size: Size,
        routes: &Routes,
    ) -> Result<(), Unfit> {
        let find = |code: &str, wave: usize| match self.config.enemy(code) {
            None => Err(Unfit::unknown("enemy", code)),
            Some(_) if wave > waves => Err(Unfit::Wave),
            Some(kind) => Ok(Arc::clone(kind)),
        };
        for enemy in &saved.enemies {
            if !enemy.walk.is_sound(size, routes) {
                return Err(Unfit::Board);
            }
            let kind = find(&enemy.kind, enemy.wave)?;
            let health = self.config.health(&kind, enemy.wave, self.difficulty);
            self.enemies.push(Enemy::resume(enemy, kind, health));
        }
        for &(ref code, wave, updates_left) in &saved.waiting {
            self.waiting.push(Arrival { kind: find(code, wave)?, wave, updates_left });
        }
        self.chance = saved.chance.clone();
        self.spawned = saved.spawned;
        Ok(())
    }

    /// The kind and the wave of each enemy that is on the board or waiting.
    pub fn remaining(&self) -> impl Iterator<Item = (&EnemyKind, usize)> {
        let waiting = self.waiting.iter().map(|arrival| (&*arrival.kind, arrival.wave));
        self.enemies.iter().map(|enemy| (enemy.kind(), enemy.wave)).chain(waiting)
    }

    /// How many are on the board or waiting.
    pub fn count(&self) -> usize {
        self.enemies.len() + self.waiting.len()
    }

    /// Lines up `wave`, which is the `number`th.
    pub fn send(&mut self, wave: &Wave, number: usize) {
        for (updates_left, code) in wave.timetable(&mut self.chance) {
            let kind = self.config.enemy(code).cloned();
            self.waiting.extend(kind.map(|kind| Arrival { kind, wave: number, updates_left }));
        }
    }

    /// Puts the waiting enemies that are due on the board.
    pub fn admit(&mut self, gate: Position, routes: &Routes) {
        let due: Vec<_> = self.waiting.extract_if(.., |arrival| arrival.updates_left == 0).collect();
        self.waiting.iter_mut().for_each(|arrival| arrival.updates_left -= 1);
        for Arrival { kind, wave, .. } in due {
            self.spawn(kind, wave, Walk::starting_at(gate, routes));
        }
    }

    /// Moves the living, and takes those that reach the keep off the board.
    pub fn march(&mut self, routes: &Routes) -> Vec<Enemy> {
        self.enemies.iter_mut().filter(|enemy| enemy.is_alive()).for_each(|enemy| enemy.advance(routes));
        self.enemies.sort_by_key(|enemy| enemy.walk.remaining(routes));
        self.enemies.extract_if(.., |enemy| enemy.is_alive() && enemy.walk.remaining(routes) == 0).collect()
    }

    /// Lets out the passengers of wounded carriers, and takes the dead off the board.
    pub fn count_losses(&mut self) -> Vec<Enemy> {
        let mut freed = Vec::new();
        for carrier in self.enemies.iter_mut().filter(|enemy| enemy.aboard > 0) {
            let leaving = carrier.shed_passengers() as usize;
            if let Some(kind) = self.config.passenger_of(&carrier.kind) {
                freed.extend(std::iter::repeat_n((Arc::clone(kind), carrier.wave, carrier.walk), leaving));
            }
        }
        for (kind, wave, walk) in freed {
            self.spawn(kind, wave, walk);
        }
        self.enemies.extract_if(.., |enemy| !enemy.is_alive()).collect()
    }

    /// The place in the list of the nearest enemy within `reach` of `point` that `harm` can hurt, except `spared`.
    pub fn nearest(&self, point: Point, reach: f32, harm: Harm, spared: &[usize]) -> Option<usize> {
        let distance = |index: &usize| point.squared_distance(self.enemies[*index].point);
        let near = self.enemies.iter().enumerate().filter(|(_, enemy)| point.is_within(reach, enemy.point));
        let fit = near.filter(|(index, enemy)| enemy.fears(harm) && !spared.contains(index));
        fit.map(|(index, _)| index).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Deals `blow` to each enemy within `radius` of `point` for which `is_hit` holds.
    pub fn blast(&mut self, point: Point, radius: f32, blow: Blow, mut is_hit: impl FnMut(&Enemy) -> bool) {
        for enemy in &mut self.enemies {
            if point.is_within(radius, enemy.point) && is_hit(enemy) {
                enemy.suffer(blow);
            }
        }
    }

    fn spawn(&mut self, kind: Arc<EnemyKind>, wave: usize, walk: Walk) {
        let mut aside = || (self.chance.fraction() as f32 * 2.0 - 1.0) * Self::WIDEST_LANE;
        let lane = Point { x: aside(), y: aside() };
        self.spawned = self.spawned.wrapping_add(1);
        let health = self.config.health(&kind, wave, self.difficulty);
        self.enemies.push(Enemy::new(self.spawned.into(), kind, wave, health, walk, lane));
    }
}
