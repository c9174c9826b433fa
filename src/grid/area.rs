use std::ops::Range;

use super::{Position, Size};

/// A rectangle of cells, which may be empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Area {
    /// The top left cell.
    pub corner: Position,
    pub size: Size,
}

impl Area {
    /// The area of `size` whose top left cell is `corner`.
    pub const fn new(corner: Position, size: Size) -> Self {
        Self { corner, size }
    }

    /// The cells in both `rows` and `columns`.
    pub fn from_ranges(rows: Range<usize>, columns: Range<usize>) -> Self {
        Self::new(Position::new(rows.start, columns.start), Size::new(rows.len(), columns.len()))
    }

    /// The box round all that differs between the old and the new of `rows`, which are numbered and in order.
    pub fn of_changes<'a, T: PartialEq + 'a>(
        rows: impl Iterator<Item = (usize, &'a [T], &'a [T])>,
    ) -> Option<Self> {
        let changes = rows.filter(|(_, old, new)| !std::ptr::eq(*old, *new)).filter_map(|(row, old, new)| {
            let differs = || old.iter().zip(new).map(|(old, new)| old != new);
            Some((
                row..row + 1,
                differs().position(|differs| differs)?..differs().rposition(|differs| differs)? + 1,
            ))
        });
        let (rows, columns) = changes.reduce(|(rows, columns), (row, others)| {
            (rows.start..row.end, columns.start.min(others.start)..columns.end.max(others.end))
        })?;
        Some(Self::from_ranges(rows, columns))
    }

    /// The smallest area that holds both cells.
    pub fn spanning(a: Position, b: Position) -> Self {
        let between = |a: usize, b: usize| a.min(b)..a.max(b) + 1;
        Self::from_ranges(between(a.row, b.row), between(a.column, b.column))
    }

    /// The square of cells within `radius` of `centre`, cut off at the edge of `bounds`.
    pub fn around(centre: Position, radius: usize, bounds: Size) -> Self {
        let near = |middle: usize, end: usize| {
            middle.saturating_sub(radius)..middle.saturating_add(radius).saturating_add(1).min(end)
        };
        Self::from_ranges(near(centre.row, bounds.rows), near(centre.column, bounds.columns))
    }

    /// The rows it covers.
    pub fn rows(self) -> Range<usize> {
        self.corner.row..self.corner.row + self.size.rows
    }

    /// The columns it covers.
    pub fn columns(self) -> Range<usize> {
        self.corner.column..self.corner.column + self.size.columns
    }

    /// Whether `position` is inside.
    pub fn contains(self, position: Position) -> bool {
        self.rows().contains(&position.row) && self.columns().contains(&position.column)
    }

    /// The cells in both areas.
    pub fn intersection(self, other: Self) -> Self {
        let common = |a: Range<usize>, b: Range<usize>| a.start.max(b.start)..a.end.min(b.end);
        let both =
            Self::from_ranges(common(self.rows(), other.rows()), common(self.columns(), other.columns()));
        if both.size.cells() == 0 { Self::default() } else { both }
    }

    /// The smallest area that holds both, of which neither is empty.
    pub fn union(self, other: Self) -> Self {
        let both = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Self::from_ranges(both(self.rows(), other.rows()), both(self.columns(), other.columns()))
    }

    /// The cells, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        self.rows().flat_map(move |row| self.columns().map(move |column| Position::new(row, column)))
    }
}

impl Size {
    /// All the cells, as an area.
    pub fn area(self) -> Area {
        Area::new(Position::default(), self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_is_cut_off_at_the_edges() {
        let area = Area::around(Position::new(0, 8), 2, Size::new(5, 10));
        assert_eq!((area.rows(), area.columns()), (0..3, 6..10));
    }

    #[test]
    fn areas_apart_share_no_cell() {
        let area = Area::spanning(Position::new(3, 1), Position::new(1, 2));
        assert_eq!(area.intersection(Area::from_ranges(2..9, 2..9)), Area::from_ranges(2..4, 2..3));
        assert_eq!(area.intersection(Area::from_ranges(0..9, 5..9)).positions().count(), 0);
    }
}
