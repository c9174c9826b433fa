//! The score of every site, in a time that does not depend on the radius.

use super::Key;
use super::key_lookup::KeyLookup;
use crate::base::{Cancelled, Progress};
use crate::grid::Grid;
use crate::world::{Map, Terrain};

/// Stands for the score of a tile that is no site. It is below every real score.
pub(super) const NO_SITE: i64 = i64::MIN;

/// For each passable tile, all the wealth within `radius` of it.
///
/// A band of rows slides down the map and keeps a sum for each column. Running totals along the band
/// then give each square by one subtraction.
pub(super) fn site_scores(map: &Map, radius: usize, progress: &Progress) -> Result<Grid<i64>, Cancelled> {
    let (rows, columns) = (map.rows(), map.columns());
    let radius = radius.min(rows.max(columns));
    let passable: Vec<bool> = map.rules().terrains().iter().map(Terrain::is_passable).collect();
    let mut band = Band::new(map);
    let mut scores = Grid::filled(map.size(), 0);
    for row in 0..radius.min(rows) {
        progress.report(0, rows)?;
        band.add(row, 1);
    }
    for (row, scores) in scores.cells_mut().chunks_mut(columns).enumerate() {
        progress.report(row, rows)?;
        if row + radius < rows {
            band.add(row + radius, 1);
        }
        if row > radius {
            band.add(row - radius - 1, -1);
        }
        let before = band.running_totals();
        for (column, (score, tile)) in scores.iter_mut().zip(map.row(row)).enumerate() {
            let sum = before[(column + radius + 1).min(columns)] - before[column.saturating_sub(radius)];
            *score = std::hint::select_unpredictable(passable[tile.terrain().index()], sum, NO_SITE);
        }
    }
    Ok(scores)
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
