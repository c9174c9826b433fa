//! Where two maps cover each other once they are lined up.

use crate::grid::{Area, Cell, Position};
use crate::world::Map;

/// The part of `new` that `old` covers when its first tile lies at `corner`.
pub fn overlap(old: &Map, new: &Map, corner: Cell) -> Area {
    let lines = |first: isize, count: usize| first.max(0) as usize..count.saturating_add_signed(first);
    Area::from_ranges(lines(corner.row, old.rows()), lines(corner.column, old.columns()))
        .intersection(new.size().area())
}

pub fn old_position(position: Position, corner: Cell) -> Position {
    Position::new(
        position.row.wrapping_add_signed(-corner.row),
        position.column.wrapping_add_signed(-corner.column),
    )
}
