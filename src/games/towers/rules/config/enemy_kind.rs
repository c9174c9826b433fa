use std::collections::BTreeMap;

use serde::Deserialize;

use super::Harm;
use super::bounds::{amount, length, within};

/// A sort of enemy.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyKind {
    /// The word that names it in waves, and names its sprite.
    pub code: String,
    pub name: String,
    pub about: String,
    /// Its health in the first wave.
    #[serde(deserialize_with = "within::<_, 1, 1_000_000>")]
    pub health: u32,
    /// How much healthier it is in each wave than in the one before.
    #[serde(default, deserialize_with = "within::<_, 0, 100>")]
    pub growth_percent: u32,
    /// The updates that it takes to cross a cell.
    #[serde(deserialize_with = "within::<_, 1, 1000>")]
    pub pace: u32,
    #[serde(deserialize_with = "amount")]
    pub points: u32,
    /// What it costs if it reaches the keep, without its passengers.
    #[serde(default = "one", deserialize_with = "within::<_, 1, 1000>")]
    pub lives: u32,
    /// The width of its picture.
    #[serde(deserialize_with = "length")]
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
    #[serde(deserialize_with = "within::<_, 1, 100>")]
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
