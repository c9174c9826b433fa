//! The contents of `config/towers-difficulties.ron`, which explains each figure.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::{EnemyKind, Wave};
use crate::games::towers::rules::Difficulty;

/// The three difficulties, endless play, and the enemies that only they send.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Difficulties {
    normal: DifficultyConfig,
    hard: DifficultyConfig,
    brutal: DifficultyConfig,
    pub endless: Endless,
    #[serde(default)]
    pub enemies: Vec<Arc<EnemyKind>>,
}

impl Difficulties {
    /// The name of the file in `config/`.
    pub const FILE: &str = "towers-difficulties.ron";

    /// The figures of `difficulty`.
    pub fn of(&self, difficulty: Difficulty) -> &DifficultyConfig {
        match difficulty {
            Difficulty::Normal => &self.normal,
            Difficulty::Hard => &self.hard,
            Difficulty::Brutal => &self.brutal,
        }
    }
}

/// What one difficulty changes.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DifficultyConfig {
    pub about: String,
    pub growth_percent: u32,
    pub early: EarlyBonus,
    pub flawless_coins: u32,
    pub life_score: u32,
    pub mid_wave_sale: MidWaveSale,
    /// By the number of the wave that they join.
    pub reinforcements: BTreeMap<usize, Wave>,
}

/// What a wave that was sent early pays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EarlyBonus {
    pub score_percent: u32,
    pub coins_percent: u32,
}

/// The terms of a sale while enemies remain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MidWaveSale {
    pub refund_percent: Option<u32>,
    /// The score that it costs.
    pub penalty: u32,
    pub rubble: bool,
}

/// How the waves go on after the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Endless {
    pub repeats: u32,
    pub growth_percent: u32,
}
