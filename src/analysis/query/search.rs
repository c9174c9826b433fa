//! Finds the tiles that meet a condition.

use rustc_hash::FxHashMap;

use super::Condition;
use crate::analysis::Key;
use crate::analysis::key_lookup::KeyLookup;
use crate::base::{Cancelled, Progress};
use crate::grid::{Mask, Position};
use crate::world::{Map, Terrain, Tile};

type Found = Result<Mask, Cancelled>;

/// The tiles of `map` that are `among` and meet `condition`.
pub fn search(condition: &Condition, map: &Map, among: Mask, progress: &Progress) -> Found {
    let lookups = Key::all(map.rules()).map(|key| (key, KeyLookup::new(key, map.rules()))).collect();
    let all_rows = condition.passes() * map.rows();
    progress.report(0, all_rows)?;
    Search { map, lookups: &lookups, progress, rows_done: 0, all_rows }.narrow(condition, among)
}

struct Search<'a> {
    map: &'a Map,
    lookups: &'a FxHashMap<Key, KeyLookup>,
    progress: &'a Progress,
    rows_done: usize,
    all_rows: usize,
}

impl Search<'_> {
    /// Each part is asked only about the tiles that the parts before it left open.
    fn narrow(&mut self, condition: &Condition, mut among: Mask) -> Found {
        match condition {
            Condition::Terrain(terrain) => self.retain(among, |_, tile| tile.terrain() == *terrain),
            Condition::Resource(resource) => self.retain(among, |_, tile| tile.has(*resource)),
            Condition::Within(key, range) => {
                let (lookup, least, most) = (&self.lookups[key], *range.start(), *range.end());
                self.retain(among, |position, tile| {
                    let value = lookup.at(position, tile);
                    (value >= least) & (value <= most)
                })
            }
            Condition::Land => self.retain_terrains(among, |terrain| !terrain.is_water()),
            Condition::Passable => self.retain_terrains(among, Terrain::is_passable),
            Condition::Coast => {
                let water = self.retain_terrains(Mask::full(among.size()), Terrain::is_water)?;
                among.intersect(&water.beside(self.map.topology()));
                among.subtract(&water);
                Ok(among)
            }
            Condition::Near(part, distance) => {
                let matches = self.narrow(part, Mask::full(among.size()))?;
                among.intersect(&matches.grown(*distance, self.map.topology()));
                Ok(among)
            }
            Condition::Not(part) => {
                among.subtract(&self.narrow(part, among.clone())?);
                Ok(among)
            }
            Condition::All(parts) => parts.iter().try_fold(among, |among, part| self.narrow(part, among)),
            Condition::Any(parts) => {
                let mut open = among.clone();
                for part in parts {
                    open.subtract(&self.narrow(part, open.clone())?);
                }
                among.subtract(&open);
                Ok(among)
            }
        }
    }

    fn retain_terrains(&mut self, among: Mask, passes: fn(&Terrain) -> bool) -> Found {
        let table = self.map.rules().terrain_table(passes);
        self.retain(among, |_, tile| table[tile.terrain().index()])
    }

    fn retain(&mut self, mut among: Mask, passes: impl Fn(Position, Tile) -> bool) -> Found {
        for row in 0..self.map.rows() {
            self.progress.report(self.rows_done, self.all_rows)?;
            self.rows_done += 1;
            among.retain_in_row(row, self.map.row(row), |column, tile| {
                passes(Position::new(row, column), tile)
            });
        }
        Ok(among)
    }
}
