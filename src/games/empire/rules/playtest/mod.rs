//! Bots play many games on one map, to measure who wins from each start.

mod balance;
mod ladder;
mod results;
mod run;

#[cfg(test)]
pub use balance::Effort;
pub use balance::{Rebalanced, balance};
pub use results::{CAVEAT, Results, StartResult};
pub use run::{Playtest, PlaytestOptions};
