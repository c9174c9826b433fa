//! How much land and wealth each player's start has. These are facts about the land: only playing tells fairness.

mod measure;
mod standings;
mod territory;
#[cfg(test)]
mod tests;
mod walk;

pub use measure::{Measure, weight};
pub use standings::{FACTS, Standings, least_spacing};
pub use territory::{Claim, Territory};
pub use walk::{Reached, Walk};
