//! The tiles that a wand or a lasso chooses.

use crate::grid::{Block, Cell, Mask, Position, Topology};
use crate::world::{Map, Terrain};

/// What a magic wand spreads through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wand {
    Terrain,
    /// Any land, or any water if it starts there. It crosses corners where walking does.
    LandMass,
}

impl Wand {
    /// The tiles of `map` that it reaches from `start`, without leaving those `among`.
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
        among.joined_to(start, map.topology(), self == Self::LandMass && map.rules().diagonals())
    }
}

/// The tiles that are on `path` or inside it, once its ends are joined.
///
/// A tile that the path goes round twice is inside, so it does no harm to draw on past the start.
pub fn lasso(path: &[Cell], topology: Topology) -> Mask {
    let mut mask = Mask::empty(topology.size());
    let mut take = |block: Block| {
        block.areas(topology).for_each(|area| mask.insert(area.corner.row, area.columns()));
    };
    // The cells at which the path goes down to the next row (1) or comes up from it (-1).
    let mut crossings = Vec::new();
    for (&from, &to) in path.iter().zip(path.iter().cycle().skip(1)) {
        let mut last = from;
        for cell in topology.tiling().line(from, to) {
            take(Block::spanning(cell, cell));
            crossings.extend((cell.row != last.row).then_some((cell.min(last), cell.row - last.row)));
            last = cell;
        }
    }
    crossings.sort_unstable();
    let mut windings = 0;
    for pair in crossings.windows(2) {
        windings += pair[0].1;
        if windings != 0 {
            take(Block::spanning(pair[0].0, pair[1].0));
        }
    }
    mask
}
