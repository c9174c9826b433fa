//! Questions about a map: lenses, queries, statistics and the best places to settle.

mod comparison;
mod figures;
mod heat;
mod key;
mod key_lookup;
mod lens;
mod matches;
mod query;
mod ranking;
mod route;
mod scores;
mod sites;
pub mod starts;
mod statistics;
#[cfg(test)]
mod tests;

pub use comparison::{Comparison, MarkerChange};
pub use figures::{percent, round_step};
pub use heat::Heat;
pub use key::Key;
pub use lens::Lens;
pub use matches::Matches;
pub use query::{Query, QueryError, examples};
pub use ranking::{Order, Ranking};
pub use route::route;
pub use scores::Scores;
pub use sites::Sites;
pub use statistics::{Land, Spread, Statistics};

/// How many steps a site reaches, unless the user says otherwise.
pub const DEFAULT_RADIUS: usize = 2;

/// How many sites are chosen, unless the user says otherwise.
pub const DEFAULT_SITE_COUNT: usize = 8;
