//! Growing and shrinking a mask, in a time that hardly depends on the distance.

use std::collections::BTreeSet;

use super::{Mask, WORD, lowest_bits};
use crate::grid::{Cell, Tiling, Topology};

/// The first cell. A way to move is given as the cell to which it carries this one.
const ORIGIN: Cell = Cell::new(0, 0);

impl Mask {
    /// The cells that are within `distance` steps of one of its own, over edges and corners.
    pub fn grown(mut self, distance: usize, topology: Topology) -> Self {
        let (tiling, distance) = (topology.tiling(), distance.min(self.size.rows + self.size.columns));
        if tiling == Tiling::default() {
            return self.grown_by_squares(distance);
        }
        let mut done = 0;
        while done < distance {
            // A leap of up to half the growth so far leaves no gap, even where the map's edge cuts it off.
            let half_leap = (done / 4).min((distance - done) / 2);
            let targets =
                if half_leap == 0 { tiling.steps(ORIGIN, true).collect() } else { leaps(tiling, half_leap) };
            self.add(&self.moved(targets, topology));
            done += (2 * half_leap).max(1);
        }
        self
    }

    /// Its cells that touch only cells of its own, and no edge of the map.
    pub fn shrunk(&self, topology: Topology) -> Self {
        let mut shrunk = self.clone();
        topology
            .tiling()
            .steps(ORIGIN, true)
            .for_each(|next| shrunk.intersect(&self.moved([next], topology)));
        shrunk
    }

    /// The cells that share an edge with one of its own.
    pub fn beside(&self, topology: Topology) -> Self {
        self.moved(topology.tiling().sides(ORIGIN), topology)
    }

    fn grown_by_squares(mut self, distance: usize) -> Self {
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

/// Each way of going two steps from the origin, taken `times` times.
fn leaps(tiling: Tiling, times: usize) -> Vec<Cell> {
    let near = BTreeSet::from_iter(tiling.steps(ORIGIN, true).chain([ORIGIN]));
    let far = BTreeSet::from_iter(near.iter().flat_map(|&next| tiling.steps(next, true)));
    let repeated = |&way: &Cell| (0..times).fold(ORIGIN, |cell, _| tiling.carried(cell, ORIGIN, way));
    far.difference(&near).map(repeated).collect()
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
