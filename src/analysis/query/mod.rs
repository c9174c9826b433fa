//! The query language, as in `hills and not (luxury or food < 2)`.

mod condition;
mod error;
mod examples;
mod parser;
#[cfg(test)]
mod tests;
mod token;

use condition::Condition;
pub use error::QueryError;
pub use examples::examples;

use super::key_lookup::KeyLookup;
use super::{Key, Matches};
use crate::base::{Cancelled, Progress};
use crate::world::{Map, Rules};

/// A test that a tile passes or fails. It is only good for maps with the rules it was read under.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query(Condition);

impl Query {
    /// Reads `text`, whose words are those of `rules`.
    pub fn parse(text: &str, rules: &Rules) -> Result<Self, QueryError> {
        parser::parse(text, rules).map(Self)
    }

    /// The tiles of `map` that pass.
    pub fn matches(&self, map: &Map, progress: &Progress) -> Result<Matches, Cancelled> {
        let lookups = Key::all(map.rules()).map(|key| (key, KeyLookup::new(key, map.rules()))).collect();
        Matches::from_runs(map, progress, |start, tiles| self.0.test(start, tiles, &lookups))
    }
}
