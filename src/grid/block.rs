use std::ops::Range;

use super::{Area, Cell, Position, Size, Topology};

/// A rectangle of the endless grid. Unlike an [`Area`], it may hang over a map's edge or cross its seam.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Block {
    /// The top left cell.
    pub corner: Cell,
    pub size: Size,
}

impl Block {
    /// The smallest block that holds both cells.
    pub fn spanning(a: Cell, b: Cell) -> Self {
        let size = Size::new(a.row.abs_diff(b.row) + 1, a.column.abs_diff(b.column) + 1);
        Self { corner: Cell::new(a.row.min(b.row), a.column.min(b.column)), size }
    }

    /// The smallest block that holds all of `cells`, if there are any.
    pub fn around(cells: impl IntoIterator<Item = Cell>) -> Option<Self> {
        let (first, last) =
            cells.into_iter().map(|cell| (cell, cell)).reduce(|(first, last), (cell, _)| {
                (
                    Cell::new(first.row.min(cell.row), first.column.min(cell.column)),
                    Cell::new(last.row.max(cell.row), last.column.max(cell.column)),
                )
            })?;
        Some(Self::spanning(first, last))
    }

    /// The `columns` of one `row`.
    pub fn of_row(row: isize, columns: Range<isize>) -> Self {
        Self { corner: Cell::new(row, columns.start), size: Size::new(1, columns.len()) }
    }

    fn rows(self) -> Range<isize> {
        self.corner.row..self.corner.row + self.size.rows as isize
    }

    fn columns(self) -> Range<isize> {
        self.corner.column..self.corner.column + self.size.columns as isize
    }

    /// The cell at `position`, counted from the corner.
    #[inline]
    pub fn cell(self, position: Position) -> Cell {
        Cell::new(self.corner.row + position.row as isize, self.corner.column + position.column as isize)
    }

    /// Where `cell` is, counted from the corner, if it is inside.
    #[inline]
    pub fn position(self, cell: Cell) -> Option<Position> {
        Cell::new(cell.row - self.corner.row, cell.column - self.corner.column).on(self.size)
    }

    /// The cell in the middle, or just above and left of it.
    #[inline]
    pub fn middle(self) -> Cell {
        self.cell(Position::new(
            self.size.rows.saturating_sub(1) / 2,
            self.size.columns.saturating_sub(1) / 2,
        ))
    }

    /// The block with one more line on every side.
    pub fn widened(self) -> Self {
        let corner = Cell::new(self.corner.row - 1, self.corner.column - 1);
        Self { corner, size: Size::new(self.size.rows + 2, self.size.columns + 2) }
    }

    /// Of the cells that show `position` on an endlessly repeated map, the one that is in the block or nearest it.
    #[inline]
    pub fn unwrapped(self, topology: Topology, position: impl Into<Cell>) -> Cell {
        topology.nearest_repeat(position, self.middle())
    }

    /// Its lines that show tiles of `other`, and those between them. Over a seam, `other` shows many times.
    pub fn part_showing(self, other: Self, topology: Topology) -> Self {
        let showing = |own: Range<isize>, other: Range<isize>, count: usize, wraps: bool| {
            if !wraps {
                return own.start.max(other.start)..own.end.min(other.end);
            }
            let shows =
                |line: &isize| ((line - other.start).rem_euclid(count as isize) as usize) < other.len();
            own.clone().find(shows).zip(own.rev().find(shows)).map_or(0..0, |(first, last)| first..last + 1)
        };
        let (size, wrap) = (topology.size(), topology.tiling().wrap);
        let rows = showing(self.rows(), other.rows(), size.rows, wrap.y);
        let columns = showing(self.columns(), other.columns(), size.columns, wrap.x);
        Self { corner: Cell::new(rows.start, columns.start), size: Size::new(rows.len(), columns.len()) }
    }

    /// The tiles that it covers, each once: up to four areas, of which none is empty.
    pub fn areas(self, topology: Topology) -> impl Iterator<Item = Area> {
        self.parts(topology).map(|(area, _)| area)
    }

    /// Each of the [`Self::areas`], and where its corner is in the block.
    pub fn parts(self, topology: Topology) -> impl Iterator<Item = (Area, Position)> {
        let (size, wrap) = (topology.size(), topology.tiling().wrap);
        let columns = pieces(self.corner.column, self.size.columns, size.columns, wrap.x);
        pieces(self.corner.row, self.size.rows, size.rows, wrap.y).flat_map(move |(rows, down)| {
            let part = move |(columns, right)| {
                (Area::from_ranges(rows.clone(), columns), Position::new(down, right))
            };
            columns.clone().map(part)
        })
    }
}

impl From<Area> for Block {
    fn from(area: Area) -> Self {
        Self { corner: area.corner.into(), size: area.size }
    }
}

/// Which of `count` lines are among the `length` from `start`, and how far from `start` each piece begins.
fn pieces(
    start: isize,
    length: usize,
    count: usize,
    wraps: bool,
) -> impl Iterator<Item = (Range<usize>, usize)> + Clone {
    let both = if wraps {
        let first = start.rem_euclid(count as isize) as usize;
        let end = first + length.min(count);
        [(first..end.min(count), 0), (0..end.saturating_sub(count), count - first)]
    } else {
        let [first, end] =
            [start, start + length as isize].map(|line| line.clamp(0, count as isize) as usize);
        [(first..end, start.min(0).unsigned_abs()), (0..0, 0)]
    };
    both.into_iter().filter(|(lines, _)| !lines.is_empty())
}
