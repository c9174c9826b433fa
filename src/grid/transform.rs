use super::{Area, Position, Size};

/// A way to mirror or turn a whole grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    LeftRight,
    TopBottom,
    HalfTurn,
    Clockwise,
    Anticlockwise,
}

impl Transform {
    /// The size of a grid of `size` afterwards.
    pub fn size(self, size: Size) -> Size {
        if self.is_quarter_turn() { Size::new(size.columns, size.rows) } else { size }
    }

    /// Whether it makes rows into columns.
    pub fn is_quarter_turn(self) -> bool {
        matches!(self, Self::Clockwise | Self::Anticlockwise)
    }

    /// The transform that takes this one back.
    pub fn inverse(self) -> Self {
        match self {
            Self::Clockwise => Self::Anticlockwise,
            Self::Anticlockwise => Self::Clockwise,
            Self::LeftRight | Self::TopBottom | Self::HalfTurn => self,
        }
    }

    /// Where the cell at `position` of a grid of `size` goes. A quarter turn swaps the grid's sides.
    pub fn position(self, size: Size, position: Position) -> Position {
        let Position { row, column } = position;
        let (from_bottom, from_right) = (size.rows - 1 - row, size.columns - 1 - column);
        match self {
            Self::LeftRight => Position::new(row, from_right),
            Self::TopBottom => Position::new(from_bottom, column),
            Self::HalfTurn => Position::new(from_bottom, from_right),
            Self::Clockwise => Position::new(column, from_bottom),
            Self::Anticlockwise => Position::new(from_right, row),
        }
    }

    /// Where `area` goes, which is on the grid and not empty.
    pub fn area(self, size: Size, area: Area) -> Area {
        let last = Position::new(area.rows().end - 1, area.columns().end - 1);
        Area::spanning(self.position(size, area.corner), self.position(size, last))
    }
}
