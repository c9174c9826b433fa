//! How tiles lie: their shape, which lines are shifted, and which edges of the map meet.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, Size};

/// The shape of the tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Shape {
    #[default]
    Square,
    /// Flat-topped hexagons, with every other column half a tile lower.
    HexColumns,
    /// Pointy-topped hexagons, with every other row half a tile to the right.
    HexRows,
    /// Squares on their corners, in half-overlapping rows of which every other is half a tile to the right.
    Diamond,
}

impl Shape {
    /// Every shape.
    pub const ALL: [Self; 4] = [Self::Square, Self::HexColumns, Self::HexRows, Self::Diamond];

    /// The word in map files and commands.
    pub fn word(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::HexColumns => "hex-columns",
            Self::HexRows => "hex-rows",
            Self::Diamond => "diamond",
        }
    }

    /// Whether every other row or column is shifted.
    pub fn is_staggered(self) -> bool {
        self != Self::Square
    }

    /// Whether every other row is shifted.
    pub fn shifts_rows(self) -> bool {
        matches!(self, Self::HexRows | Self::Diamond)
    }

    /// Whether every other column is shifted.
    pub fn shifts_columns(self) -> bool {
        self == Self::HexColumns
    }
}

/// Which edges of a map meet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Wrap {
    /// East meets west.
    pub x: bool,
    /// South meets north.
    pub y: bool,
}

/// How a map's tiles lie, whatever its size. It displays as the words of the `#@grid` marker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tiling {
    pub shape: Shape,
    /// Whether the shifted lines are the first, third and so on. It is never set for squares.
    pub first_shifted: bool,
    pub wrap: Wrap,
}

/// Wrapping that would join two lines which are both shifted, or both not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a {} map needs an even number of {lines} to wrap {way}, and this one has {count}", shape.word())]
pub struct OddWrap {
    shape: Shape,
    lines: &'static str,
    way: &'static str,
    count: usize,
}

/// Changes of row and column.
type Offsets = &'static [(isize, isize)];

impl Tiling {
    /// Tiles of `shape` with the usual lines shifted.
    pub const fn new(shape: Shape, wrap: Wrap) -> Self {
        Self { shape, first_shifted: false, wrap }
    }

    /// Refuses wrapping that a map of `size` cannot have.
    pub fn check(self, size: Size) -> Result<Self, OddWrap> {
        let (shape, possible) = (self.shape, self.fitted(size).wrap);
        if possible.x != self.wrap.x {
            Err(OddWrap { shape, lines: "columns", way: "east to west", count: size.columns })
        } else if possible.y != self.wrap.y {
            Err(OddWrap { shape, lines: "rows", way: "south to north", count: size.rows })
        } else {
            Ok(self)
        }
    }

    /// The same without the wrapping that a map of `size` cannot have.
    pub fn fitted(mut self, size: Size) -> Self {
        self.wrap.x &= !self.shape.shifts_columns() || size.columns.is_multiple_of(2);
        self.wrap.y &= !self.shape.shifts_rows() || size.rows.is_multiple_of(2);
        self
    }

    /// The tiling of a piece that is cut out with `corner` as its first tile. A piece does not wrap.
    pub fn of_piece(self, corner: Cell) -> Self {
        Self { shape: self.shape, first_shifted: self.is_shifted(corner), wrap: Wrap::default() }
    }

    /// A cell at which a piece of the same shape can be cut out whose lines are shifted as those of `piece` are.
    pub fn corner_for(self, piece: Self) -> Cell {
        let line = isize::from(self.first_shifted != piece.first_shifted);
        Cell::new(line, line)
    }

    /// Whether `cell` is in a line that is shifted by half a tile.
    #[inline]
    pub fn is_shifted(self, cell: Cell) -> bool {
        let line = match self.shape {
            Shape::Square => return false,
            Shape::HexColumns => cell.column,
            Shape::HexRows | Shape::Diamond => cell.row,
        };
        (line & 1 == 1) != self.first_shifted
    }

    /// The cells that share an edge with `cell`, clockwise from north, as the edges of its outline are.
    #[inline]
    pub fn sides(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.steps(cell, false)
    }

    /// The cells that share an edge with `cell`, and with `diagonals` then those that share only a corner.
    #[inline]
    pub fn steps(self, cell: Cell, diagonals: bool) -> impl Iterator<Item = Cell> + Clone {
        let (all, sides): (Offsets, usize) = match (self.shape, self.is_shifted(cell)) {
            (Shape::Square, _) => {
                (&[(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)], 4)
            }
            (Shape::HexColumns, false) => (&[(-1, 0), (-1, 1), (0, 1), (1, 0), (0, -1), (-1, -1)], 6),
            (Shape::HexColumns, true) => (&[(-1, 0), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)], 6),
            (Shape::HexRows, false) => (&[(-1, 0), (0, 1), (1, 0), (1, -1), (0, -1), (-1, -1)], 6),
            (Shape::HexRows, true) => (&[(-1, 1), (0, 1), (1, 1), (1, 0), (0, -1), (-1, 0)], 6),
            (Shape::Diamond, false) => {
                (&[(-1, 0), (1, 0), (1, -1), (-1, -1), (-2, 0), (0, 1), (2, 0), (0, -1)], 4)
            }
            (Shape::Diamond, true) => {
                (&[(-1, 1), (1, 1), (1, 0), (-1, 0), (-2, 0), (0, 1), (2, 0), (0, -1)], 4)
            }
        };
        let offsets = if diagonals { all } else { &all[..sides] };
        offsets.iter().map(move |&(down, right)| Cell::new(cell.row + down, cell.column + right))
    }

    /// Where `cell` lands when it is carried, without turning, as `from` is carried to `to`.
    pub fn carried(self, cell: Cell, from: Cell, to: Cell) -> Cell {
        let [cell, from, to] = [cell, from, to].map(|cell| self.doubled(cell));
        let (down, right) = (cell.0 + to.0 - from.0, cell.1 + to.1 - from.1);
        // Halving rounds down, which takes off the half tile of a shifted line.
        Cell::new(down >> u8::from(self.shape.shifts_columns()), right >> u8::from(self.shape.shifts_rows()))
    }

    /// The most rows and the most columns by which `radius` steps over edges and corners can move.
    pub fn reach(self, radius: usize) -> Size {
        Size::new(if self.shape == Shape::Diamond { radius.saturating_mul(2) } else { radius }, radius)
    }

    /// How far down and right `cell` is, in half tiles along shifted lines. In these all lines are alike.
    #[inline]
    pub(super) fn doubled(self, cell: Cell) -> (isize, isize) {
        let shift = isize::from(self.is_shifted(cell));
        match self.shape {
            Shape::Square => (cell.row, cell.column),
            Shape::HexColumns => (2 * cell.row + shift, cell.column),
            Shape::HexRows | Shape::Diamond => (cell.row, 2 * cell.column + shift),
        }
    }

    /// The fewest steps between cells that are so far apart in [`Self::doubled`] units.
    #[inline]
    pub(super) fn steps_across(self, down: usize, right: usize, diagonals: bool) -> usize {
        match (self.shape, diagonals) {
            (Shape::Square, true) | (Shape::Diamond, false) => down.max(right),
            (Shape::Square, false) => down + right,
            (Shape::Diamond, true) => (down + right) / 2,
            (Shape::HexColumns, _) => right + down.saturating_sub(right) / 2,
            (Shape::HexRows, _) => down + right.saturating_sub(down) / 2,
        }
    }
}

impl fmt::Display for Tiling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.shape.word())?;
        let options = [(self.first_shifted, "first-shifted"), (self.wrap.x, "wrapx"), (self.wrap.y, "wrapy")];
        options.iter().filter(|(is_on, _)| *is_on).try_for_each(|(_, word)| write!(f, " {word}"))
    }
}
