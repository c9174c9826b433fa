use std::sync::Arc;

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use super::{Map, Rules, Tile};
use crate::base::text::quoted;
use crate::grid::Size;

/// Tiles by their codes, with the rules that they had, so that neither the map nor its rules need remain.
#[derive(Serialize, Deserialize)]
pub struct StoredTiles {
    /// The text of a rules file.
    rules: String,
    /// Each distinct tile, as a line of a map file.
    kinds: Vec<String>,
    /// Numbers in `kinds`.
    rows: Vec<Vec<usize>>,
}

impl StoredTiles {
    /// The tiles and rules of `map`, without its markers.
    pub fn of(map: &Map) -> Self {
        let mut kinds = IndexSet::<Tile>::new();
        let rows =
            (0..map.rows()).map(|row| map.row(row).iter().map(|&tile| kinds.insert_full(tile).0).collect());
        let rows = rows.collect();
        let line = |tile| map.rules().codes_of(tile).collect::<Vec<_>>().join(" ");
        Self { rules: map.rules().file_text(), kinds: kinds.into_iter().map(line).collect(), rows }
    }

    /// Text that differs wherever the tiles do.
    pub fn identity(&self) -> String {
        let rows = self.rows.iter().map(|row| row.iter().map(|kind| format!("{kind} ")).collect());
        self.kinds.iter().cloned().chain(rows).collect::<Vec<String>>().join("\n")
    }

    /// The map again, or what is wrong with what was stored.
    pub fn restore(&self) -> Result<Map, String> {
        let rules: Rules =
            self.rules.parse().map_err(|faults| format!("the stored rules are wrong: {faults}"))?;
        let tile = |line: &String| {
            let mut codes = line.split_whitespace();
            let tile = codes.next().and_then(|terrain| rules.tile(terrain, codes));
            tile.ok_or_else(|| format!("the stored rules have no tile {}", quoted(line)))
        };
        let kinds: Vec<Tile> = self.kinds.iter().map(tile).collect::<Result<_, _>>()?;
        let size = Size::new(self.rows.len(), self.rows.first().map_or(0, Vec::len));
        let is_whole =
            |row: &Vec<usize>| row.len() == size.columns && row.iter().all(|&kind| kind < kinds.len());
        if Map::check_size(size).is_err() || !self.rows.iter().all(is_whole) {
            return Err("the stored tiles do not make up a map".to_owned());
        }
        Ok(Map::from_fn(Arc::new(rules), size, |at| kinds[self.rows[at.row][at.column]]))
    }
}
