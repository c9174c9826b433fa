//! The tiles within a radius as runs along rows, for work that must not go tile by tile.

use std::ops::Range;

use super::{Cell, Position, Shape, Topology};

impl Topology {
    /// The tiles of [`Self::within`], as a row and some of its columns at a time.
    pub fn runs_within(self, centre: Position, radius: usize) -> impl Iterator<Item = (usize, Range<usize>)> {
        self.rows_within(centre.row, radius).into_iter().flatten().flat_map(move |row| {
            let pieces = self.wrapped_columns(self.columns_within(centre, row, radius));
            pieces.into_iter().filter(|piece| !piece.is_empty()).map(move |piece| (row, piece))
        })
    }

    /// The rows that `radius` steps from `row` can reach. The second range is those over the seam.
    pub fn rows_within(self, row: usize, radius: usize) -> [Range<usize>; 2] {
        let (row, rows) = (row as isize, self.size().rows);
        let reach = self.tiling().reach(radius).rows.min(rows) as isize;
        on_the_map(row - reach..row + reach + 1, rows, self.tiling().wrap.y)
    }

    /// The columns of `row` that are within `radius` of `centre`. They may run off the map by up to its width.
    #[inline]
    pub fn columns_within(self, centre: Position, row: usize, radius: usize) -> Range<isize> {
        let (tiling, size) = (self.tiling(), self.size());
        let (column, radius) = (centre.column as isize, radius.min(size.rows + size.columns) as isize);
        let from = tiling.doubled(centre.into());
        let to = |column| tiling.doubled(Cell::new(row as isize, column));
        let down = |column| {
            let apart = (to(column).0 - from.0).abs();
            let round = (size.rows as isize) << u8::from(tiling.shape.shifts_columns());
            if tiling.wrap.y { apart.min(round - apart) } else { apart }
        };
        // The other half of the columns may be half a tile nearer.
        let down = down(column).min(down(column + 1));
        let right = match tiling.shape {
            Shape::Square | Shape::HexRows if down > radius => return 0..0,
            Shape::Square => radius,
            Shape::HexColumns => radius.min(2 * radius - down),
            Shape::HexRows | Shape::Diamond => 2 * radius - down,
        };
        // In a row that is shifted against the centre's, the columns to one side are half a tile nearer.
        let (shift, halves) = (to(column).1 - from.1, u8::from(tiling.shape.shifts_rows()));
        let columns = |distance: isize| (distance >> halves).min(size.columns as isize);
        column - columns(right + shift)..column + columns(right - shift) + 1
    }

    /// The map's columns that show at `columns`, each once. The second range is those over the seam.
    #[inline]
    pub fn wrapped_columns(self, columns: Range<isize>) -> [Range<usize>; 2] {
        on_the_map(columns, self.size().columns, self.tiling().wrap.x)
    }
}

/// Those of `count` lines that show at `lines`.
#[inline]
fn on_the_map(lines: Range<isize>, count: usize, wraps: bool) -> [Range<usize>; 2] {
    let inside = |line: isize| line.clamp(0, count as isize) as usize;
    if !wraps || lines.start >= 0 && lines.end <= count as isize {
        return [inside(lines.start.min(lines.end))..inside(lines.end), 0..0];
    }
    let start = lines.start.rem_euclid(count as isize) as usize;
    let end = start + lines.len().min(count);
    [start..end.min(count), 0..end.saturating_sub(count)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Size, Tiling};

    #[test]
    fn runs_hold_each_tile_within_the_radius_once() {
        let sizes = [Size::new(1, 1), Size::new(2, 2), Size::new(8, 10), Size::new(7, 3), Size::new(1, 6)];
        for topology in Tiling::all().flat_map(|tiling| sizes.map(|size| Topology::new(size, tiling))) {
            let size = topology.size();
            for (centre, radius) in size.positions().zip([0, 1, 2, 3, 4, 6, usize::MAX].into_iter().cycle()) {
                let runs = topology.runs_within(centre, radius);
                let mut found = Vec::from_iter(
                    runs.flat_map(|(row, run)| run.map(move |column| Position::new(row, column))),
                );
                found.sort();
                let near = size.positions().filter(|&to| topology.distance(centre, to) <= radius);
                assert_eq!(found, Vec::from_iter(near), "{topology:?}: {radius} from {centre}");
            }
        }
    }
}
