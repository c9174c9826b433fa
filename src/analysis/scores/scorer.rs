//! Turning sums of wealth into rows of scores.

use std::sync::Arc;

use crate::analysis::Key;
use crate::analysis::key_lookup::KeyLookup;
use crate::base::{Cancelled, Progress};
use crate::world::{Map, Terrain};

/// Stands for the score of a tile that is no site. It is below every real score.
pub const NO_SITE: i64 = i64::MIN;

/// The scores of one row. If it has no site, `least` is above `most`.
#[derive(Clone, Debug)]
pub struct ScoredRow {
    pub scores: Arc<[i64]>,
    pub least: i64,
    pub most: i64,
}

/// Collects the scores of a map's rows, from the top.
pub struct Scorer<'a> {
    pub map: &'a Map,
    pub radius: usize,
    pub lookup: KeyLookup,
    pub passable: Vec<bool>,
    pub progress: &'a Progress,
    pub rows: Vec<ScoredRow>,
}

impl<'a> Scorer<'a> {
    pub fn new(map: &'a Map, radius: usize, progress: &'a Progress) -> Self {
        let lookup = KeyLookup::new(Key::Total, map.rules());
        let passable = map.rules().terrains().iter().map(Terrain::is_passable).collect();
        Self { map, radius, lookup, passable, progress, rows: Vec::with_capacity(map.rows()) }
    }

    pub fn report(&self) -> Result<(), Cancelled> {
        self.progress.report(self.rows.len(), self.map.rows())
    }

    /// All the wealth of each tile in `row`.
    pub fn wealth_in(&self, row: usize) -> impl Iterator<Item = i32> {
        self.map.row(row).iter().map(|&tile| self.lookup.of(tile))
    }

    /// Adds the next row, given the `sum` round each of its columns.
    pub fn push(&mut self, sum: impl Fn(usize) -> i64) {
        let tiles = self.map.row(self.rows.len()).iter().enumerate();
        let scores = Arc::<[i64]>::from_iter(tiles.map(|(column, tile)| {
            std::hint::select_unpredictable(self.passable[tile.terrain().index()], sum(column), NO_SITE)
        }));
        // Taking one off wraps a tile that is no site to the top, with no branch to mispredict.
        let widen =
            |(least, most): (i64, i64), &score: &i64| (least.min(score.wrapping_sub(1)), most.max(score));
        let (least, most) = scores.iter().fold((i64::MAX, NO_SITE), widen);
        self.rows.push(ScoredRow { scores, least: least.saturating_add(1), most });
    }
}
