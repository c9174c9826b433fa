//! Counting a world's continents.

use crate::grid::{Grid, Mask, Topology};

/// The least share of the land, in percent, that makes a land mass a continent.
pub const LEAST_SHARE: usize = 3;

/// The number of tiles in each continent that `land` makes.
pub fn sizes(land: &Grid<bool>, topology: Topology, diagonals: bool) -> Vec<usize> {
    let mut mask = Mask::full(land.size());
    for (row, cells) in land.cells().chunks(land.size().columns).enumerate() {
        mask.retain_in_row(row, cells, |_, is_land| is_land);
    }
    let all = mask.count();
    let masses = mask.parts(topology, diagonals).map(|(_, tiles)| tiles);
    masses.filter(|tiles| 100 * tiles >= LEAST_SHARE * all).collect()
}
