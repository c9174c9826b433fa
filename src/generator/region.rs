use crate::grid::{Mask, Position};

/// The tiles that the generator may change.
#[derive(Clone, Copy)]
pub enum Region<'a> {
    Everywhere,
    Only(&'a Mask),
}

impl Region<'_> {
    /// Whether the tile at `position` is one of them.
    #[inline]
    pub fn contains(self, position: Position) -> bool {
        match self {
            Self::Everywhere => true,
            Self::Only(tiles) => tiles.contains(position),
        }
    }
}
