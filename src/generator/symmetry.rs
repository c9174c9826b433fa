use std::fmt;

use super::point::Point;
use crate::grid::{Grid, Position, Size};

/// How one half of a map repeats the other, so that two players start alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Symmetry {
    /// No half repeats the other
    #[default]
    None,
    /// The right half mirrors the left
    LeftRight,
    /// The bottom half mirrors the top
    TopBottom,
    /// The map is the same when turned by 180 degrees
    Rotate,
}

impl Symmetry {
    /// The tile that must equal the one at `position`, which may be that tile itself.
    pub fn twin(self, size: Size, position: Position) -> Position {
        let (row, column) = (size.rows - 1 - position.row, size.columns - 1 - position.column);
        match self {
            Self::None => position,
            Self::LeftRight => Position { column, ..position },
            Self::TopBottom => Position { row, ..position },
            Self::Rotate => Position { row, column },
        }
    }

    /// The factors that turn a direction into its mirrored twin.
    pub(super) fn signs(self) -> Point {
        match self {
            Self::None => Point::new(1.0, 1.0),
            Self::LeftRight => Point::new(-1.0, 1.0),
            Self::TopBottom => Point::new(1.0, -1.0),
            Self::Rotate => Point::new(-1.0, -1.0),
        }
    }

    /// The twin of `point` in a world that reaches to `extent`.
    pub(super) fn reflect(self, extent: Point, point: Point) -> Point {
        let centre = extent * 0.5;
        centre + (point - centre).times(self.signs())
    }

    /// The tiles that are decided, in reading order. The others are copies.
    pub(super) fn originals(self, size: Size) -> impl Iterator<Item = Position> {
        size.positions().filter(move |&position| position <= self.twin(size, position))
    }

    /// Copies every original onto its twin.
    pub(super) fn complete<T: Copy>(self, grid: &mut Grid<T>) {
        let size = grid.size();
        if self != Self::None {
            self.originals(size).for_each(|position| grid[self.twin(size, position)] = grid[position]);
        }
    }
}

/// Displays as the word on the command line.
impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::None => "none",
            Self::LeftRight => "left-right",
            Self::TopBottom => "top-bottom",
            Self::Rotate => "rotate",
        })
    }
}
