use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Key;
use super::key_lookup::KeyLookup;
use super::scores::{NO_SITE, site_scores};
use crate::base::{Cancelled, Progress};
use crate::grid::{Area, Grid, Position, Size};
use crate::world::{Map, Wealth};

/// The tiles that share one entry in the queue of [`Candidates`].
const STRETCH: usize = 64;

/// A place to settle, and all the wealth in its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoredSite {
    pub position: Position,
    pub score: i64,
}

/// The best places to settle, whose squares do not overlap.
#[derive(Debug)]
pub struct Sites {
    size: Size,
    radius: usize,
    best_first: Vec<ScoredSite>,
}

impl Sites {
    /// Takes the best site, ties in reading order, then the best that overlaps none taken, and so on,
    /// `count` times or until none is left.
    pub fn choose(map: &Map, count: usize, radius: usize, progress: &Progress) -> Result<Self, Cancelled> {
        let mut candidates = Candidates::new(site_scores(map, radius, progress)?);
        let mut best_first = Vec::new();
        while best_first.len() < count
            && let Some(site) = candidates.best()
        {
            if progress.is_cancelled() {
                return Err(Cancelled);
            }
            candidates.rule_out(Area::around(site.position, radius.saturating_mul(2), map.size()));
            best_first.push(site);
        }
        Ok(Self { size: map.size(), radius, best_first })
    }

    /// The sites, best first.
    pub fn list(&self) -> &[ScoredSite] {
        &self.best_first
    }

    /// The tiles that count towards the score of `site`.
    pub fn square(&self, site: ScoredSite) -> Area {
        Area::around(site.position, self.radius, self.size)
    }

    /// Each site with its score split by kind of wealth. `map` is the one they were chosen on.
    pub fn with_wealth(&self, map: &Map) -> impl Iterator<Item = (ScoredSite, Wealth)> {
        let kinds = 0..map.rules().wealth_kinds().len();
        let lookups: Vec<_> = kinds.map(|kind| KeyLookup::new(Key::Wealth(kind), map.rules())).collect();
        self.best_first.iter().map(move |&site| {
            let square = self.square(site);
            let tiles = || square.rows().flat_map(|row| &map.row(row)[square.columns()]);
            let amount = |lookup: &KeyLookup| tiles().map(|&tile| i64::from(lookup.of(tile))).sum();
            (site, Wealth::new(lookups.iter().map(amount)))
        })
    }

    /// The worst score as a share of the best: 1 is even, and below 0 the worst site loses wealth.
    ///
    /// `None` unless some site scores above zero, since a share of nothing or of a loss says nothing.
    pub fn fairness(&self) -> Option<f64> {
        let (best, worst) = (self.best_first.first()?.score, self.best_first.last()?.score);
        (best > 0).then(|| worst as f64 / best as f64)
    }
}

/// The sites still open, in a queue that holds only the best of each stretch of tiles.
///
/// An entry that was ruled out is replaced when it reaches the front. So eight sites need no sorting of
/// millions, and a million sites need no million passes.
struct Candidates {
    scores: Grid<i64>,
    queue: BinaryHeap<(i64, Reverse<usize>)>,
}

impl Candidates {
    fn new(scores: Grid<i64>) -> Self {
        let stretches = 0..scores.cells().len().div_ceil(STRETCH);
        let queue = stretches.filter_map(|stretch| best_of(scores.cells(), stretch)).collect();
        Self { scores, queue }
    }

    fn best(&mut self) -> Option<ScoredSite> {
        loop {
            let &(score, Reverse(index)) = self.queue.peek()?;
            if self.scores.cells()[index] == score {
                return Some(ScoredSite { position: self.scores.size().position(index), score });
            }
            self.queue.pop();
            self.queue.extend(best_of(self.scores.cells(), index / STRETCH));
        }
    }

    fn rule_out(&mut self, area: Area) {
        let columns = self.scores.size().columns;
        for row in area.rows() {
            self.scores.cells_mut()[row * columns..][area.columns()].fill(NO_SITE);
        }
    }
}

fn best_of(scores: &[i64], stretch: usize) -> Option<(i64, Reverse<usize>)> {
    let scores = scores.chunks(STRETCH).nth(stretch)?;
    let best = scores.iter().copied().max().filter(|&best| best != NO_SITE)?;
    Some((best, Reverse(stretch * STRETCH + scores.iter().position(|&score| score == best)?)))
}
