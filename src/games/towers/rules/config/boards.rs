use serde::Deserialize;

use super::bounds::{amount, within};

/// The game's own board, and what the player starts with there.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Classic {
    #[serde(deserialize_with = "within::<_, 1, 32>")]
    pub rows: u32,
    #[serde(deserialize_with = "within::<_, 1, 32>")]
    pub columns: u32,
    /// The row of the gate and the keep, counted from 1.
    #[serde(deserialize_with = "within::<_, 1, 32>")]
    pub gate_row: u32,
    #[serde(deserialize_with = "amount")]
    pub coins: u32,
    #[serde(deserialize_with = "within::<_, 1, 1_000_000>")]
    pub lives: u32,
}

/// How a site becomes a board.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OnMap {
    #[serde(deserialize_with = "within::<_, 1, 32>")]
    pub rows: u32,
    #[serde(deserialize_with = "within::<_, 1, 32>")]
    pub columns: u32,
    /// The fewest steps from the gate to the keep.
    #[serde(deserialize_with = "within::<_, 1, 1000>")]
    pub shortest_route: u32,
    /// The fewest open cells beside the route.
    #[serde(deserialize_with = "amount")]
    pub fewest_plots: u32,
    pub coins: Allowance,
    pub lives: Allowance,
}

/// Coins or lives that grow with the land's wealth, between two bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Allowance {
    #[serde(deserialize_with = "within::<_, 1, 1_000_000>")]
    pub least: u32,
    /// The wealth that earns one more.
    #[serde(deserialize_with = "within::<_, 1, 1_000_000>")]
    pub one_per: u32,
    #[serde(deserialize_with = "amount")]
    pub most: u32,
}

impl Allowance {
    /// What land that yields `wealth` in all earns.
    pub fn for_wealth(self, wealth: i64) -> u32 {
        (i64::from(self.least) + wealth.max(0) / i64::from(self.one_per)).min(self.most.into()) as u32
    }
}
