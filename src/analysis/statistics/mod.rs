//! Counts and sums over some of a map's tiles.

mod histogram;
mod land;
pub(super) mod spread;
mod tally;

use histogram::Histogram;
pub use land::Land;
pub use spread::Spread;

use super::key_lookup::KeyLookup;
use super::{Key, Matches};
use crate::base::{Cancelled, Progress};
use crate::grid::Position;
use crate::world::Map;
use tally::{Tally, TileCounts};

/// Counts and wealth of a set of tiles. Lists are in the rule set's order.
#[derive(Clone, Debug, PartialEq)]
pub struct Statistics {
    /// How many tiles were counted.
    pub tiles: usize,
    /// How many distinct combinations of terrain and resources they have.
    pub kinds: usize,
    /// The tiles of each terrain.
    pub terrains: Vec<usize>,
    /// The tiles with each resource.
    pub resources: Vec<usize>,
    /// Each kind of wealth; `None` if no tile was counted.
    pub wealth: Vec<Option<Spread>>,
    /// All the kinds of wealth added up; `None` if no tile was counted.
    pub total: Option<Spread>,
    pub land: Land,
}

impl Statistics {
    /// Counts the tiles of `map` that are `among`.
    pub fn of(map: &Map, among: &Matches, progress: &Progress) -> Result<Self, Cancelled> {
        let rules = map.rules();
        let mut tile_counts = TileCounts::default();
        for row in 0..map.rows() {
            progress.report(row, map.rows())?;
            among.tiles_in_row(map, row).for_each(|(column, tile)| {
                tile_counts
                    .entry(tile)
                    .or_insert(Tally { count: 0, first: Position::new(row, column) })
                    .count += 1;
            });
        }

        let (mut terrains, mut resources) =
            (vec![0; rules.terrains().len()], vec![0; rules.resources().len()]);
        for (tile, tally) in &tile_counts {
            terrains[tile.terrain().index()] += tally.count;
            tile.resources().for_each(|resource| resources[resource.index()] += tally.count);
        }
        let spread = |key| Spread::of(&tile_counts, &KeyLookup::new(key, rules));
        Ok(Self {
            tiles: among.count(),
            kinds: tile_counts.len(),
            terrains,
            resources,
            wealth: (0..rules.wealth_kinds().len()).map(Key::Wealth).map(spread).collect(),
            total: spread(Key::Total),
            land: Land::of(map, among.mask().clone(), progress)?,
        })
    }

    /// `count` as a share of the tiles counted, unless there are none.
    pub fn share(&self, count: usize) -> Option<f64> {
        (self.tiles > 0).then(|| count as f64 / self.tiles as f64)
    }
}
