use serde::Deserialize;

/// The game's own board, and what the player starts with there.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Classic {
    pub rows: u32,
    pub columns: u32,
    /// The row of the gate and the keep, counted from 1.
    pub gate_row: u32,
    pub coins: u32,
    pub lives: u32,
}

/// How a site becomes a board.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OnMap {
    pub rows: u32,
    pub columns: u32,
    /// The fewest steps from the gate to the keep.
    pub shortest_route: u32,
    /// The fewest open cells beside the route.
    pub fewest_plots: u32,
    pub coins: Allowance,
    pub lives: Allowance,
}

/// Coins or lives that grow with the land's wealth, between two bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Allowance {
    pub least: u32,
    /// The wealth that earns one more.
    pub one_per: u32,
    pub most: u32,
}

impl Allowance {
    /// What land that yields `wealth` in all earns.
    pub fn for_wealth(self, wealth: i64) -> u32 {
        (i64::from(self.least) + wealth.max(0) / i64::from(self.one_per)).min(self.most.into()) as u32
    }
}
