use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;
use std::sync::Arc;

use super::Key;
use super::key_lookup::KeyLookup;
use super::scores::{NO_SITE, Scores};
use crate::base::{Cancelled, Progress};
use crate::grid::Position;
use crate::world::{Map, Wealth};

/// The tiles that share one entry in the queue of [`Candidates`].
const STRETCH: usize = 64;

/// A place to settle, and all the wealth within the radius of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoredSite {
    pub position: Position,
    pub score: i64,
}

/// The best places to settle, of which no two count the same tile.
#[derive(Debug)]
pub struct Sites {
    radius: usize,
    best_first: Vec<ScoredSite>,
    scores: Arc<Scores>,
}

impl Sites {
    /// Takes the best site, ties in reading order, then the best that overlaps none taken, and so on,
    /// `count` times or until none is left.
    pub fn choose(map: &Map, count: usize, radius: usize, progress: &Progress) -> Result<Self, Cancelled> {
        Self::choose_after(None, map, count, radius, progress)
    }

    /// The same, but it scores only the rows that a change since `earlier` can reach.
    pub fn choose_after(
        earlier: Option<&Scores>,
        map: &Map,
        count: usize,
        radius: usize,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let scores = Arc::new(Scores::after(earlier, map, radius, progress)?);
        let mut candidates = Candidates::new(&scores);
        let mut best_first = Vec::new();
        while best_first.len() < count
            && let Some(site) = candidates.best()
        {
            if progress.is_cancelled() {
                return Err(Cancelled);
            }
            candidates.rule_out(map.topology().runs_within(site.position, radius.saturating_mul(2)));
            best_first.push(site);
        }
        Ok(Self { radius, best_first, scores })
    }

    /// The scores that they were chosen by.
    pub fn scores(&self) -> &Arc<Scores> {
        &self.scores
    }

    /// How many steps round it count towards a site's score.
    pub fn radius(&self) -> usize {
        self.radius
    }

    /// The sites, best first.
    pub fn list(&self) -> &[ScoredSite] {
        &self.best_first
    }

    /// Each site with its score split by kind of wealth. `map` is the one they were chosen on.
    pub fn with_wealth(&self, map: &Map) -> impl Iterator<Item = (ScoredSite, Wealth)> {
        let kinds = 0..map.rules().wealth_kinds().len();
        let lookups: Vec<_> = kinds.map(|kind| KeyLookup::new(Key::Wealth(kind), map.rules())).collect();
        self.best_first.iter().map(move |&site| {
            let runs = || map.topology().runs_within(site.position, self.radius);
            let tiles = || runs().flat_map(|(row, columns)| &map.row(row)[columns]);
            let amount = |lookup: &KeyLookup| tiles().map(|&tile| i64::from(lookup.of(tile))).sum();
            (site, Wealth::new(lookups.iter().map(amount)))
        })
    }
}

/// The sites still open, in a queue that holds only the best of each row, or of each stretch of a row.
///
/// A row is split into stretches when it reaches the front, and a stretch whose best was ruled out is looked
/// at again. So eight sites need no pass over millions, and a million sites need no million passes.
struct Candidates {
    rows: Vec<Arc<[i64]>>,
    /// A score, with its row and its column. A whole row has no column yet.
    queue: BinaryHeap<(i64, Reverse<Place>)>,
}

type Place = (u32, Option<u32>);

impl Candidates {
    fn new(scores: &Scores) -> Self {
        let with_sites = scores.rows.iter().zip(0..).filter(|(row, _)| row.most != NO_SITE);
        Self {
            rows: scores.rows.iter().map(|row| Arc::clone(&row.scores)).collect(),
            queue: with_sites.map(|(row, index)| (row.most, Reverse((index, None)))).collect(),
        }
    }

    fn best(&mut self) -> Option<ScoredSite> {
        loop {
            let &(score, Reverse((row, column))) = self.queue.peek()?;
            let scores = &self.rows[row as usize];
            let stretches = match column.map(|column| column as usize) {
                Some(column) if scores[column] == score => {
                    return Some(ScoredSite { position: Position::new(row as usize, column), score });
                }
                Some(column) => column / STRETCH..column / STRETCH + 1,
                None => 0..scores.len().div_ceil(STRETCH),
            };
            self.queue.pop();
            let bests = stretches.filter_map(|stretch| best_of(scores, stretch));
            self.queue.extend(bests.map(|(score, column)| (score, Reverse((row, Some(column as u32))))));
        }
    }

    fn rule_out(&mut self, runs: impl Iterator<Item = (usize, Range<usize>)>) {
        runs.for_each(|(row, columns)| Arc::make_mut(&mut self.rows[row])[columns].fill(NO_SITE));
    }
}

/// The best score in a stretch of a row, and its column.
fn best_of(scores: &[i64], stretch: usize) -> Option<(i64, usize)> {
    let scores = scores.chunks(STRETCH).nth(stretch)?;
    let best = scores.iter().copied().max().filter(|&best| best != NO_SITE)?;
    Some((best, stretch * STRETCH + scores.iter().position(|&score| score == best)?))
}
