use std::ops::{Deref, Index};
use std::sync::Arc;

use super::rows::Rows;
use super::{Markers, Rules, Tile};
use crate::base::text::grouped;
use crate::grid::{Area, Position, Size, Tiling, Topology};

/// A rectangle of tiles, at least one, and the rules that give them meaning.
///
/// Cloning takes constant time: clones share each row until one of them changes it. So a thread can
/// work on a map while the user goes on painting it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    rules: Arc<Rules>,
    size: Size,
    rows: Rows,
    markers: Arc<Markers>,
}

/// A size that no map can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSize {
    #[error("a map needs at least 1 row and 1 column")]
    Empty,
    #[error("a side of {} tiles is past the limit of {}", grouped(.0), grouped(Map::LONGEST_SIDE))]
    SideTooLong(usize),
    #[error("{} tiles are past the limit of {}", grouped(.0), grouped(Map::MOST_TILES))]
    TooManyTiles(usize),
}

impl Map {
    pub(crate) const LONGEST_SIDE: usize = 65_535;
    pub(crate) const MOST_TILES: usize = 8192 * 8192;

    /// Refuses a size that no map can have. The constructors expect a size that passed.
    pub(crate) fn check_size(size: Size) -> Result<Size, BadSize> {
        match (size.rows.max(size.columns), size.cells()) {
            (_, 0) => Err(BadSize::Empty),
            (side, _) if side > Self::LONGEST_SIDE => Err(BadSize::SideTooLong(side)),
            (_, tiles) if tiles > Self::MOST_TILES => Err(BadSize::TooManyTiles(tiles)),
            _ => Ok(size),
        }
    }

    /// A map of `rows`, which are equally long.
    pub(crate) fn from_rows(rules: Arc<Rules>, rows: Vec<Arc<[Tile]>>) -> Self {
        let size = Size::new(rows.len(), rows.first().map_or(0, |row| row.len()));
        debug_assert!(Self::check_size(size).is_ok() && rows.iter().all(|row| row.len() == size.columns));
        Self { rules, size, rows: Rows::new(&rows), markers: Arc::default() }
    }

    /// A map whose tiles are asked for in reading order.
    pub(crate) fn from_fn(rules: Arc<Rules>, size: Size, mut tile: impl FnMut(Position) -> Tile) -> Self {
        let row = |row| (0..size.columns).map(|column| tile(Position::new(row, column))).collect();
        Self::from_rows(rules, (0..size.rows).map(row).collect())
    }

    /// A map with `tile` everywhere.
    pub(crate) fn filled(rules: Arc<Rules>, size: Size, tile: Tile) -> Self {
        Self::from_rows(rules, vec![vec![tile; size.columns].into(); size.rows])
    }

    /// The rules in use.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.size.rows
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.size.columns
    }

    /// The tile at `position`, unless that is off the map.
    pub fn tile(&self, position: Position) -> Option<Tile> {
        self.rows.get(position.row)?.get(position.column).copied()
    }

    /// Every tile and its position, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Position, Tile)> {
        self.size.positions().zip((0..self.size.rows).flat_map(|row| self.row(row).iter().copied()))
    }

    /// The starts and labels.
    pub(crate) fn markers(&self) -> &Arc<Markers> {
        &self.markers
    }

    pub(crate) fn set_markers(&mut self, markers: impl Into<Arc<Markers>>) {
        self.markers = markers.into();
    }

    /// The same tiles with other markers.
    pub(crate) fn with_markers(mut self, markers: impl Into<Arc<Markers>>) -> Self {
        self.set_markers(markers);
        self
    }

    /// The same tiles and markers, lying another way.
    pub(crate) fn with_tiling(mut self, tiling: Tiling) -> Self {
        Arc::make_mut(&mut self.markers).tiling = tiling;
        self
    }

    /// The neighbours and distances of the tiles.
    pub(crate) fn topology(&self) -> Topology {
        Topology::new(self.size, self.markers.tiling)
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn row(&self, row: usize) -> &[Tile] {
        self.rows.row(row)
    }

    /// A row to change. It is copied first if a clone shares it.
    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [Tile] {
        self.rows.row_mut(row)
    }

    /// A row, to keep without copying it.
    pub(crate) fn shared_row(&self, row: usize) -> &Arc<[Tile]> {
        self.rows.shared(row)
    }

    /// Puts `tiles`, which are as many as the columns, in place of a row.
    pub(crate) fn set_row(&mut self, row: usize, tiles: Arc<[Tile]>) {
        debug_assert_eq!(tiles.len(), self.columns());
        self.rows.set(row, tiles);
    }

    #[cfg(test)]
    pub(crate) fn set(&mut self, position: Position, tile: Tile) {
        self.row_mut(position.row)[position.column] = tile;
    }

    pub(crate) fn is_passable(&self, position: Position) -> bool {
        self.rules.terrain_of(self[position]).is_passable()
    }

    /// A copy of `area`, which is on the map and not empty. Its tiles lie as here, and it has no other markers.
    pub(crate) fn cropped(&self, area: Area) -> Self {
        let is_whole = area.size.columns == self.columns();
        let rows = area.rows().map(|row| {
            if is_whole { Arc::clone(self.shared_row(row)) } else { self.row(row)[area.columns()].into() }
        });
        Self::from_rows(Arc::clone(&self.rules), rows.collect())
            .with_tiling(self.markers.tiling.of_piece(area.corner.into()))
    }

    /// The same tiles under rules that list the same codes in the same order.
    pub(super) fn relabelled(&self, rules: Arc<Rules>) -> Self {
        Self { rules, ..self.clone() }
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot(self.clone())
    }
}

impl Index<Position> for Map {
    type Output = Tile;

    fn index(&self, position: Position) -> &Tile {
        &self.row(position.row)[position.column]
    }
}

/// A map at one moment, as the key of a cache.
///
/// Snapshots compare in constant time: they are equal if no tiles, tiling or rules were touched between them.
/// Other markers do not count, so dragging one repaints nothing.
#[derive(Clone, Debug)]
pub struct Snapshot(Map);

impl Snapshot {
    /// Whether `map` has this very `row` under these very rules, which takes constant time to tell.
    pub fn shares_row(&self, map: &Map, row: usize) -> bool {
        let both = self.0.rows.get(row).zip(map.rows.get(row));
        Arc::ptr_eq(&self.0.rules, &map.rules)
            && self.0.markers.tiling == map.markers.tiling
            && both.is_some_and(|(ours, theirs)| std::ptr::eq(ours, theirs))
    }
}

impl PartialEq for Snapshot {
    fn eq(&self, other: &Self) -> bool {
        self.0.rows.is_shared_with(&other.0.rows)
            && Arc::ptr_eq(&self.0.rules, &other.0.rules)
            && self.0.markers.tiling == other.0.markers.tiling
    }
}

impl Deref for Snapshot {
    type Target = Map;

    fn deref(&self) -> &Map {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::fixtures::{example, tile};

    #[test]
    fn a_snapshot_keeps_its_tiles_and_notices_a_change() {
        let mut map = example();
        let before = map.snapshot();
        assert_eq!(before, map.snapshot());
        map.set(Position::new(0, 0), tile(map.rules(), "ocean"));
        assert_ne!(before, map.snapshot());
        assert_eq!(*before, example());
        assert_eq!([0, 1, 3].map(|row| before.shares_row(&map, row)), [false, true, false]);
    }

    #[test]
    fn sizes_are_refused_just_past_each_limit() {
        assert!(
            Map::check_size(Size::new(8192, 8192)).is_ok() && Map::check_size(Size::new(1, 65_535)).is_ok()
        );
        assert_eq!(Map::check_size(Size::new(0, 3)), Err(BadSize::Empty));
        assert_eq!(Map::check_size(Size::new(65_536, 1)), Err(BadSize::SideTooLong(65_536)));
        assert_eq!(Map::check_size(Size::new(8193, 8192)), Err(BadSize::TooManyTiles(8193 * 8192)));
    }
}
