use std::ops::RangeInclusive;

use crate::analysis::Key;
use crate::world::{ResourceId, TerrainId};

/// A query's meaning. Chains are lists, so a tree is only as deep as its text is nested.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    Terrain(TerrainId),
    Resource(ResourceId),
    Within(Key, RangeInclusive<i32>),
    Land,
    Passable,
    /// Land that shares an edge with water.
    Coast,
    /// A match within so many steps, over edges and corners.
    Near(Box<Self>, usize),
    Not(Box<Self>),
    /// True if empty.
    All(Vec<Self>),
    Any(Vec<Self>),
}

impl Condition {
    /// How often a search goes through the map.
    pub(super) fn passes(&self) -> usize {
        match self {
            Self::Near(part, _) | Self::Not(part) => part.passes(),
            Self::All(parts) | Self::Any(parts) => parts.iter().map(Self::passes).sum(),
            _ => 1,
        }
    }
}
