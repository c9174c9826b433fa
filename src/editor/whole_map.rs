//! Turning a whole map, and making it symmetric.

use std::sync::Arc;

use crate::base::{Cancelled, Progress};
use crate::generator::Symmetry;
use crate::grid::{Position, Size, Transform};
use crate::world::{Map, Tile};

/// `map` turned or flipped, with its markers.
pub fn transformed(map: &Map, transform: Transform, progress: &Progress) -> Result<Map, Cancelled> {
    let (size, back) = (transform.size(map.size()), transform.inverse());
    let row = |row| -> Result<Arc<[Tile]>, Cancelled> {
        progress.report(row, size.rows)?;
        Ok((0..size.columns).map(|column| map[back.position(size, Position::new(row, column))]).collect())
    };
    let rows = (0..size.rows).map(row).collect::<Result<_, _>>()?;
    let mut markers = map.markers().moved(|position| Some(transform.position(map.size(), position)));
    if transform.is_quarter_turn() {
        std::mem::swap(&mut markers.freeciv.wraps_x, &mut markers.freeciv.wraps_y);
    }
    Ok(Map::from_rows(Arc::clone(map.rules()), rows).with_markers(markers))
}

/// The tile that `position` copies when a map of `size` is made symmetric: its twin in the left or top half,
/// or in the top left quarter.
pub fn original(symmetry: Symmetry, size: Size, position: Position) -> Position {
    let mut twins = symmetry.twins(size, position);
    if symmetry == Symmetry::QuarterTurns && symmetry.fits(size) {
        // With an odd side, the quarter has the upper arm of the middle cross.
        let in_quarter = |twin: &Position| twin.row < size.rows / 2 && twin.column < size.columns.div_ceil(2);
        return twins.find(in_quarter).unwrap_or(position);
    }
    twins.fold(position, Position::min)
}
