use super::key_lookup::KeyLookup;
use super::{Key, Matches};
use crate::base::{Cancelled, Progress};
use crate::grid::{Position, Size};
use crate::world::Map;

/// How to sort tiles. Ties stay in reading order either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub key: Key,
    /// Whether the lowest comes first.
    pub ascending: bool,
}

/// The first of some matches in some [`Order`], at four bytes each.
#[derive(Debug)]
pub struct Ranking {
    size: Size,
    /// Places in reading order. No map has more tiles than fit.
    indices: Vec<u32>,
}

impl Ranking {
    /// Sorts the `matches` of `map` and keeps the first `limit`.
    ///
    /// Keys are small whole numbers, so this counts rather than compares. One pass finds where each
    /// value starts and a second deals the tiles out, dropping those past the limit.
    pub fn new(
        map: &Map,
        matches: &Matches,
        order: Order,
        limit: usize,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let lookup = KeyLookup::new(order.key, map.rules());
        let (least, most) = lookup.bounds(map.size());
        let first = if order.ascending { least } else { most };
        let ranks_in = |row| {
            let lookup = &lookup;
            matches.tiles_in_row(map, row).map(move |(column, tile)| {
                let position = Position::new(row, column);
                (position, lookup.at(position, tile).abs_diff(first) as usize)
            })
        };

        let mut next_place = vec![0_u32; most.abs_diff(least) as usize + 1];
        for row in 0..map.rows() {
            progress.report(row, 2 * map.rows())?;
            ranks_in(row).for_each(|(_, rank)| next_place[rank] += 1);
        }
        next_place.iter_mut().fold(0, |before, count| before + std::mem::replace(count, before));

        let mut indices = vec![0; matches.count().min(limit)];
        for row in 0..map.rows() {
            progress.report(map.rows() + row, 2 * map.rows())?;
            ranks_in(row).for_each(|(position, rank)| {
                if let Some(index) = indices.get_mut(next_place[rank] as usize) {
                    *index = map.size().index(position) as u32;
                    next_place[rank] += 1;
                }
            });
        }
        Ok(Self { size: map.size(), indices })
    }

    /// How many tiles were kept.
    pub fn count(&self) -> usize {
        self.indices.len()
    }

    /// The tile at `place`, counted from 0.
    pub fn nth(&self, place: usize) -> Option<Position> {
        self.indices.get(place).map(|&index| self.size.position(index as usize))
    }

    /// The tiles, first to last.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        (0..).map_while(|place| self.nth(place))
    }
}
