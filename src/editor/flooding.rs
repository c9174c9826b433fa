use super::{Selection, changed_tiles};
use crate::base::Config;
use crate::base::text::{self, counted};
use crate::generator;
use crate::world::{Map, ResourceId, Rules, Terrain, Tile};

/// Land that was painted over with water, and still holds resources that cannot be there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flooding {
    pub tiles: Selection,
    /// For each terrain, the bits of the resources that cannot be on it.
    misfits: Vec<u32>,
    /// The bits of those that the tiles hold.
    found: u32,
}

impl Flooding {
    /// What was flooded between `before` and `after`, if anything. A resource cannot be where the generator
    /// would never put it; faulty settings for the generator rule nothing out.
    pub fn between(before: &Map, after: &Map, config: &Config) -> Option<Self> {
        if before.size() != after.size() || before.rules() != after.rules() {
            return None;
        }
        let misfits = generator::misfits(after.rules(), config).ok()?;
        let is_water = after.rules().terrain_table(Terrain::is_water);
        let misfits_on = |tile: Tile| tile.resource_bits() & misfits[tile.terrain().index()];
        let mut tiles = changed_tiles(before, after);
        for row in 0..after.rows() {
            let old = before.row(row);
            tiles.retain_in_row(row, after.row(row), |column, tile| {
                is_water[tile.terrain().index()]
                    & !is_water[old[column].terrain().index()]
                    & (misfits_on(tile) != 0)
            });
        }
        let found =
            tiles.positions_in(after.size().area()).fold(0, |found, at| found | misfits_on(after[at]));
        Some(Self { tiles: Selection::new(tiles)?, misfits, found })
    }

    /// The resources that clearing would remove.
    pub fn resources(&self, rules: &Rules) -> impl Iterator<Item = ResourceId> {
        rules.resource_ids().filter(|id| self.found >> id.0 & 1 == 1)
    }

    /// `Under water now, on 3 tiles: Plants and Metals.`
    pub fn describe(&self, rules: &Rules) -> String {
        let names = text::listed(self.resources(rules).map(|id| rules.resource(id).name()), "and");
        format!("Under water now, on {}: {names}.", counted(self.tiles.count(), "tile"))
    }

    /// `tile` without what cannot be on it.
    pub(super) fn cleared(&self, tile: Tile) -> Tile {
        let misfits = self.misfits.get(tile.terrain().index()).copied().unwrap_or(0);
        Tile::from_parts(tile.terrain(), tile.resource_bits() & !misfits)
    }
}
