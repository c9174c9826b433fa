use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use crate::analysis::Key;
use crate::analysis::key_lookup::KeyLookup;
use crate::grid::Position;
use crate::world::{ResourceId, TerrainId, Tile};

/// A query's meaning. Chains are lists, so a tree is only as deep as its text is nested.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    Terrain(TerrainId),
    Resource(ResourceId),
    Within(Key, RangeInclusive<i32>),
    Not(Box<Self>),
    /// True if empty.
    All(Vec<Self>),
    Any(Vec<Self>),
}

impl Condition {
    /// Tests up to 64 tiles of a row at once, so that the tree is walked once for them all.
    ///
    /// Bit `n` of the answer is for tile `n`; bits past the last tile mean nothing.
    pub(super) fn test(&self, start: Position, tiles: &[Tile], lookups: &FxHashMap<Key, KeyLookup>) -> u64 {
        let test = |part: &Self| part.test(start, tiles, lookups);
        match self {
            Self::Terrain(terrain) => bits(tiles, |_, tile| tile.terrain() == *terrain),
            Self::Resource(resource) => bits(tiles, |_, tile| tile.has(*resource)),
            Self::Within(key, range) => lookups.get(key).map_or(0, |lookup| {
                bits(tiles, |offset, tile| {
                    let value = lookup.at(Position::new(start.row, start.column + offset), tile);
                    (value >= *range.start()) & (value <= *range.end())
                })
            }),
            Self::Not(part) => !test(part),
            Self::All(parts) => {
                parts.iter().fold(u64::MAX, |all, part| if all == 0 { all } else { all & test(part) })
            }
            Self::Any(parts) => {
                parts.iter().fold(0, |any, part| if any == u64::MAX { any } else { any | test(part) })
            }
        }
    }
}

fn bits(tiles: &[Tile], passes: impl Fn(usize, Tile) -> bool) -> u64 {
    tiles.iter().enumerate().rfold(0, |word, (offset, &tile)| word << 1 | u64::from(passes(offset, tile)))
}
