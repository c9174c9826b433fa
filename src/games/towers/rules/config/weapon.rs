use serde::{Deserialize, Serialize};

use super::Range;

/// How a tower fights.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub attack: Attack,
    pub damage: u32,
    pub harm: Harm,
    pub range: Range,
    /// The updates from one shot to the next.
    pub cooldown: u32,
    /// The degrees that the turret turns in an update. With 0 it has no need to aim.
    #[serde(default)]
    pub turn: u32,
    #[serde(default)]
    pub chill: Option<Chill>,
}

impl Weapon {
    /// What one hit does.
    pub fn blow(&self) -> Blow {
        Blow { damage: self.damage as f32, harm: self.harm, chill: self.chill }
    }
}

/// How damage gets to the enemy.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Attack {
    /// It hits the target at once.
    Instant,
    /// It follows the target, and hits all within `splash` of it.
    Missile {
        speed: f32,
        #[serde(default)]
        splash: f32,
    },
    /// Four shots fly along the row and the column, and each hits an enemy once.
    Pulse {
        speed: f32,
    },
    Chain(Chain),
}

/// Lightning that leaps from enemy to enemy.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chain {
    /// The most enemies that it strikes after the first.
    pub leaps: u32,
    /// The longest leap.
    pub reach: f32,
    /// The share of its damage that is left after a leap.
    pub keeps_percent: u32,
}

/// A type of damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Harm {
    Projectile,
    Explosive,
    Pulse,
    Energy,
}

impl Harm {
    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Projectile => "projectile",
            Self::Explosive => "explosive",
            Self::Pulse => "pulse",
            Self::Energy => "energy",
        }
    }
}

/// A loss of speed that wears off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chill {
    pub percent: u32,
    pub updates: u32,
}

impl Chill {
    /// What is left of it after an update.
    pub fn an_update_later(self) -> Option<Self> {
        (self.updates > 1).then(|| Self { updates: self.updates - 1, ..self })
    }
}

/// What one hit does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blow {
    pub damage: f32,
    pub harm: Harm,
    pub chill: Option<Chill>,
}
