use std::sync::Arc;

use crate::grid::Size;
use crate::world::Tile;

/// Gathers tiles into the rows of a map.
pub struct RowBuilder {
    size: Size,
    rows: Vec<Arc<[Tile]>>,
    row: Vec<Tile>,
}

impl RowBuilder {
    /// A builder that keeps the tiles that fit in `size`.
    pub fn new(size: Size) -> Self {
        Self { size, rows: Vec::new(), row: Vec::new() }
    }

    /// Adds `tiles` in reading order.
    pub fn extend(&mut self, mut tiles: &[Tile]) {
        while !tiles.is_empty() && self.rows.len() < self.size.rows {
            let (fitting, rest) = tiles.split_at(tiles.len().min(self.size.columns - self.row.len()));
            self.row.extend_from_slice(fitting);
            tiles = rest;
            if self.row.len() == self.size.columns {
                self.rows.push(self.row.as_slice().into());
                self.row.clear();
            }
        }
    }

    /// Every tile so far, to change.
    pub fn tiles_mut(&mut self) -> impl Iterator<Item = &mut Tile> {
        self.rows.iter_mut().flat_map(Arc::make_mut).chain(&mut self.row)
    }

    /// The whole rows.
    pub fn into_rows(self) -> Vec<Arc<[Tile]>> {
        self.rows
    }
}
