use std::sync::Arc;

use crate::base::{Cancelled, Progress};
use crate::grid::{Area, Position, Size};
use crate::world::{BadSize, Map, Markers, Tile};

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

    /// The tiles that stay, in a map of the `old` size.
    pub fn kept(self, old: Size) -> Area {
        self.anchor.shared(old, self.size)
    }

    /// Where those tiles are afterwards.
    pub fn placed(self, old: Size) -> Area {
        self.anchor.shared(self.size, old)
    }

    pub(super) fn applied_to(self, map: &Map, progress: &Progress) -> Result<Map, Cancelled> {
        let (kept, placed) = (self.kept(map.size()), self.placed(map.size()));
        let mut resized = Map::filled(Arc::clone(map.rules()), self.size, self.filler);
        for (old, new) in kept.rows().zip(placed.rows()) {
            progress.report(new, self.size.rows)?;
            resized.row_mut(new)[placed.columns()].copy_from_slice(&map.row(old)[kept.columns()]);
        }
        Ok(resized.with_markers(self.markers(map)))
    }

    /// The markers of `map` afterwards, without those whose tiles are cut off.
    pub fn markers(self, map: &Map) -> Markers {
        let (kept, placed) = (self.kept(map.size()), self.placed(map.size()).corner);
        map.markers().moved(|position| {
            kept.contains(position).then(|| {
                Position::new(
                    position.row - kept.corner.row + placed.row,
                    position.column - kept.corner.column + placed.column,
                )
            })
        })
    }
}
