use std::sync::Arc;

use crate::base::{Cancelled, Progress};
use crate::world::{Map, Tile, Translation};

/// Neighbouring tiles in one row that become alike. A side of a map fits in 16 bits.
#[derive(Clone, Copy)]
struct Run {
    row: u16,
    start: u16,
    end: u16,
    tile: Tile,
}

/// The tiles that turn one map into another of its size.
///
/// A row is kept as runs or whole, whichever is smaller, so a patch is never larger than the map.
#[derive(Clone, Default)]
pub struct Patch {
    runs: Vec<Run>,
    /// Shared with the map that they came from, and so not copied.
    rows: Vec<(usize, Arc<[Tile]>)>,
    changed_rows: usize,
}

impl Patch {
    /// What turns `from` into `to`. Rows that the two share are not looked at.
    pub fn between(from: &Map, to: &Map, progress: &Progress) -> Result<Self, Cancelled> {
        let mut patch = Self::default();
        for row in (0..to.rows()).filter(|&row| !std::ptr::eq(from.row(row), to.row(row))) {
            progress.report(row, to.rows())?;
            patch.add_row(row, from.row(row), to.shared_row(row));
        }
        patch.runs.shrink_to_fit();
        Ok(patch)
    }

    fn add_row(&mut self, row: usize, from: &[Tile], to: &Arc<[Tile]>) {
        let (first, most_runs) = (self.runs.len(), size_of_val(from) / size_of::<Run>());
        for (column, (&old, &tile)) in (0..u16::MAX).zip(from.iter().zip(to.iter())) {
            if old == tile {
                continue;
            }
            match self.runs[first..].last_mut() {
                Some(last) if (last.end, last.tile) == (column, tile) => last.end += 1,
                _ => self.runs.push(Run { row: row as u16, start: column, end: column + 1, tile }),
            }
            if self.runs.len() - first > most_runs {
                self.runs.truncate(first);
                self.rows.push((row, Arc::clone(to)));
                self.changed_rows += 1;
                return;
            }
        }
        self.changed_rows += usize::from(self.runs.len() > first);
    }

    /// How many rows it changes.
    pub fn changed_rows(&self) -> usize {
        self.changed_rows
    }

    /// The memory that its tiles take.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.runs[..]) + self.rows.iter().map(|(_, row)| size_of_val(&row[..])).sum::<usize>()
    }

    /// Writes the tiles into `map`.
    pub fn apply(&self, map: &mut Map) {
        for (row, tiles) in &self.rows {
            map.set_row(*row, Arc::clone(tiles));
        }
        for runs in self.runs.chunk_by(|a, b| a.row == b.row) {
            let tiles = map.row_mut(runs[0].row.into());
            for run in runs {
                tiles[run.start.into()..run.end.into()].fill(run.tile);
            }
        }
    }

    /// The same patch under other rules, if they have every code.
    pub fn translated(&self, translation: &Translation) -> Option<Self> {
        let mut patch = self.clone();
        for run in &mut patch.runs {
            run.tile = translation.tile(run.tile)?;
        }
        for tile in patch.rows.iter_mut().flat_map(|(_, row)| Arc::make_mut(row)) {
            *tile = translation.tile(*tile)?;
        }
        Some(patch)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;
    use crate::world::fixtures::{classic, noise, tile};

    #[test]
    fn a_patch_follows_the_tiles_changed_and_not_the_map() {
        let (ocean, hills) = (tile(&classic(), "ocean"), tile(&classic(), "hills"));
        let before = Map::filled(classic(), Size::new(1024, Map::LONGEST_SIDE), ocean);
        let mut map = before.clone();
        map.row_mut(7)[3..].fill(hills);
        let patch = Patch::between(&map, &before, &Progress::default()).unwrap();
        assert_eq!((patch.bytes(), patch.changed_rows()), (size_of::<Run>(), 1));
        patch.apply(&mut map);
        assert_eq!(map.row(7), map.row(6));
    }

    #[test]
    fn rows_that_change_throughout_are_shared_and_not_copied() {
        let [before, mut map] = [1, 2].map(|seed| noise(&classic(), Size::new(20, 50), seed));
        let patch = Patch::between(&map, &before, &Progress::default()).unwrap();
        assert_eq!(patch.bytes(), 20 * 50 * size_of::<Tile>());
        patch.apply(&mut map);
        assert!((0..20).all(|row| std::ptr::eq(map.row(row), before.row(row))));
    }
}
