use std::cmp::Reverse;

use crate::base::{Cancelled, Progress};
use crate::grid::{Mask, Position};
use crate::world::Map;

/// How many land masses are kept by name.
const LISTED: usize = 3;

/// The tiles that are not water.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Land {
    pub tiles: usize,
    /// How many land masses they make.
    pub masses: usize,
    /// The few largest, largest first and ties in reading order.
    pub largest: Vec<LandMass>,
}

/// Land whose tiles are joined by their edges, and by their corners too where the rules allow diagonal steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LandMass {
    pub tiles: usize,
    /// Its first tile in reading order.
    pub first: Position,
}

impl Land {
    /// The land of `map` that is `among`. Tiles that are left out count as water.
    pub(super) fn of(map: &Map, mut among: Mask, progress: &Progress) -> Result<Self, Cancelled> {
        let is_land = map.rules().terrain_table(|terrain| !terrain.is_water());
        for row in 0..map.rows() {
            among.retain_in_row(row, map.row(row), |_, tile| is_land[tile.terrain().index()]);
        }
        let mut land = Self::default();
        for (first, tiles) in among.parts(map.topology(), map.rules().diagonals()) {
            if progress.is_cancelled() {
                return Err(Cancelled);
            }
            land.add(LandMass { tiles, first });
        }
        Ok(land)
    }

    fn add(&mut self, mass: LandMass) {
        self.tiles += mass.tiles;
        self.masses += 1;
        let rank = |mass: &LandMass| (Reverse(mass.tiles), mass.first);
        if self.largest.get(LISTED - 1).is_none_or(|last| rank(&mass) < rank(last)) {
            self.largest.push(mass);
            self.largest.sort_by_key(rank);
            self.largest.truncate(LISTED);
        }
    }
}
