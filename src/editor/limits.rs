use super::{Selection, Share};
use crate::base::text;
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
    /// `Paints only on land and inside the selection`, unless there are no limits.
    pub fn describe(&self) -> Option<String> {
        let ground = match self.ground {
            Ground::Any => None,
            Ground::Land => Some("on land".to_owned()),
            Ground::Water => Some("on water".to_owned()),
        };
        let scatter = (!self.scatter.is_all()).then(|| format!("on {} of the tiles", self.scatter));
        let selection = self.selection.is_some().then(|| "inside the selection".to_owned());
        let limits = Vec::from_iter([ground, scatter, selection].into_iter().flatten());
        (!limits.is_empty()).then(|| format!("Paints only {}", text::listed(limits, "and")))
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
