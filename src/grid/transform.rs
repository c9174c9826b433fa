use super::{Area, Cell, Position, Shape, Size, Tiling, Topology, Wrap};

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

    /// How the tiles of a map lie afterwards, so that each keeps its neighbours. Diamonds have no quarter turn:
    /// it would leave their rows zigzagging.
    pub fn tiling(self, topology: Topology) -> Option<Tiling> {
        let (old, size) = (topology.tiling(), topology.size());
        let shape = match (old.shape, self.is_quarter_turn()) {
            (Shape::Diamond, true) => return None,
            (Shape::HexColumns, true) => Shape::HexRows,
            (Shape::HexRows, true) => Shape::HexColumns,
            (shape, _) => shape,
        };
        // Lines that were shifted right or down may now be shifted left or up, which is to shift the others.
        let is_reversed = match self {
            Self::LeftRight | Self::Anticlockwise => old.shape.shifts_rows(),
            Self::TopBottom | Self::Clockwise => old.shape.shifts_columns(),
            Self::HalfTurn => old.shape != Shape::Square,
        };
        let first = Cell::from(self.inverse().position(self.size(size), Position::default()));
        let wrap = if self.is_quarter_turn() { Wrap { x: old.wrap.y, y: old.wrap.x } } else { old.wrap };
        Some(Tiling { shape, first_shifted: old.is_shifted(first) != is_reversed, wrap })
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

impl Topology {
    /// Why one of `transforms` would not lay each tile of the map on a tile, if it would not.
    pub fn obstacle_to(self, transforms: &[Transform]) -> Option<&'static str> {
        let (size, Tiling { shape, wrap, .. }) = (self.size(), self.tiling());
        let fails = |transform: Transform| {
            transforms.contains(&transform)
                && (transform.size(size), transform.tiling(self)) != (size, Some(self.tiling()))
        };
        let by_lines = |of_rows, of_columns| if shape.shifts_rows() { of_rows } else { of_columns };
        let (along, across) = if shape.shifts_rows() {
            (Transform::LeftRight, Transform::TopBottom)
        } else {
            (Transform::TopBottom, Transform::LeftRight)
        };
        if fails(Transform::Clockwise) || fails(Transform::Anticlockwise) {
            Some(match (shape.is_staggered(), wrap.x == wrap.y || size.rows != size.columns) {
                (true, _) => "quarter turns need square tiles",
                (false, true) => "quarter turns need a square map",
                (false, false) => "quarter turns need a map that wraps both ways or not at all",
            })
        } else if fails(along) {
            Some(by_lines(
                "a mirror would shift its rows the other way; try rotate or top-bottom",
                "a mirror would shift its columns the other way; try rotate or left-right",
            ))
        } else if fails(across) && (if shape.shifts_rows() { wrap.y } else { wrap.x }) {
            Some("wrapping needs an even number of shifted lines, and this mirror an odd one; try rotate")
        } else if fails(across) {
            Some(by_lines("it needs an odd number of rows", "it needs an odd number of columns"))
        } else {
            fails(Transform::HalfTurn)
                .then(|| by_lines("it needs an even number of rows", "it needs an even number of columns"))
        }
    }
}
