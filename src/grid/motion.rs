//! Lines between cells, and ways to move a piece that keep its shape, on any grid.

use super::{Block, Cell, Point, Tiling, Transform};

/// A way to carry, flip or turn the endless grid onto itself, so that neighbours stay neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    tiling: Tiling,
    from: Cell,
    to: Cell,
    transform: Option<Transform>,
}

impl Motion {
    /// Carries `from` to `to`, and flips or turns all else about it. A turn takes each side of a tile to the
    /// next, so on hexagons it is a sixth and not a quarter.
    pub fn new(tiling: Tiling, from: Cell, to: Cell, transform: Option<Transform>) -> Self {
        Self { tiling, from, to, transform }
    }

    /// Flips or turns `cells` as nearly in place as the grid allows, if there are any.
    pub fn in_place(tiling: Tiling, transform: Transform, cells: impl Iterator<Item = Cell>) -> Option<Self> {
        let doubled = cells.map(|cell| tiling.doubled(cell)).map(|(down, right)| Cell::new(down, right));
        let Block { corner, size } = Block::around(doubled)?;
        let (down, right) =
            (2 * corner.row + size.rows as isize - 1, 2 * corner.column + size.columns as isize - 1);
        let middle = tiling.undoubled(down >> 1, right >> 1);
        let is_staggered = tiling.shape.is_staggered();
        // Between shifted lines there is no axis. Of the two beside it, a second flip takes the same one.
        let axis = |sum: isize| if is_staggered && sum & 1 == 1 { (sum + 1) & !3 } else { sum };
        let (row, column) = tiling.doubled(middle);
        let (mirrored_row, mirrored_column) = (axis(down) - row, axis(right) - column);
        // A square piece with even sides turns about the corner where its four middle tiles meet.
        let has_corner_pivot = !is_staggered && down & right & 1 == 1;
        let to = match transform {
            Transform::LeftRight => tiling.undoubled(row, mirrored_column),
            Transform::TopBottom => tiling.undoubled(mirrored_row, column),
            Transform::HalfTurn => tiling.undoubled(mirrored_row, mirrored_column),
            Transform::Clockwise if has_corner_pivot => Cell::new(row, mirrored_column),
            Transform::Anticlockwise if has_corner_pivot => Cell::new(mirrored_row, column),
            Transform::Clockwise | Transform::Anticlockwise => middle,
        };
        Some(Self::new(tiling, middle, to, Some(transform)))
    }

    /// The cell about which it turns, if it is a turn about a cell.
    pub fn pivot(self) -> Option<Cell> {
        (self.from == self.to && self.transform.is_some_and(Transform::is_quarter_turn)).then_some(self.from)
    }

    /// The motion that takes this one back.
    pub fn inverse(self) -> Self {
        Self::new(self.tiling, self.to, self.from, self.transform.map(Transform::inverse))
    }

    /// A block that holds all the cells that those of `block` go to, if it neither flips nor turns.
    pub fn block(self, block: Block) -> Block {
        let moved = Block { corner: self.cell(block.corner), size: block.size };
        // Where shifted lines land on others, they end half a tile out.
        let is_in_step = self.tiling.is_shifted(self.from) == self.tiling.is_shifted(self.to);
        if is_in_step { moved } else { moved.widened() }
    }

    /// Where `cell` goes.
    #[inline]
    pub fn cell(self, cell: Cell) -> Cell {
        let Some(transform) = self.transform else { return self.tiling.carried(cell, self.from, self.to) };
        let layout = self.tiling.layout();
        let Point { x, y } = layout.centre(cell) - layout.centre(self.from);
        let (cosine, sine) = if layout.corners().len() == 6 { (0.5, 0.75_f64.sqrt()) } else { (0.0, 1.0) };
        let moved = match transform {
            Transform::LeftRight => Point::new(-x, y),
            Transform::TopBottom => Point::new(x, -y),
            Transform::HalfTurn => Point::new(-x, -y),
            Transform::Clockwise => Point::new(x * cosine - y * sine, y * cosine + x * sine),
            Transform::Anticlockwise => Point::new(x * cosine + y * sine, y * cosine - x * sine),
        };
        layout.cell_at(layout.centre(self.to) + moved)
    }
}

impl Tiling {
    /// The cells along the straight line between two. Each shares a side with the last, so a fill cannot leak.
    pub fn line(self, from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
        let start = self.doubled(from);
        let offset = |cell: Cell| (self.doubled(cell).0 - start.0, self.doubled(cell).1 - start.1);
        let cross = |a: (isize, isize), b: (isize, isize)| a.1 * b.0 - a.0 * b.1;
        // The way lies between two sides that follow each other, and is so many steps over each.
        let (way, sides) = (offset(to), self.sides(from).map(offset));
        let pairs = sides.clone().zip(sides.cycle().skip(1));
        let mut counted =
            pairs.map(|(a, b)| (a, b, cross(way, b) / cross(a, b), cross(a, way) / cross(a, b)));
        let (a, b, over_a, over_b) = counted.find(|&(.., a, b)| a >= 0 && b >= 0).unwrap_or_default();
        let steps = over_a + over_b;
        (0..=steps).map(move |step| {
            let of_b = ((step as i64 * over_b as i64 + steps as i64 / 2) / steps.max(1) as i64) as isize;
            let of_a = step - of_b;
            self.undoubled(start.0 + of_a * a.0 + of_b * b.0, start.1 + of_a * a.1 + of_b * b.1)
        })
    }

    /// The cell at, or just before, a place in [`Self::doubled`] units.
    fn undoubled(self, down: isize, right: isize) -> Cell {
        Cell::new(down >> u8::from(self.shape.shifts_columns()), right >> u8::from(self.shape.shifts_rows()))
    }
}
