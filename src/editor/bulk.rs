use super::paint::allowed;
use super::{Selection, Share};
use crate::analysis::Query;
use crate::base::{Cancelled, Progress, text};
use crate::generator::Symmetry;
use crate::grid::Mask;
use crate::world::{Map, Rules, TerrainId, Tile};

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
    /// What `tile` becomes. It gains no resource that `rules` do not allow on it.
    #[inline]
    pub fn over(self, tile: Tile, rules: &Rules) -> Tile {
        let resources = tile.resource_bits() & !self.removed | self.added;
        allowed(tile, Tile::from_parts(self.terrain.unwrap_or(tile.terrain()), resources), rules)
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
    /// The share of the `candidates` of `map` that changes. On a symmetric map, twins stay twins.
    pub fn drawn_from(&self, map: &Map, candidates: Mask) -> Mask {
        // A blank map has every symmetry, and nobody meant it to.
        let is_blank = || map.tiles().all(|(_, tile)| tile == map.row(0)[0]);
        let symmetry = if self.share.is_all() || is_blank() { Symmetry::None } else { Symmetry::of(map) };
        self.share.drawn_in_twins(candidates, symmetry)
    }

    /// A sentence on the `drawn` tiles of `map` whose terrain cannot have a resource to be added, if any are so.
    pub fn left_out(&self, map: &Map, drawn: &Mask) -> Option<String> {
        let (rules, added) = (map.rules(), self.change.added);
        let barred = |terrain| added & !rules.living(Tile::from_parts(terrain, added)).resource_bits();
        rules.terrain_ids().find(|&terrain| barred(terrain) != 0)?;
        let missed = drawn
            .positions_in(map.size().area())
            .map(|at| barred(self.change.terrain.unwrap_or(map[at].terrain())));
        let (count, bits) =
            missed.filter(|&bits| bits != 0).fold((0, 0), |(count, all), bits| (count + 1, all | bits));
        let names =
            rules.resource_ids().filter(|id| bits >> id.0 & 1 == 1).map(|id| rules.resource(id).name());
        let (names, tiles) = (text::listed(names, "or"), text::counted(count, "tile"));
        (count > 0).then(|| format!("The rules allow no {names} on {tiles} of those chosen."))
    }

    /// The tiles of `map` from which the share is drawn.
    pub fn candidates(&self, map: &Map, progress: &Progress) -> Result<Mask, Cancelled> {
        let among = Selection::or_all(self.selection.as_ref(), map.size());
        match &self.query {
            Some(query) => query.narrow(map, among, progress),
            None => Ok(among),
        }
    }
}
