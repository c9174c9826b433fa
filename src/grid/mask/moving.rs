//! Moving all the cells of a mask at once, a word at a time.

use super::{Mask, WORD};
use crate::grid::{Cell, Topology};

/// The bits of the even columns.
const EVEN: u64 = 0x5555_5555_5555_5555;

impl Mask {
    /// The cells on which its own land when they are carried as the first cell is to any of `targets`.
    pub(super) fn moved(&self, targets: impl IntoIterator<Item = Cell>, topology: Topology) -> Self {
        debug_assert_eq!(self.size, topology.size());
        let (tiling, mut moved) = (topology.tiling(), Self::empty(self.size));
        for target in targets {
            for row in 0..self.size.rows {
                // Where every other column is shifted, even and odd columns may land in different rows.
                let [even, odd] = [0, 1].map(|column| {
                    let landing = tiling.carried(Cell::new(row as isize, column), Cell::default(), target);
                    Cell::new(landing.row, landing.column - column)
                });
                if even == odd {
                    moved.add_row(even, self.row(row), u64::MAX, topology);
                } else {
                    moved.add_row(even, self.row(row), EVEN, topology);
                    moved.add_row(odd, self.row(row), !EVEN, topology);
                }
            }
        }
        moved.clear_padding();
        moved
    }

    /// Adds the `bits` of each of the `words` of a row, with its first cell at `start`.
    fn add_row(&mut self, start: Cell, words: &[u64], bits: u64, topology: Topology) {
        let Some(first) = topology.wrapped(Cell::new(start.row, 0)) else { return };
        let (width, row) = (self.size.columns as isize, self.row_mut(first.row));
        if topology.tiling().wrap.x {
            let right = start.column.rem_euclid(width);
            add_shifted(row, words, bits, right);
            add_shifted(row, words, bits, right - width);
        } else {
            add_shifted(row, words, bits, start.column);
        }
    }
}

/// Adds to `row` the `bits` of each of `words`, moved `right` cells.
fn add_shifted(row: &mut [u64], words: &[u64], bits: u64, right: isize) {
    let (whole, rest) = (right.div_euclid(WORD as isize), right.rem_euclid(WORD as isize) as usize);
    pairs(row, words, whole).for_each(|(ours, word)| *ours |= (word & bits) << rest);
    if rest > 0 {
        pairs(row, words, whole + 1).for_each(|(ours, word)| *ours |= (word & bits) >> (WORD - rest));
    }
}

/// Each of `words` with the word of `row` that is `right` places further on.
fn pairs<'a>(
    row: &'a mut [u64],
    words: &'a [u64],
    right: isize,
) -> impl Iterator<Item = (&'a mut u64, &'a u64)> {
    let skipped = |places: isize| places.clamp(0, words.len() as isize) as usize;
    row[skipped(right)..].iter_mut().zip(&words[skipped(-right)..])
}
