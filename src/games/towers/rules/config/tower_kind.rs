use serde::Deserialize;

use super::{Attack, Chill, Range, Weapon};

/// A tower in the shop.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TowerKind {
    /// The word that names its sprites.
    pub code: String,
    pub name: String,
    pub about: String,
    pub price: u32,
    pub weapon: Weapon,
    #[serde(default)]
    pub upgrades: Vec<Upgrade>,
}

/// Something that a built tower can be given, once.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    pub name: String,
    pub about: String,
    pub price: u32,
    pub effect: Effect,
}

/// What an upgrade does. All but a level replace that part of the weapon.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Effect {
    /// One more level. Levels are bought in order.
    Level,
    Attack(Attack),
    Range(Range),
    Cooldown(u32),
    Chill(Chill),
}
