use std::sync::Arc;

use super::{BestSites, Found};
use crate::analysis::{Heat, Ranking, Statistics};
use crate::grid::Position;

/// The newest answers. They fit the open map's size and rules, and may be a moment older than its tiles.
#[derive(Default)]
pub struct Answers {
    pub heat: Option<Arc<Heat>>,
    pub found: Option<Arc<Found>>,
    pub ranking: Option<Arc<Ranking>>,
    pub statistics: Option<Arc<Statistics>>,
    pub best_sites: Option<Arc<BestSites>>,
    /// Whether newer ones are on their way.
    pub pending: bool,
}

impl Answers {
    /// How many tiles match, once that is known.
    pub fn match_count(&self) -> Option<usize> {
        self.found.as_ref().map(|found| found.matches.count())
    }

    /// The number of rows in the table of matches.
    pub fn listed_count(&self) -> usize {
        self.ranking.as_ref().map(|ranking| ranking.count()).or(self.match_count()).unwrap_or(0)
    }

    /// The tile at `place` in the table of matches.
    pub fn listed(&self, place: usize) -> Option<Position> {
        match &self.ranking {
            Some(ranking) => ranking.nth(place),
            None => self.found.as_ref()?.matches.nth(place),
        }
    }
}
