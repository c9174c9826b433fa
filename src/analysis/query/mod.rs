//! The query language, as in `hills and not (luxury or food < 2)`.

mod condition;
mod error;
mod examples;
mod parser;
mod search;
#[cfg(test)]
mod tests;
mod token;

use condition::Condition;
pub use error::QueryError;
pub use examples::examples;

use super::Matches;
use crate::base::{Cancelled, Progress};
use crate::grid::Mask;
use crate::world::{Map, Rules};

/// A test that a tile passes or fails. It is only good for maps with the rules it was read under.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query(Condition);

impl Query {
    /// The most characters in a window's box. Laying out a pasted book on every frame would stall it.
    pub const LONGEST_TYPED: usize = 4000;

    /// Reads `text`, whose words are those of `rules`.
    pub fn parse(text: &str, rules: &Rules) -> Result<Self, QueryError> {
        parser::parse(text, rules).map(Self)
    }

    /// The tiles of `map` that pass.
    pub fn matches(&self, map: &Map, progress: &Progress) -> Result<Matches, Cancelled> {
        self.narrow(map, Mask::full(map.size()), progress).map(Matches::from)
    }

    /// The tiles of `map` that are `among` and pass. Others still count as neighbours.
    pub fn narrow(&self, map: &Map, among: Mask, progress: &Progress) -> Result<Mask, Cancelled> {
        search::search(&self.0, map, among, progress)
    }
}
