//! Sums on any grid, with one subtraction for each row that a site reaches.

use std::ops::Range;

use super::Scorer;
use crate::base::Cancelled;
use crate::grid::Position;

/// Scores the rows in `run`.
pub(super) fn score(scorer: &mut Scorer<'_>, run: Range<usize>) -> Result<(), Cancelled> {
    let (topology, radius, width) = (scorer.map.topology(), scorer.radius, scorer.map.columns());
    let margin = radius.min(width) + 1;
    let mut totals: Vec<Option<Totals>> = (0..scorer.map.rows()).map(|_| None).collect();
    let mut sums = vec![0; width];
    for row in run {
        scorer.report()?;
        // What rows add that every site has whole, in an even and in an odd column.
        let mut wholes = [0; 2];
        sums.fill(0);
        for near in topology.rows_within(row, radius).into_iter().flatten() {
            let totals = totals[near].get_or_insert_with(|| Totals::of(scorer, near, margin));
            // Every other site of a row has the same shape.
            for (first, whole) in wholes.iter_mut().enumerate().take(width) {
                let columns = topology.columns_within(Position::new(row, first), near, radius);
                if columns.len() >= if topology.tiling().wrap.x { width } else { 2 * width } {
                    *whole += totals.from(width as isize)[0] - totals.from(0)[0];
                } else if !columns.is_empty() {
                    add_to_every_other(
                        &mut sums[first..],
                        totals.from(columns.start),
                        totals.from(columns.end),
                    );
                }
            }
        }
        scorer.push(|column| sums[column] + wholes[column % 2]);
        if let Some(passed) = row.checked_sub(topology.tiling().reach(radius).rows) {
            totals[passed] = None;
        }
    }
    Ok(())
}

fn add_to_every_other(sums: &mut [i64], starts: &[i64], ends: &[i64]) {
    let (starts, ends) = (&starts[..sums.len()], &ends[..sums.len()]);
    for column in (0..sums.len()).step_by(2) {
        sums[column] += ends[column] - starts[column];
    }
}

/// Running totals of the wealth along a row, which go on for a margin past both its ends.
struct Totals {
    before: Vec<i64>,
    margin: usize,
}

impl Totals {
    fn of(scorer: &Scorer<'_>, row: usize, margin: usize) -> Self {
        let (width, wraps) = (scorer.map.columns(), scorer.map.topology().tiling().wrap.x);
        let (mut before, mut total) = (vec![0; width + 2 * margin + 1], 0);
        for (before, wealth) in before[margin + 1..].iter_mut().zip(scorer.wealth_in(row)) {
            total += i64::from(wealth);
            *before = total;
        }
        for past in 1..=margin {
            let (left, right) = (margin - past, margin + width + past);
            before[left] = if wraps { before[left + width] - total } else { 0 };
            before[right] = if wraps { before[right - width] + total } else { total };
        }
        Self { before, margin }
    }

    /// The totals left of `column`, and of each column after it.
    fn from(&self, column: isize) -> &[i64] {
        &self.before[self.margin.saturating_add_signed(column)..]
    }
}
