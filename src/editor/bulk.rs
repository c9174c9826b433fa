use super::{Selection, Share};
use crate::analysis::Query;
use crate::base::{Cancelled, Progress};
use crate::grid::Mask;
use crate::world::{Map, TerrainId, Tile};

/// What a bulk edit does to each of its tiles. The default does nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Change {
    pub terrain: Option<TerrainId>,
    /// The resources to add, as the bits that a tile has for them.
    pub added: u32,
    /// The resources to remove, likewise.
    pub removed: u32,
}

impl Change {
    /// What `tile` becomes.
    #[inline]
    pub fn over(self, tile: Tile) -> Tile {
        let resources = tile.resource_bits() & !self.removed | self.added;
        Tile::from_parts(self.terrain.unwrap_or(tile.terrain()), resources)
    }
}

/// One change to many tiles, which are chosen by meaning. The default has every tile and changes none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bulk {
    pub query: Option<Query>,
    pub selection: Option<Selection>,
    /// Of the tiles that match and are selected.
    pub share: Share,
    pub change: Change,
}

impl Bulk {
    /// The tiles of `map` from which the share is drawn.
    pub fn candidates(&self, map: &Map, progress: &Progress) -> Result<Mask, Cancelled> {
        let among = Selection::or_all(self.selection.as_ref(), map.size());
        match &self.query {
            Some(query) => query.narrow(map, among, progress),
            None => Ok(among),
        }
    }
}
