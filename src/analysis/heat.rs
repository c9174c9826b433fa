use std::sync::Arc;

use super::Lens;
use super::key_lookup::KeyLookup;
use super::scores::Scores;
use crate::base::{Cancelled, Progress};
use crate::grid::{Area, Position};
use crate::world::{Map, Snapshot, Tile};

/// A map as seen through a [`Lens`].
#[derive(Debug)]
pub struct Heat {
    lens: Lens,
    values: Values,
    range: Range,
}

#[derive(Debug)]
enum Values {
    /// With the range of each of the map's rows.
    OfTile(KeyLookup, Snapshot, Vec<Range>),
    OfPosition(Arc<Scores>),
}

/// The least and the most of some values.
type Range = (i64, i64);

const NO_VALUES: Range = (i64::MAX, i64::MIN);

fn join(one: Range, other: Range) -> Range {
    (one.0.min(other.0), one.1.max(other.1))
}

impl Heat {
    /// Looks at all of `map`. Only the site score heeds `radius`.
    pub fn measure(map: &Map, lens: Lens, radius: usize, progress: &Progress) -> Result<Self, Cancelled> {
        Self::measure_after(None, map, lens, radius, progress)
    }

    /// The same, but it skips the rows that no brush has touched since `earlier`.
    pub fn measure_after(
        earlier: Option<&Self>,
        map: &Map,
        lens: Lens,
        radius: usize,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let (range, values) = if let Some(key) = lens.key() {
            let (lookup, earlier) =
                (KeyLookup::new(key, map.rules()), earlier.filter(|heat| heat.lens == lens));
            let range_of_row = |row| {
                progress.report(row, map.rows())?;
                let values = map.row(row).iter().map(|&tile| i64::from(lookup.of(tile)));
                let known = earlier.and_then(|heat| heat.range_of_shared_row(map, row));
                Ok(known.unwrap_or_else(|| values.map(|value| (value, value)).fold(NO_VALUES, join)))
            };
            let rows: Vec<Range> = (0..map.rows()).map(range_of_row).collect::<Result<_, _>>()?;
            (rows.iter().copied().fold(NO_VALUES, join), Values::OfTile(lookup, map.snapshot(), rows))
        } else {
            let scores =
                Scores::after(earlier.and_then(Self::scores).map(Arc::as_ref), map, radius, progress)?;
            let range = scores.rows.iter().map(|row| (row.least, row.most)).fold(NO_VALUES, join);
            (range, Values::OfPosition(Arc::new(scores)))
        };
        Ok(Self { lens, values, range: if range.0 <= range.1 { range } else { (0, 0) } })
    }

    fn range_of_shared_row(&self, map: &Map, row: usize) -> Option<Range> {
        let Values::OfTile(_, measured, rows) = &self.values else { return None };
        measured.shares_row(map, row).then(|| rows[row])
    }

    /// The scores behind the lens of site scores.
    pub fn scores(&self) -> Option<&Arc<Scores>> {
        match &self.values {
            Values::OfTile(..) => None,
            Values::OfPosition(scores) => Some(scores),
        }
    }

    /// Whether a value has the same meaning and the same place in the range here as in `other`.
    pub fn has_the_scale_of(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|heat| match &heat.values {
            Values::OfTile(_, map, _) => map,
            Values::OfPosition(scores) => &scores.map,
        });
        (self.lens, self.range, ours.size()) == (other.lens, other.range, theirs.size())
            && Arc::ptr_eq(ours.rules(), theirs.rules())
    }

    /// The box round the sites whose scores differ from those of `earlier`, if any do.
    pub fn rescored_since(&self, earlier: &Self) -> Option<Area> {
        let rows = earlier.scores()?.rows.iter().zip(&self.scores()?.rows).enumerate();
        Area::of_changes(rows.map(|(row, (old, new))| (row, &*old.scores, &*new.scores)))
    }

    /// The lens that was measured.
    pub fn lens(&self) -> Lens {
        self.lens
    }

    /// The value of `tile` at `position`, or `None` where the lens is the site score and there is no site.
    ///
    /// Wealth is read off `tile`, so it is right for a tile painted since, if perhaps outside the range.
    #[inline]
    pub fn value(&self, position: Position, tile: Tile) -> Option<i64> {
        match &self.values {
            Values::OfTile(lookup, ..) => Some(lookup.of(tile).into()),
            Values::OfPosition(scores) => scores.at(position),
        }
    }

    /// The least and the most value on the map, or zeros if no tile has one.
    pub fn range(&self) -> (i64, i64) {
        self.range
    }
}
