use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Direction, Position};

/// The extent of a grid. It displays as `3 × 4`, rows first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    pub rows: usize,
    pub columns: usize,
}

impl Size {
    /// `rows` by `columns`.
    pub const fn new(rows: usize, columns: usize) -> Self {
        Self { rows, columns }
    }

    /// The number of cells.
    pub fn cells(self) -> usize {
        self.rows.saturating_mul(self.columns)
    }

    /// Whether `position` is a cell.
    pub fn contains(self, position: Position) -> bool {
        position.row < self.rows && position.column < self.columns
    }

    /// The cell that people call `row`, `column`, counting from 1.
    pub fn numbered(self, row: i64, column: i64) -> Result<Position, OffTheMap> {
        let from_zero = |number: i64| usize::try_from(number).ok()?.checked_sub(1);
        let position = from_zero(row).zip(from_zero(column)).map(|(row, column)| Position::new(row, column));
        position.filter(|&position| self.contains(position)).ok_or(OffTheMap { row, column, size: self })
    }

    /// The place of `position` in reading order.
    pub fn index(self, position: Position) -> usize {
        position.row * self.columns + position.column
    }

    /// The cell at `index` in reading order.
    pub fn position(self, index: usize) -> Position {
        Position::new(index / self.columns, index % self.columns)
    }

    /// All the cells, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| Position::new(row, column)))
    }

    /// The cell `rows` down and `columns` right of `from`, unless that is over the edge.
    pub fn shift(self, from: Position, (rows, columns): (isize, isize)) -> Option<Position> {
        let to = Position::new(from.row.checked_add_signed(rows)?, from.column.checked_add_signed(columns)?);
        self.contains(to).then_some(to)
    }

    /// The neighbour of `from`, unless that is over the edge.
    pub fn step(self, from: Position, direction: Direction) -> Option<Position> {
        self.shift(from, direction.offset())
    }

    /// The up to four cells that share a side with `of`.
    pub fn neighbours(self, of: Position) -> impl Iterator<Item = Position> {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(of, direction))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {}", self.rows, self.columns)
    }
}

/// A row and column that name no cell.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("row {row}, column {column} is off the map, which has rows 1 to {} and columns 1 to {}", size.rows, size.columns)]
pub struct OffTheMap {
    row: i64,
    column: i64,
    size: Size,
}
