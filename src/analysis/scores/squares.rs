//! Sums on squares that do not wrap, in a time that does not depend on the radius.

use std::ops::Range;

use super::Scorer;
use crate::base::Cancelled;

/// Scores the rows in `run`.
///
/// A band of rows slides down the map and keeps a sum for each column. Running totals along the band
/// then give each square by one subtraction.
pub(super) fn score(scorer: &mut Scorer<'_>, run: Range<usize>) -> Result<(), Cancelled> {
    let (rows, columns, radius) = (scorer.map.rows(), scorer.map.columns(), scorer.radius);
    let mut band = Band { sums: vec![0; columns], before: vec![0; columns + 1] };
    for row in run.start.saturating_sub(radius + 1)..(run.start + radius).min(rows) {
        scorer.report()?;
        band.add(scorer.wealth_in(row), 1);
    }
    for row in run {
        scorer.report()?;
        if row + radius < rows {
            band.add(scorer.wealth_in(row + radius), 1);
        }
        if row > radius {
            band.add(scorer.wealth_in(row - radius - 1), -1);
        }
        let before = band.running_totals();
        scorer.push(|column| {
            before[(column + radius + 1).min(columns)] - before[column.saturating_sub(radius)]
        });
    }
    Ok(())
}

/// The wealth of some whole rows, by column.
struct Band {
    sums: Vec<i64>,
    before: Vec<i64>,
}

impl Band {
    fn add(&mut self, row: impl Iterator<Item = i32>, sign: i32) {
        self.sums.iter_mut().zip(row).for_each(|(sum, wealth)| *sum += i64::from(sign * wealth));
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
