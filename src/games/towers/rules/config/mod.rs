//! The numbers of the game, as `config/towers.ron` gives them.

mod boards;
mod bounds;
mod check;
mod enemy_kind;
mod range;
mod tower_kind;
mod wave;
mod weapon;

use std::sync::Arc;

use serde::Deserialize;

pub use boards::Allowance;
use boards::{Classic, OnMap};
use bounds::within;
pub use enemy_kind::EnemyKind;
pub use range::Range;
pub use tower_kind::{Effect, TowerKind};
pub use wave::Wave;
pub use weapon::{Attack, Blow, Chain, Chill, Harm, Weapon};

use crate::base::{Config, Report};

/// Every number of the game.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename = "Figures", deny_unknown_fields)]
pub struct TowersConfig {
    #[serde(rename = "version", deserialize_with = "within::<_, 1, 1>")]
    _version: u32,
    #[serde(deserialize_with = "within::<_, 1, 200>")]
    pub updates_per_second: u32,
    /// The share of all that was spent on a tower that selling it brings.
    #[serde(deserialize_with = "within::<_, 0, 100>")]
    pub refund_percent: u32,
    pub classic: Classic,
    pub on_map: OnMap,
    pub towers: Vec<Arc<TowerKind>>,
    pub enemies: Vec<Arc<EnemyKind>>,
    pub waves: Vec<Wave>,
}

impl TowersConfig {
    /// The name of the file in `config/`.
    pub const FILE: &str = "towers.ron";

    /// Reads and checks the figures.
    pub fn load(config: &Config) -> Result<Arc<Self>, Report> {
        let file = config.file(Self::FILE)?;
        let config: Self = file.parse()?;
        check::faults(&config, &file).or(Arc::new(config))
    }

    /// The enemy whose code is `code`.
    pub fn enemy(&self, code: &str) -> Option<&Arc<EnemyKind>> {
        self.enemies.iter().find(|kind| kind.code == code)
    }

    /// What `carrier` has inside.
    pub fn passenger_of(&self, carrier: &EnemyKind) -> Option<&Arc<EnemyKind>> {
        self.enemy(&carrier.carries.as_ref()?.enemy)
    }

    /// One for an enemy with `aboard` passengers, and one for each enemy inside it, however deep.
    pub fn head_count(&self, kind: &EnemyKind, aboard: u32) -> u32 {
        let each = self.passenger_of(kind).map_or(0, |inner| self.head_count(inner, inner.passengers()));
        each.saturating_mul(aboard).saturating_add(1)
    }
}
