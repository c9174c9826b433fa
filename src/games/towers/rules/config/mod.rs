//! The numbers of the game, as `config/towers.ron` and `config/towers-difficulties.ron` give them.

mod boards;
mod check;
mod difficulties;
mod enemy_kind;
mod range;
mod tower_kind;
mod wave;
mod weapon;

use std::sync::Arc;

use indexmap::IndexMap;
use serde::Deserialize;

pub use boards::Allowance;
use boards::{Classic, OnMap};
use difficulties::Difficulties;
pub use difficulties::DifficultyConfig;
pub use enemy_kind::EnemyKind;
pub use range::Range;
pub use tower_kind::{Effect, TowerKind};
pub use wave::Wave;
pub use weapon::{Attack, Blow, Chain, Chill, Harm, Weapon};

use crate::games::towers::rules::{Difficulty, Mode};

/// Every number of the game.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename = "Figures", deny_unknown_fields)]
pub struct TowersConfig {
    pub updates_per_second: u32,
    /// The share of all that was spent on a tower that selling it brings.
    pub refund_percent: u32,
    pub classic: Classic,
    pub on_map: OnMap,
    pub towers: Vec<Arc<TowerKind>>,
    pub enemies: Vec<Arc<EnemyKind>>,
    pub waves: Vec<Wave>,
    /// From a file of its own, so that any copy of this one has them.
    #[serde(skip)]
    pub difficulties: Difficulties,
}

impl TowersConfig {
    /// What enters as wave `number`, counted from 1: the wave and any reinforcements. Nothing after the last.
    pub fn wave(&self, number: usize, mode: Mode) -> Vec<&Wave> {
        let last = self.waves.len();
        let repeats = (self.difficulties.endless.repeats as usize).min(last);
        let listed = match number.checked_sub(last + 1) {
            None => number,
            Some(beyond) if mode.endless => last - repeats + beyond % repeats + 1,
            Some(_) => return Vec::new(),
        };
        let reinforcements = self.difficulties.of(mode.difficulty).reinforcements.get(&listed);
        [&self.waves[listed - 1]].into_iter().chain(reinforcements).collect()
    }

    /// Each sort of enemy in wave `number`, and how many there are.
    pub fn roll_call(&self, number: usize, mode: Mode) -> Vec<(&EnemyKind, usize)> {
        let mut counts = IndexMap::new();
        for (code, count) in self.wave(number, mode).into_iter().flat_map(Wave::counts) {
            *counts.entry(code).or_default() += count;
        }
        counts.into_iter().filter_map(|(code, count)| Some((&**self.enemy(code)?, count))).collect()
    }

    /// The health with which `kind` enters in the `wave`th wave.
    pub fn health(&self, kind: &EnemyKind, wave: usize, difficulty: Difficulty) -> u32 {
        /// Beyond this, a single point of damage would be lost in rounding.
        const MOST: f64 = 16_000_000.0;
        let grown = |health: f64, percent: u32, waves: usize| {
            (0..waves).fold(health, |health, _| health * (1.0 + f64::from(percent) / 100.0))
        };
        let (earlier, extra) = (wave.saturating_sub(1), wave.saturating_sub(self.waves.len()));
        let health = grown(kind.health.into(), kind.growth_percent, earlier);
        let health = grown(health, self.difficulties.of(difficulty).growth_percent, earlier);
        grown(health, self.difficulties.endless.growth_percent, extra).min(MOST) as u32
    }

    /// The enemy whose code is `code`.
    pub fn enemy(&self, code: &str) -> Option<&Arc<EnemyKind>> {
        self.enemies.iter().find(|kind| kind.code == code)
    }

    /// What `carrier` has inside.
    pub fn passenger_of(&self, carrier: &EnemyKind) -> Option<&Arc<EnemyKind>> {
        self.enemy(&carrier.carries.as_ref()?.enemy)
    }

    /// The lives that an enemy with `aboard` passengers costs at the keep, with all that are inside it.
    pub fn lives_taken(&self, kind: &EnemyKind, aboard: u32) -> u32 {
        let each = self.passenger_of(kind).map_or(0, |inner| self.lives_taken(inner, inner.passengers()));
        each.saturating_mul(aboard).saturating_add(kind.lives)
    }

    /// One for an enemy with `aboard` passengers, and one for each enemy inside it, however deep.
    fn head_count(&self, kind: &EnemyKind, aboard: u32) -> u32 {
        let each = self.passenger_of(kind).map_or(0, |inner| self.head_count(inner, inner.passengers()));
        each.saturating_mul(aboard).saturating_add(1)
    }
}
