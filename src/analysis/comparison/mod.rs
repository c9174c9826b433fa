//! What differs between two versions of a map.

mod lining_up;
mod markers;
mod overlap;
#[cfg(test)]
mod tests;
mod wealth;

use std::sync::Arc;

pub use markers::MarkerChange;
pub use wealth::WealthChange;

use super::Matches;
use crate::base::text::{counted, grouped, listed, quoted};
use crate::base::{Cancelled, Progress};
use crate::grid::{Area, Cell, Mask, Position};
use crate::world::{Map, Translation};
use overlap::{old_position, overlap};

/// The differences between two maps. Tiles are compared by their codes, where the maps overlap once lined up.
pub struct Comparison {
    pub old: Map,
    pub new: Map,
    /// The cell of the new map at which the old one's first tile lies.
    pub corner: Cell,
    /// The tiles that differ, on a grid of the new map's size.
    pub changed: Arc<Matches>,
    /// Where the maps overlap, for each kind of wealth that either has.
    pub wealth: Vec<WealthChange>,
    pub markers: Vec<MarkerChange>,
}

impl Comparison {
    /// Compares `old` with `new`.
    pub fn between(old: &Map, new: &Map, progress: &Progress) -> Result<Self, Cancelled> {
        let corner = lining_up::corner(old, new);
        let changed = changed_tiles(old, new, corner, progress)?;
        let wealth = wealth::changes(old, new, corner, &changed);
        Ok(Self {
            old: old.clone(),
            new: new.clone(),
            corner,
            changed: Arc::new(changed.into()),
            wealth,
            markers: markers::changes(old.markers(), new.markers(), corner),
        })
    }

    /// Where the tile at `position` in the overlap is on the old map.
    pub fn old_position(&self, position: Position) -> Position {
        old_position(position, self.corner)
    }

    /// The tiles of the new map that both have.
    pub fn overlap(&self) -> Area {
        overlap(&self.old, &self.new, self.corner)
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
            format!(
                "The size goes from {} to {}: {}. The rest is compared.",
                old.size(),
                new.size(),
                self.borders()
            )
        });
        let rules = (old.rules().name() != new.rules().name()).then(|| {
            format!("The rules go from {} to {}.", quoted(old.rules().name()), quoted(new.rules().name()))
        });
        size.into_iter().chain(rules)
    }

    /// "1 row added at the top and 2 columns cut on the right"
    fn borders(&self) -> String {
        let (Cell { row: top, column: left }, old, new) = (self.corner, &self.old, &self.new);
        let sides = [
            (top, "row", "at the top"),
            (new.rows() as isize - old.rows() as isize - top, "row", "at the bottom"),
            (left, "column", "on the left"),
            (new.columns() as isize - old.columns() as isize - left, "column", "on the right"),
        ];
        let border = |(more, line, side): (isize, &str, &str)| {
            format!(
                "{} {} {side}",
                counted(more.unsigned_abs(), line),
                if more > 0 { "added" } else { "cut" }
            )
        };
        listed(sides.into_iter().filter(|&(more, ..)| more != 0).map(border), "and")
    }
}

fn changed_tiles(old: &Map, new: &Map, corner: Cell, progress: &Progress) -> Result<Mask, Cancelled> {
    let (overlap, translation) = (overlap(old, new, corner), Translation::between(old.rules(), new.rules()));
    let (mut changed, keeps_codes) = (Mask::of_area(new.size(), overlap), translation.changes_no_tile());
    for row in overlap.rows() {
        progress.report(row, new.rows())?;
        let line = old.row(row.wrapping_add_signed(-corner.row));
        let before = |column: usize| line.get(column.wrapping_add_signed(-corner.column));
        if keeps_codes {
            changed.retain_in_row(row, new.row(row), |column, tile| before(column) != Some(&tile));
        } else {
            let translated = |column: usize| translation.tile(*before(column)?);
            changed.retain_in_row(row, new.row(row), |column, tile| translated(column) != Some(tile));
        }
    }
    Ok(changed)
}
