//! The tiles that a wand or a lasso chooses.

use super::{Brush, UnboundedPosition};
use crate::grid::{Mask, Position, Size};
use crate::world::{Map, Terrain};

/// What a magic wand spreads through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wand {
    Terrain,
    /// Any land, or any water if it starts there.
    LandMass,
}

impl Wand {
    /// The tiles of `map` that it reaches from `start`, side by side, without leaving those `among`.
    pub fn reach(self, map: &Map, start: Position, mut among: Mask) -> Mask {
        let Some(first) = map.tile(start) else { return Mask::empty(map.size()) };
        let own = map.rules().terrain_of(first);
        let alike = map.rules().terrain_table(|terrain: &Terrain| match self {
            Self::Terrain => terrain.code() == own.code(),
            Self::LandMass => terrain.is_water() == own.is_water(),
        });
        for row in 0..map.rows() {
            among.retain_in_row(row, map.row(row), |_, tile| alike[tile.terrain().index()]);
        }
        among.joined_to(start)
    }
}

/// The tiles of a map of `size` that are on `path` or inside it, once its ends are joined.
///
/// A tile that the path goes round twice is inside, so it does no harm to draw on past the start.
pub fn lasso(path: &[UnboundedPosition], size: Size) -> Mask {
    let mut mask = Mask::empty(size);
    // For each row, the column just past each crossing, and whether the path goes down (1) or up (-1) there.
    let mut crossings: Vec<Vec<(usize, i32)>> = vec![Vec::new(); size.rows];
    for (&from, &to) in path.iter().zip(path.iter().cycle().skip(1)) {
        if let Some((from, to)) = from.way_to(to, size) {
            Brush::default()
                .sweep(from, to, size)
                .into_iter()
                .for_each(|span| mask.insert(span.row, span.columns));
        }
        let slope = (to.column() - from.column()) as f64 / (to.row() - from.row()) as f64;
        for row in from.row().min(to.row()).max(0)..from.row().max(to.row()).min(size.rows as i64) {
            let column = (from.column() as f64 + slope * (row - from.row()) as f64).ceil() as usize;
            let way = if to.row() > from.row() { 1 } else { -1 };
            crossings[row as usize].push((column.min(size.columns), way));
        }
    }
    for (row, crossings) in crossings.iter_mut().enumerate() {
        crossings.sort_unstable();
        let mut windings = 0;
        for pair in crossings.windows(2) {
            windings += pair[0].1;
            if windings != 0 {
                mask.insert(row, pair[0].0..pair[1].0);
            }
        }
    }
    mask
}
