use super::{Selection, Share};
use crate::generator::Symmetry;
use crate::grid::Position;
use crate::world::{Map, Tile};

/// Where paint holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ground {
    #[default]
    Any,
    Land,
    Water,
}

/// Which of the tiles under a tool it may change. The default is all of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    pub selection: Option<Selection>,
    pub ground: Ground,
    pub scatter: Share,
}

impl Limits {
    /// What follows "Paints Hills", such as ", on land only". It is empty if there are no limits.
    pub fn describe(&self) -> String {
        let scatter =
            if self.scatter.is_all() { String::new() } else { format!(" on {} of the tiles", self.scatter) };
        let ground = match self.ground {
            Ground::Any => "",
            Ground::Land => ", on land only",
            Ground::Water => ", on water only",
        };
        let selection = if self.selection.is_some() { ", inside the selection" } else { "" };
        [&scatter, ground, selection].concat()
    }

    /// Whether `tile`, at `position` of `map`, may change. Twins under `symmetry` are scattered alike.
    #[inline]
    pub(super) fn allow(&self, map: &Map, symmetry: Symmetry, position: Position, tile: Tile) -> bool {
        let holds = match self.ground {
            Ground::Any => true,
            Ground::Land => !map.rules().terrain_of(tile).is_water(),
            Ground::Water => map.rules().terrain_of(tile).is_water(),
        };
        let first_twin = || symmetry.twins(map.size(), position).fold(position, Position::min);
        holds
            && self.selection.as_ref().is_none_or(|selection| selection.contains(position))
            && (self.scatter.is_all() || self.scatter.has(first_twin()))
    }
}
