use super::{Position, Size};

/// A row and column of the endless grid, counted from 0. It may lie off the map, as the pointer's does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: isize,
    pub column: isize,
}

impl Cell {
    /// The cell at `row` and `column`.
    pub const fn new(row: isize, column: isize) -> Self {
        Self { row, column }
    }

    /// The same row and column on a map of `size`, if it has them. It does not wrap.
    #[inline]
    pub fn on(self, size: Size) -> Option<Position> {
        let position = Position::new(self.row.try_into().ok()?, self.column.try_into().ok()?);
        size.contains(position).then_some(position)
    }
}

impl From<Position> for Cell {
    #[inline]
    fn from(position: Position) -> Self {
        Self::new(position.row as isize, position.column as isize)
    }
}
