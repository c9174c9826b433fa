use std::sync::Arc;

use crate::grid::{Area, Position, Size};
use crate::world::{Map, MissingCodes, Rules};

/// Which sides change places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flip {
    LeftRight,
    TopBottom,
}

impl Flip {
    /// Where the tile at `position` goes when `area` is flipped.
    pub(super) fn within(self, area: Area, position: Position) -> Position {
        let (rows, columns) = (area.rows(), area.columns());
        match self {
            _ if !area.contains(position) => position,
            Self::LeftRight => {
                Position { column: columns.start + columns.end - 1 - position.column, ..position }
            }
            Self::TopBottom => Position { row: rows.start + rows.end - 1 - position.row, ..position },
        }
    }
}

/// Copied tiles. They keep their rules, so that they can be pasted into another map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip {
    tiles: Map,
}

impl From<Map> for Clip {
    fn from(tiles: Map) -> Self {
        Self { tiles }
    }
}

impl Clip {
    /// The tiles of `area`, if any are on `map`.
    pub fn copy(map: &Map, area: Area) -> Option<Self> {
        let area = area.intersection(map.size().area());
        (area.size.cells() > 0).then(|| map.cropped(area).into())
    }

    /// The tiles, as a small map.
    pub fn map(&self) -> &Map {
        &self.tiles
    }

    /// The same tiles under `rules`.
    pub fn with_rules(&self, rules: &Arc<Rules>) -> Result<Self, MissingCodes> {
        self.tiles.with_rules(rules).map(Self::from)
    }

    /// The mirror image.
    pub fn flipped(&self, flip: Flip) -> Self {
        let last = self.tiles.rows() - 1;
        let rows = (0..=last).map(|row| match flip {
            Flip::LeftRight => self.tiles.row(row).iter().rev().copied().collect(),
            Flip::TopBottom => Arc::clone(self.tiles.shared_row(last - row)),
        });
        Map::from_rows(Arc::clone(self.tiles.rules()), rows.collect()).into()
    }

    /// What the clip covers of a map of `size` when its middle is at `centre`.
    pub fn area_at(&self, centre: Position, size: Size) -> Area {
        let (middle, own) = (self.middle(), self.tiles.size());
        let side = |centre: usize, middle: usize, length: usize| {
            centre.saturating_sub(middle)..centre + length - middle
        };
        let whole = Area::from_ranges(
            side(centre.row, middle.row, own.rows),
            side(centre.column, middle.column, own.columns),
        );
        whole.intersection(size.area())
    }

    /// The clip's own place of the tile that lands on `position`, which is in [`Self::area_at`] `centre`.
    pub fn source_of(&self, centre: Position, position: Position) -> Position {
        let middle = self.middle();
        Position::new(position.row + middle.row - centre.row, position.column + middle.column - centre.column)
    }

    /// The tile by which the clip is held.
    pub fn middle(&self) -> Position {
        Position::new((self.tiles.rows() - 1) / 2, (self.tiles.columns() - 1) / 2)
    }
}
