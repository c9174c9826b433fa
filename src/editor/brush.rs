use std::ops::Range;

use super::Span;
use crate::grid::{Block, Cell, Point, Tiling, Topology};

/// Tiles whose centres are on the brush's very edge are decided by this, and not by rounding.
const HAIR: f64 = 1e-6;

/// The outline of a brush.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    Round,
    Square,
}

/// The tiles that one touch covers. They have the same shape wherever it is put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brush {
    /// In tiles. A brush of even width is centred on a corner of its tile, and so reaches further down or right.
    pub width: usize,
    pub tip: Tip,
}

impl Default for Brush {
    fn default() -> Self {
        Self { width: 1, tip: Tip::Round }
    }
}

/// Runs of columns, each in a row, counted from the cell under the brush.
type Print = Vec<(isize, Range<isize>)>;

impl Brush {
    /// The width of the widest brush.
    pub const WIDEST: usize = 64;

    /// The tiles that the brush covers on its way between two cells, row by row.
    pub(super) fn sweep(self, from: Cell, to: Cell, topology: Topology) -> Vec<Span> {
        let (tiling, reach) = (topology.tiling(), self.width as isize + 3);
        let top = from.row.min(to.row) - reach;
        let mut rows = vec![Vec::<Range<isize>>::new(); from.row.abs_diff(to.row) + 2 * reach as usize + 1];
        let mut prints: [Option<Print>; 2] = [None, None];
        for centre in tiling.line(from, to) {
            let print = &mut prints[usize::from(tiling.is_shifted(centre))];
            for (down, columns) in print.get_or_insert_with(|| self.print(tiling, centre)) {
                let new = centre.column + columns.start..centre.column + columns.end;
                let runs = &mut rows[(centre.row + *down - top) as usize];
                match runs.last_mut() {
                    Some(last) if new.start <= last.end && last.start <= new.end => {
                        *last = last.start.min(new.start)..last.end.max(new.end);
                    }
                    _ => runs.push(new),
                }
            }
        }
        let blocks = (top..)
            .zip(rows)
            .flat_map(|(row, runs)| runs.into_iter().map(move |run| Block::of_row(row, run)));
        blocks.flat_map(|block| Span::of_block(block, topology)).collect()
    }

    /// What one touch at `centre` covers.
    fn print(self, tiling: Tiling, centre: Cell) -> Print {
        let (layout, half) = (tiling.layout(), self.width as f64 / 2.0);
        let corner = if self.width.is_multiple_of(2) { layout.corners()[2] } else { Point::default() };
        let middle = layout.centre(centre) + corner;
        let covers = |down: isize, right: isize| {
            let Point { x, y } = layout.centre(Cell::new(centre.row + down, centre.column + right)) - middle;
            match self.tip {
                // A radius just under half the width makes 3 a cross on squares, and not a block.
                Tip::Round => x * x + y * y <= half * half - half.floor() / 2.0 + HAIR,
                Tip::Square => [x, y].iter().all(|along| (-half..half).contains(&(along + HAIR))),
            }
        };
        let around = |pitch: f64| -((half / pitch) as isize + 1)..=(half / pitch) as isize + 2;
        let mut print = Print::new();
        for down in around(layout.pitch().y) {
            for right in around(layout.pitch().x).filter(|&right| covers(down, right)) {
                match print.last_mut() {
                    Some((row, columns)) if (*row, columns.end) == (down, right) => columns.end += 1,
                    _ => print.push((down, right..right + 1)),
                }
            }
        }
        print
    }
}
