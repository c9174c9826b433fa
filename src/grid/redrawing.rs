//! Laying one grid over another.

use super::{Cell, Point, Position, Size, Tiling, Topology};

impl Topology {
    /// The size at which `tiling` has this map's proportions and about as many tiles, and can wrap.
    pub fn size_on(self, tiling: Tiling) -> Size {
        let (layout, pitch) = (self.tiling().layout(), tiling.layout().pitch());
        let scale = (pitch.x * pitch.y / (layout.pitch().x * layout.pitch().y)).sqrt();
        let Point { x, y } = layout.period(self.size()) * scale;
        let lines = |exact: f64, must_be_even: bool| {
            let step = 1 + usize::from(must_be_even);
            ((exact / step as f64).round() as usize).max(1) * step
        };
        Size::new(
            lines(y / pitch.y, tiling.wrap.y && tiling.shape.shifts_rows()),
            lines(x / pitch.x, tiling.wrap.x && tiling.shape.shifts_columns()),
        )
    }

    /// The tile of `other` that is under the centre of the one at `position`, once both maps are made equally large.
    pub fn same_place(self, position: Position, other: Self) -> Position {
        let (old, new, size) = (self.tiling().layout(), other.tiling().layout(), other.size());
        let Point { x, y } = old.centre(position) - old.extent(self.size()) * 0.5;
        let (old_period, new_period) = (old.period(self.size()), new.period(size));
        let scaled = Point::new(x * new_period.x / old_period.x, y * new_period.y / old_period.y);
        let cell @ Cell { row, column } = new.cell_at(scaled + new.extent(size) * 0.5);
        let within = |line: isize, count: usize| line.clamp(0, count as isize - 1) as usize;
        other.wrapped(cell).unwrap_or(Position::new(within(row, size.rows), within(column, size.columns)))
    }
}
