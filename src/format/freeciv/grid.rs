//! Where a map's tiles lie in a scenario's rows.
//!
//! Freeciv stores flat-topped hexagons with each of our rows split in two, and always shifts the even lines.

use crate::grid::{Position, Shape, Size, Tiling, Topology, Wrap};

/// The server's least width and height.
const SHORTEST_SIDE: usize = 16;

/// Each shape, and whether its `topology` has `ISO` and `HEX`.
const SHAPES: [(Shape, bool, bool); 4] = [
    (Shape::Square, false, false),
    (Shape::Diamond, true, false),
    (Shape::HexRows, false, true),
    (Shape::HexColumns, true, true),
];

/// The link between a map's positions and the native ones of a scenario.
#[derive(Clone, Copy)]
pub struct NativeGrid {
    tiling: Tiling,
    /// The map's own size, and that with any margin.
    size: Size,
    padded: Size,
}

impl NativeGrid {
    /// The grid of a file of `native` size, whose settings have the topology's `words`.
    pub fn of_file(words: &str, native: Size) -> Result<Self, String> {
        let has = |wanted: &str| words.split('|').any(|word| word.trim().eq_ignore_ascii_case(wanted));
        let found = SHAPES.into_iter().find(|&(_, iso, hex)| (iso, hex) == (has("ISO"), has("HEX")));
        let shape = found.map_or(Shape::Square, |(shape, ..)| shape);
        if shape != Shape::Square && !native.rows.is_multiple_of(2) {
            return Err(format!("an isometric or hexagonal map has an even ysize, not {}", native.rows));
        }
        let size =
            if shape.shifts_columns() { Size::new(native.rows / 2, native.columns * 2) } else { native };
        Ok(Self { tiling: Tiling::new(shape, Wrap { x: has("WRAPX"), y: has("WRAPY") }), size, padded: size })
    }

    /// The smallest grid that Freeciv takes and in which the tiles of `topology` keep their neighbours.
    pub fn of_map(topology: Topology) -> Self {
        let (tiling, size) = (topology.tiling(), topology.size());
        let even = |lines: usize, wraps: bool| {
            (lines + usize::from(tiling.first_shifted && !wraps)).next_multiple_of(2)
        };
        let padded = if tiling.shape.shifts_columns() {
            Size::new(
                size.rows.max(SHORTEST_SIDE / 2),
                even(size.columns, tiling.wrap.x).max(SHORTEST_SIDE * 2),
            )
        } else {
            let rows = if tiling.shape.shifts_rows() { even(size.rows, tiling.wrap.y) } else { size.rows };
            Size::new(rows.max(SHORTEST_SIDE), size.columns.max(SHORTEST_SIDE))
        };
        Self { tiling, size, padded }
    }

    pub fn tiling(self) -> Tiling {
        self.tiling
    }

    /// The map's rows and columns, with any margin.
    pub fn padded_size(self) -> Size {
        self.padded
    }

    /// `ysize` and `xsize`.
    pub fn native_size(self) -> Size {
        let Size { rows, columns } = self.padded;
        if self.tiling.shape.shifts_columns() { Size::new(rows * 2, columns / 2) } else { self.padded }
    }

    /// The value of `topology`, as 3.0 spells it. Later versions convert it.
    pub fn words(self) -> String {
        let Tiling { shape, wrap, .. } = self.tiling;
        let (iso, hex) =
            SHAPES.iter().find(|row| row.0 == shape).map_or((false, false), |row| (row.1, row.2));
        let words = [(wrap.x, "WRAPX"), (wrap.y, "WRAPY"), (iso, "ISO"), (hex, "HEX")];
        Vec::from_iter(words.into_iter().filter_map(|(is_on, word)| is_on.then_some(word))).join("|")
    }

    /// The scenario's y and x for the tile at `position`.
    pub fn native(self, position: Position) -> Position {
        let (down, right) = self.shift();
        let (row, column) =
            ((position.row + down) % self.padded.rows, (position.column + right) % self.padded.columns);
        if self.tiling.shape.shifts_columns() {
            Position::new(2 * row + column % 2, column / 2)
        } else {
            Position::new(row, column)
        }
    }

    /// The map's tile at `native`, unless that is in the margin or outside.
    pub fn position(self, native: Position) -> Option<Position> {
        let Position { row: y, column: x } = self.native_size().contains(native).then_some(native)?;
        let (row, column) = if self.tiling.shape.shifts_columns() { (y / 2, 2 * x + y % 2) } else { (y, x) };
        let ((down, right), Size { rows, columns }) = (self.shift(), self.padded);
        let position = Position::new((row + rows - down) % rows, (column + columns - right) % columns);
        self.size.contains(position).then_some(position)
    }

    /// How far tiles move down and right, so that the shifted lines are the even ones.
    fn shift(self) -> (usize, usize) {
        let Tiling { shape, first_shifted, .. } = self.tiling;
        (
            usize::from(first_shifted && shape.shifts_rows()),
            usize::from(first_shifted && shape.shifts_columns()),
        )
    }
}
