//! How much land and wealth each player's start has, and how fair that is. It is an estimate: only playing tells.

mod measure;
mod standings;
mod territory;
#[cfg(test)]
mod tests;
mod walk;

pub use measure::{Measure, StartFigures, weight};
pub use standings::{ESTIMATE, Standings};
pub use territory::{Claim, Territory};
pub use walk::{Reached, Walk};
