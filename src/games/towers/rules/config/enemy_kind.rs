use std::collections::BTreeMap;

use serde::Deserialize;

use super::Harm;

/// A sort of enemy.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyKind {
    /// The word that names it in waves, and names its sprite.
    pub code: String,
    pub name: String,
    pub about: String,
    /// Its health in the first wave.
    pub health: u32,
    /// How much healthier it is in each wave than in the one before.
    #[serde(default)]
    pub growth_percent: u32,
    /// The updates that it takes to cross a cell.
    pub pace: u32,
    pub points: u32,
    /// What it costs if it reaches the keep, without its passengers.
    #[serde(default = "one")]
    pub lives: u32,
    /// The width of its picture.
    pub size: f32,
    /// The percentage of each type of damage that it ignores.
    #[serde(default)]
    pub resists: BTreeMap<Harm, u32>,
    #[serde(default)]
    pub carries: Option<Cargo>,
}

fn one() -> u32 {
    1
}

/// The enemies inside a carrier.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cargo {
    pub enemy: String,
    pub count: u32,
}

impl EnemyKind {
    /// The percentage of `harm` that it ignores.
    pub fn resistance(&self, harm: Harm) -> u32 {
        self.resists.get(&harm).copied().unwrap_or(0)
    }

    /// How many enemies it sets out with inside.
    pub fn passengers(&self) -> u32 {
        self.carries.as_ref().map_or(0, |cargo| cargo.count)
    }
}
