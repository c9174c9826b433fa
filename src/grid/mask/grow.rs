//! Growing and shrinking a mask, in a time that does not depend on the distance.

use super::{Mask, WORD, lowest_bits};
use crate::grid::Area;

impl Mask {
    /// The cells that have one of its own in the square within `distance` of them.
    pub fn grown(mut self, distance: usize) -> Self {
        let distance = distance.min(self.size.rows.max(self.size.columns));
        // Reversing every bit turns the grid by half, so the second pass spreads left and up.
        for _ in 0..2 {
            self.spread_right(distance);
            self.spread_down(distance);
            self.words.reverse();
            self.words.iter_mut().for_each(|word| *word = word.reverse_bits());
        }
        self.clear_padding();
        self
    }

    /// Its cells that have the whole square within `distance` of them in it, and so on the grid.
    pub fn shrunk(self, distance: usize) -> Self {
        let inner = |length: usize| distance..length.saturating_sub(distance);
        let mut shrunk =
            Self::of_area(self.size, Area::from_ranges(inner(self.size.rows), inner(self.size.columns)));
        shrunk.subtract(&self.inverted().grown(distance));
        shrunk
    }

    /// The cells that share a side with one of its own.
    pub fn beside(&self) -> Self {
        let mut beside = Self::empty(self.size);
        // An index before the first wraps round, and is past the end as well.
        let word = |row: usize, place: usize| {
            if row < self.size.rows { self.row(row).get(place).copied().unwrap_or(0) } else { 0 }
        };
        for row in 0..self.size.rows {
            for (place, new) in beside.row_mut(row).iter_mut().enumerate() {
                let from_left = word(row, place) << 1 | word(row, place.wrapping_sub(1)) >> (WORD - 1);
                let from_right = word(row, place) >> 1 | word(row, place + 1) << (WORD - 1);
                *new = from_left | from_right | word(row.wrapping_sub(1), place) | word(row + 1, place);
            }
        }
        beside.clear_padding();
        beside
    }

    fn spread_right(&mut self, distance: usize) {
        for row in 0..self.size.rows {
            // How many cells, from the start of the next word, the earlier words reach.
            let mut reach = 0;
            for word in self.row_mut(row) {
                let own_reach = word.checked_ilog2().map_or(0, |last| last as usize + 1 + distance);
                *word = spread_in_word(*word, distance) | lowest_bits(reach);
                reach = reach.max(own_reach).saturating_sub(WORD);
            }
        }
    }

    /// Joins each row with the `distance` rows above it. With the rows cut into blocks of that many and one,
    /// those are the end of one block and the start of the next (the method of van Herk).
    fn spread_down(&mut self, distance: usize) {
        let width = self.words_per_row();
        let mut to_end = self.words.clone();
        let block = (distance + 1) * width;
        for (from_start, to_end) in self.words.chunks_mut(block).zip(to_end.chunks_mut(block)) {
            for index in width..from_start.len() {
                from_start[index] |= from_start[index - width];
            }
            for index in (width..to_end.len()).rev() {
                to_end[index - width] |= to_end[index];
            }
        }
        self.words.iter_mut().skip(distance * width).zip(to_end).for_each(|(word, above)| *word |= above);
    }
}

/// `word` with the `distance` bits above each set bit set too.
fn spread_in_word(mut word: u64, distance: usize) -> u64 {
    let mut left = distance;
    for most in [1, 2, 4, 8, 16, 32] {
        let step = left.min(most);
        word |= word << step;
        left -= step;
    }
    word
}
