use std::sync::Arc;

use super::{Selection, UnboundedPosition, whole_map};
use crate::base::Progress;
use crate::format::map4x;
use crate::grid::{Area, Mask, Position, Size, Transform};
use crate::world::{CodeTable, Map, MissingCodes, Rules, Terrain};

/// More tiles than this would choke whatever program their text was pasted into.
const MOST_TILES_AS_TEXT: usize = 1 << 18;

/// In a clip's text, this ends the line of each tile that is outside its shape.
const OUTSIDE: &str = " # not selected";

/// Copied tiles, in any shape. They keep their rules, so that they can be pasted into another map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip {
    /// The rectangle round the shape.
    tiles: Map,
    shape: Selection,
}

impl Clip {
    /// The tiles of `map` that are in `selection`.
    pub fn copy(map: &Map, selection: &Selection) -> Option<Self> {
        let area = selection.bounds().intersection(map.size().area());
        let shape = Selection::new(selection.mask().cropped(area))?;
        Some(Self { tiles: map.cropped(area), shape })
    }

    /// The tiles of a map file's `text`, if it is one under any of the `candidates`.
    pub fn from_text(text: &str, candidates: &[Arc<Rules>]) -> Option<Self> {
        let tiles = map4x::read_map(text.as_bytes(), candidates).ok()?.into_map();
        let mut shape = Mask::full(tiles.size());
        if text.lines().count() == 1 + tiles.size().cells() {
            let mut lines = text.lines().skip(1);
            shape.thin(|| lines.next().is_none_or(|line| !line.ends_with(OUTSIDE)));
        }
        Some(Self { tiles, shape: Selection::new(shape)? })
    }

    /// The clip as a map file, unless it is too large for a clipboard.
    pub fn to_text(&self) -> Option<String> {
        let (size, mut file) = (self.tiles.size(), Vec::new());
        if size.cells() > MOST_TILES_AS_TEXT {
            return None;
        }
        map4x::write_map(&self.tiles, &mut file).ok()?;
        let notes = size.positions().map(|position| if self.shape.contains(position) { "" } else { OUTSIDE });
        let lines = str::from_utf8(&file).ok()?.lines().zip(std::iter::once("").chain(notes));
        Some(lines.flat_map(|(line, note)| [line, note, "\n"]).collect())
    }

    /// The rectangle round the shape, as a small map.
    pub fn map(&self) -> &Map {
        &self.tiles
    }

    /// Which tiles of [`Self::map`] are put down.
    pub fn shape(&self) -> &Selection {
        &self.shape
    }

    /// The same tiles under `rules`, which need only have the codes inside the shape, or their twins.
    pub fn with_rules(&self, rules: &Arc<Rules>) -> Result<Self, MissingCodes> {
        let tiles = self.tiles.with_rules(rules).or_else(|_| {
            let inside = self.without_surroundings();
            CodeTable::new(&inside, rules).applied_to(&inside).or_else(|_| inside.with_rules(rules))
        })?;
        Ok(Self { tiles, shape: self.shape.clone() })
    }

    /// The tiles, with one from inside the shape in place of each that is outside.
    fn without_surroundings(&self) -> Map {
        let first = self.shape.mask().positions_in(self.shape.bounds()).next().unwrap_or_default();
        let tile = |position| self.tiles[if self.shape.contains(position) { position } else { first }];
        Map::from_fn(Arc::clone(self.tiles.rules()), self.tiles.size(), tile)
    }

    /// The same clip without its water, if it has any land.
    pub fn land(&self) -> Option<Self> {
        let (mut land, is_water) =
            (self.shape.mask().clone(), self.tiles.rules().terrain_table(Terrain::is_water));
        for row in 0..self.tiles.rows() {
            land.retain_in_row(row, self.tiles.row(row), |_, tile| !is_water[tile.terrain().index()]);
        }
        Some(Self { tiles: self.tiles.clone(), shape: Selection::new(land)? })
    }

    /// The clip flipped or turned.
    pub fn transformed(&self, transform: Transform) -> Self {
        let tiles = whole_map::transformed(&self.tiles, transform, &Progress::default()).ok();
        let shape = Selection::new(self.shape.mask().transformed(transform));
        tiles.zip(shape).map_or_else(|| self.clone(), |(tiles, shape)| Self { tiles, shape })
    }

    /// Where its top left corner is when its middle is at `centre`.
    pub fn corner_at(&self, centre: UnboundedPosition) -> UnboundedPosition {
        let Size { rows, columns } = self.tiles.size();
        centre.shifted(-((rows as i64 - 1) / 2), -((columns as i64 - 1) / 2))
    }

    /// What its rectangle covers of a map of `size` when its middle is at `centre`.
    pub fn area_at(&self, centre: UnboundedPosition, size: Size) -> Area {
        let (corner, Size { rows, columns }) = (self.corner_at(centre), self.tiles.size());
        corner.area_to(corner.shifted(rows as i64 - 1, columns as i64 - 1), size).unwrap_or_default()
    }

    /// The place in its rectangle that lands on `position`, if any does.
    #[inline]
    pub fn source_of(&self, centre: UnboundedPosition, position: Position) -> Option<Position> {
        let corner = self.corner_at(centre);
        UnboundedPosition::from(position).shifted(-corner.row(), -corner.column()).tile(self.tiles.size())
    }
}
