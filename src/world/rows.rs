use std::sync::Arc;

use super::Tile;

/// Rows are grouped in bands of this many, so that changing one copies two short lists and no long one.
const BAND: usize = 64;

type Row = Arc<[Tile]>;

/// The rows of a map. Clones share each of them until one of the clones changes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rows {
    bands: Arc<[Arc<[Row]>]>,
}

impl Rows {
    /// `rows`, from the top.
    pub fn new(rows: &[Row]) -> Self {
        Self { bands: rows.chunks(BAND).map(Arc::from).collect() }
    }

    /// A row, unless it is past the last.
    #[inline]
    pub fn get(&self, row: usize) -> Option<&[Tile]> {
        Some(self.bands.get(row / BAND)?.get(row % BAND)?)
    }

    /// A row that is there.
    #[inline]
    pub fn row(&self, row: usize) -> &[Tile] {
        &self.bands[row / BAND][row % BAND]
    }

    /// A row to change. It is copied first if a clone shares it.
    pub fn row_mut(&mut self, row: usize) -> &mut [Tile] {
        let band = Arc::make_mut(&mut Arc::make_mut(&mut self.bands)[row / BAND]);
        Arc::make_mut(&mut band[row % BAND])
    }

    /// A row that is there, to share.
    pub fn shared(&self, row: usize) -> &Row {
        &self.bands[row / BAND][row % BAND]
    }

    /// Puts `tiles` in place of a row.
    pub fn set(&mut self, row: usize, tiles: Row) {
        Arc::make_mut(&mut Arc::make_mut(&mut self.bands)[row / BAND])[row % BAND] = tiles;
    }

    /// Whether `other` is a clone, and neither has been touched since.
    pub fn is_shared_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.bands, &other.bands)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::TerrainId;

    #[test]
    fn a_change_reaches_one_row_of_one_clone_in_any_band() {
        let (old, new, count) = (Tile::new(TerrainId(0)), Tile::new(TerrainId(1)), 2 * BAND + 1);
        let original = Rows::new(&vec![[old].into(); count]);
        for changed in [0, BAND - 1, BAND, count - 1] {
            let mut clone = original.clone();
            clone.row_mut(changed)[0] = new;
            assert_eq!(Vec::from_iter((0..count).filter(|&row| clone.row(row) == [new])), [changed]);
            assert_eq!((original.get(changed), clone.get(count)), (Some(&[old][..]), None));
        }
    }
}
