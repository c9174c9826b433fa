use super::{Histogram, TileCounts};
use crate::analysis::key_lookup::KeyLookup;
use crate::grid::Position;

/// The distribution of one kind of wealth over one or more tiles.
#[derive(Clone, Debug, PartialEq)]
pub struct Spread {
    pub total: i64,
    pub mean: f64,
    pub least: Extreme,
    pub most: Extreme,
    pub histogram: Histogram,
}

/// The least or the most that a tile yields, and the first tile in reading order that does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extreme {
    pub value: i64,
    pub position: Position,
}

impl Spread {
    pub(super) fn of(tile_counts: &TileCounts, lookup: &KeyLookup) -> Option<Self> {
        let kinds = || tile_counts.iter().map(|(&tile, &tally)| (i64::from(lookup.of(tile)), tally));
        let extreme = |sign: i64| {
            let firsts = kinds().map(|(value, tally)| Extreme { value, position: tally.first });
            firsts.min_by_key(|first| (sign * first.value, first.position))
        };
        let (least, most) = (extreme(1)?, extreme(-1)?);
        let counts = || kinds().map(|(value, tally)| (value, tally.count));
        let total = counts().map(|(value, count)| value * count as i64).sum();
        let tiles: usize = counts().map(|(_, count)| count).sum();
        let histogram = Histogram::new(least.value..=most.value, counts());
        Some(Self { total, mean: total as f64 / tiles as f64, least, most, histogram })
    }
}
