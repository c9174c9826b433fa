use crate::grid::{Area, Mask, Position, Size};
use crate::world::{Map, Tile};

/// Some of a map's tiles, counted so that the one at any place in their list is quick to find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matches {
    mask: Mask,
    /// The number of matches above each row, and last the number of all.
    above: Vec<usize>,
}

impl From<Mask> for Matches {
    fn from(mask: Mask) -> Self {
        let mut above = vec![0];
        for row in 0..mask.size().rows {
            above.push(above[row] + mask.count_in_row(row));
        }
        Self { mask, above }
    }
}

impl Matches {
    /// The size of the map that was searched.
    pub fn size(&self) -> Size {
        self.mask.size()
    }

    /// The tiles that match.
    pub(super) fn mask(&self) -> &Mask {
        &self.mask
    }

    /// How many tiles match.
    pub fn count(&self) -> usize {
        self.above[self.size().rows]
    }

    /// Whether the tile at `position` matches. None off the map does.
    #[inline]
    pub fn contains(&self, position: Position) -> bool {
        self.mask.contains(position)
    }

    /// The matches inside `area`, in reading order.
    pub fn positions_in(&self, area: Area) -> impl Iterator<Item = Position> {
        let area = area.intersection(self.size().area());
        let rows = area.rows().filter(|&row| self.above[row] < self.above[row + 1]);
        rows.flat_map(move |row| self.mask.positions_in(Area::from_ranges(row..row + 1, area.columns())))
    }

    /// The match at `index` in reading order, counted from 0.
    pub fn nth(&self, index: usize) -> Option<Position> {
        let row = self.above.partition_point(|&above| above <= index) - 1;
        let whole_row = Area::from_ranges(row..row + 1, 0..self.size().columns);
        self.mask.positions_in(whole_row).nth(index - self.above[row])
    }

    /// The column and tile of each match in `row` of `map`, which is the map that was searched.
    pub(super) fn tiles_in_row<'a>(
        &'a self,
        map: &'a Map,
        row: usize,
    ) -> impl Iterator<Item = (usize, Tile)> {
        let tiles = map.row(row);
        self.mask.columns_in(row, 0..tiles.len()).map(|column| (column, tiles[column]))
    }
}
