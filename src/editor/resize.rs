use super::Framing;
use crate::grid::{Area, Block, Cell, Position, Size};
use crate::world::{BadSize, Map, Tile};

/// Which end of the rows, or of the columns, stays where it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Side {
    #[default]
    Start,
    Middle,
    End,
}

impl Side {
    /// From the top, or from the left.
    pub const ALL: [Self; 3] = [Self::Start, Self::Middle, Self::End];

    /// How many of `spare` rows or columns go before those that are kept.
    fn before(self, spare: usize) -> usize {
        match self {
            Self::Start => 0,
            Self::Middle => spare / 2,
            Self::End => spare,
        }
    }
}

/// The part of a map that stays where it is. The default is the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Anchor {
    pub rows: Side,
    pub columns: Side,
}

impl Anchor {
    /// Where the tiles that both sizes have room for lie in a map of `size`.
    pub fn shared(self, size: Size, other: Size) -> Area {
        let shared = Size::new(size.rows.min(other.rows), size.columns.min(other.columns));
        let corner = Position::new(
            self.rows.before(size.rows - shared.rows),
            self.columns.before(size.columns - shared.columns),
        );
        Area::new(corner, shared)
    }
}

/// A change of a map's size that cuts tiles off, or adds some, away from an anchor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resize {
    size: Size,
    anchor: Anchor,
    filler: Tile,
}

impl Resize {
    /// A change to `size`, with `filler` for the new tiles.
    pub fn new(size: Size, anchor: Anchor, filler: Tile) -> Result<Self, BadSize> {
        Map::check_size(size).map(|size| Self { size, anchor, filler })
    }

    /// The new size.
    pub(super) fn size(self) -> Size {
        self.size
    }

    pub(super) fn anchor(self) -> Anchor {
        self.anchor
    }

    /// What it keeps of `map`, and where.
    pub(super) fn framing(self, map: &Map) -> Framing {
        let (kept, placed) =
            (self.anchor.shared(map.size(), self.size), self.anchor.shared(self.size, map.size()));
        let [kept, placed] = [kept, placed].map(|area| Cell::from(area.corner));
        let corner = Cell::new(kept.row - placed.row, kept.column - placed.column);
        Framing::padded(map, Block { corner, size: self.size }, self.filler)
    }
}
