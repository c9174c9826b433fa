//! The score of every site, in a time that does not depend on the radius.

use std::ops::Range;
use std::sync::Arc;

use super::Key;
use super::key_lookup::KeyLookup;
use crate::base::{Cancelled, Progress};
use crate::grid::Position;
use crate::world::{Map, Snapshot, Terrain};

/// Stands for the score of a tile that is no site. It is below every real score.
pub(super) const NO_SITE: i64 = i64::MIN;

/// For each passable tile, all the wealth within a radius of it. Clones share their rows.
#[derive(Clone, Debug)]
pub struct Scores {
    map: Snapshot,
    radius: usize,
    pub(super) rows: Vec<ScoredRow>,
}

/// The scores of one row. If it has no site, `least` is above `most`.
#[derive(Clone, Debug)]
pub(super) struct ScoredRow {
    pub scores: Arc<[i64]>,
    pub least: i64,
    pub most: i64,
}

impl Scores {
    /// Scores `map`, but for the rows that no change since `earlier` can reach.
    pub(super) fn after(
        earlier: Option<&Self>,
        map: &Map,
        radius: usize,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let (count, radius) = (map.rows(), radius.min(map.rows().max(map.columns())));
        let earlier = earlier.filter(|scores| scores.radius == radius && scores.map.size() == map.size());
        let old_rows = earlier.map_or(&[][..], |scores| &scores.rows);
        let mut stale: Vec<Range<usize>> = Vec::new();
        for row in (0..count).filter(|&row| earlier.is_none_or(|scores| !scores.map.shares_row(map, row))) {
            let reached = row.saturating_sub(radius)..(row + radius + 1).min(count);
            match stale.last_mut() {
                Some(last) if last.end >= reached.start => last.end = reached.end,
                _ => stale.push(reached),
            }
        }
        let mut rows = Vec::with_capacity(count);
        for run in stale {
            rows.extend_from_slice(&old_rows[rows.len()..run.start]);
            score_rows(map, radius, run, &mut rows, progress)?;
        }
        rows.extend(old_rows.iter().skip(rows.len()).cloned());
        Ok(Self { map: map.snapshot(), radius, rows })
    }

    /// The score at `position`, if a site is there.
    #[inline]
    pub(super) fn at(&self, position: Position) -> Option<i64> {
        self.rows.get(position.row)?.scores.get(position.column).copied().filter(|&score| score != NO_SITE)
    }
}

/// Adds the scores of the rows in `run` to `scored`.
///
/// A band of rows slides down the map and keeps a sum for each column. Running totals along the band
/// then give each square by one subtraction.
fn score_rows(
    map: &Map,
    radius: usize,
    run: Range<usize>,
    scored: &mut Vec<ScoredRow>,
    progress: &Progress,
) -> Result<(), Cancelled> {
    let (rows, columns) = (map.rows(), map.columns());
    let passable: Vec<bool> = map.rules().terrains().iter().map(Terrain::is_passable).collect();
    let mut band = Band::new(map);
    for row in run.start.saturating_sub(radius + 1)..(run.start + radius).min(rows) {
        progress.report(run.start, rows)?;
        band.add(row, 1);
    }
    for row in run {
        progress.report(row, rows)?;
        if row + radius < rows {
            band.add(row + radius, 1);
        }
        if row > radius {
            band.add(row - radius - 1, -1);
        }
        let before = band.running_totals();
        let scores = Arc::<[i64]>::from_iter(map.row(row).iter().enumerate().map(|(column, tile)| {
            let sum = before[(column + radius + 1).min(columns)] - before[column.saturating_sub(radius)];
            std::hint::select_unpredictable(passable[tile.terrain().index()], sum, NO_SITE)
        }));
        // Taking one off wraps a tile that is no site to the top, with no branch to mispredict.
        let widen =
            |(least, most): (i64, i64), &score: &i64| (least.min(score.wrapping_sub(1)), most.max(score));
        let (least, most) = scores.iter().fold((i64::MAX, NO_SITE), widen);
        scored.push(ScoredRow { scores, least: least.saturating_add(1), most });
    }
    Ok(())
}

/// The wealth of some whole rows, by column.
struct Band<'a> {
    map: &'a Map,
    lookup: KeyLookup,
    sums: Vec<i64>,
    before: Vec<i64>,
}

impl<'a> Band<'a> {
    fn new(map: &'a Map) -> Self {
        let lookup = KeyLookup::new(Key::Total, map.rules());
        Self { map, lookup, sums: vec![0; map.columns()], before: vec![0; map.columns() + 1] }
    }

    fn add(&mut self, row: usize, sign: i32) {
        for (sum, &tile) in self.sums.iter_mut().zip(self.map.row(row)) {
            *sum += i64::from(sign * self.lookup.of(tile));
        }
    }

    /// The wealth left of each column, and last that of the whole band.
    fn running_totals(&mut self) -> &[i64] {
        let mut total = 0;
        for (before, sum) in self.before[1..].iter_mut().zip(&self.sums) {
            total += sum;
            *before = total;
        }
        &self.before
    }
}
