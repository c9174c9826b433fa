use super::{MARKS_FROM, SPRITES_FROM};
use crate::world::{ResourceId, TerrainId};

/// A square picture that [`Art`](super::Art) can render.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    /// A terrain and which of its pictures, counted from 0; past the last, just its colour. It is opaque.
    Terrain(TerrainId, u8),
    /// The picture of a resource.
    Resource(ResourceId),
    /// What stands for a lone resource on tiles of this many pixels, enlarged.
    Mark(ResourceId, u8),
    /// The icon of the kind of wealth at this place in the rule set.
    Wealth(usize),
}

impl Sprite {
    /// What stands for a resource on tiles of `scale` pixels, if they show it but are too small for its picture.
    pub fn mark(id: ResourceId, scale: f64) -> Option<Self> {
        (MARKS_FROM..SPRITES_FROM).contains(&scale).then_some(Self::Mark(id, scale as u8))
    }
}
