//! Fairness: the weakest start's mean score over the strongest's, in a named game, on seeds that balancing never saw.
//!
//! A [`Judge`] plays the games of a [`Playtest`], whose [`Results`] give a [`Verdict`] and [`reasons()`]. [`balance()`] tries
//! placements and then changes resources until the judge finds a map fair. A formula only steers that search.
//!
//! A seed must give the same map on every system, so there are no powers or logarithms here.

mod balance;
mod belief;
mod change;
mod digest;
mod empire_judge;
mod forecast;
mod goal;
mod judge;
mod judges;
mod luck;
mod offers;
mod placing;
mod playtest;
mod reasons;
mod resources;
mod results;
mod search;
mod settings;
mod shaping;
mod tally;
#[cfg(test)]
pub mod tests;
mod threads;
mod verdict;
mod worlds;

pub use balance::{Balanced, balance, place};
pub use change::Change;
pub use empire_judge::EmpireJudge;
pub use forecast::{Fit, Forecast, Played};
pub use goal::Goal;
pub use judge::{Effort, GameResult, Judge, JudgeKind, Series, Story};
pub use judges::{current_verdict, is_for_freeciv, usual_judge, verdict};
pub use offers::{Offer, offer};
pub use playtest::Playtest;
pub use reasons::{Cause, Reason, reasons};
pub use results::{Record, Results};
pub use settings::Settings;
pub use tally::Tally;
pub use verdict::{Grade, Verdict, whole_percent};
pub use worlds::generate;
