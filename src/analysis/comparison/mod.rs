//! What differs between two versions of a map.

mod markers;
#[cfg(test)]
mod tests;
mod wealth;

use std::sync::Arc;

pub use markers::MarkerChange;
pub use wealth::WealthChange;

use super::starts::Standings;
use super::{Matches, percent};
use crate::base::text::{counted, grouped, quoted};
use crate::base::{Cancelled, Progress};
use crate::grid::{Area, Mask};
use crate::world::{Map, Translation};

/// The differences between two maps. Tiles are compared by their codes, where the maps overlap from the top left.
pub struct Comparison {
    pub old: Map,
    pub new: Map,
    /// The tiles that differ, on a grid of the new map's size.
    pub changed: Arc<Matches>,
    /// Where the maps overlap, for each kind of wealth that either has.
    pub wealth: Vec<WealthChange>,
    pub markers: Vec<MarkerChange>,
    /// The estimate for the old map and for the new, each if it has two starts.
    pub fairness: [Option<f64>; 2],
}

impl Comparison {
    /// Compares `old` with `new`.
    pub fn between(old: &Map, new: &Map, progress: &Progress) -> Result<Self, Cancelled> {
        let fairness =
            |map: &Map| (map.markers().starts.len() > 1).then(|| Standings::of(map).overall()).flatten();
        let tiles = || {
            changed_tiles(old, new, progress).map(|changed| (wealth::changes(old, new, &changed), changed))
        };
        let (fairness, tiles) = rayon::join(|| rayon::join(|| fairness(old), || fairness(new)), tiles);
        let (wealth, changed) = tiles?;
        Ok(Self {
            old: old.clone(),
            new: new.clone(),
            changed: Arc::new(changed.into()),
            wealth,
            markers: markers::changes(old.markers(), new.markers()),
            fairness: fairness.into(),
        })
    }

    /// The tiles that both maps have.
    pub fn overlap(&self) -> Area {
        overlap(&self.old, &self.new)
    }

    /// "3 of 1,200 tiles differ."
    pub fn headline(&self) -> String {
        let all = counted(self.overlap().size.cells(), "tile");
        match self.changed.count() {
            0 => format!("None of {all} differs."),
            1 => format!("1 of {all} differs."),
            count => format!("{} of {all} differ.", grouped(count)),
        }
    }

    /// A sentence for each thing that bears on the figures: another size, or other rules.
    pub fn caveats(&self) -> impl Iterator<Item = String> {
        let (old, new) = (&self.old, &self.new);
        let size = (old.size() != new.size()).then(|| {
            let (old, new, overlap) = (old.size(), new.size(), self.overlap().size);
            format!(
                "The size goes from {old} to {new}. Tiles and wealth are compared in the top left {overlap}."
            )
        });
        let rules = (old.rules().name() != new.rules().name()).then(|| {
            format!("The rules go from {} to {}.", quoted(old.rules().name()), quoted(new.rules().name()))
        });
        size.into_iter().chain(rules)
    }

    /// A sentence on the fairness, unless neither map has one.
    pub fn fairness_change(&self) -> Option<String> {
        let [old, new] = self.fairness.map(|share| share.map_or("none".to_owned(), percent));
        let words = if old == new { format!("stays {new}") } else { format!("goes from {old} to {new}") };
        (self.fairness != [None, None]).then(|| format!("Estimated fairness {words}."))
    }
}

fn overlap(old: &Map, new: &Map) -> Area {
    old.size().area().intersection(new.size().area())
}

fn changed_tiles(old: &Map, new: &Map, progress: &Progress) -> Result<Mask, Cancelled> {
    let (overlap, translation) = (overlap(old, new), Translation::between(old.rules(), new.rules()));
    let (mut changed, keeps_codes) = (Mask::of_area(new.size(), overlap), translation.changes_no_tile());
    for row in overlap.rows() {
        progress.report(row, overlap.size.rows)?;
        let before = old.row(row);
        if keeps_codes {
            changed.retain_in_row(row, new.row(row), |column, tile| before.get(column) != Some(&tile));
        } else {
            let translated = |column: usize| translation.tile(*before.get(column)?);
            changed.retain_in_row(row, new.row(row), |column, tile| translated(column) != Some(tile));
        }
    }
    Ok(changed)
}
