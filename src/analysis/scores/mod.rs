//! The score of every site.

mod any_grid;
mod scorer;
mod squares;

pub(super) use scorer::{NO_SITE, ScoredRow};

use crate::base::{Cancelled, Progress};
use crate::grid::{Position, Tiling, Topology};
use crate::world::{Map, Snapshot};
use scorer::Scorer;

/// For each passable tile, all the wealth within a radius of it. Clones share their rows.
#[derive(Clone, Debug)]
pub struct Scores {
    pub(super) map: Snapshot,
    topology: Topology,
    radius: usize,
    pub(super) rows: Vec<ScoredRow>,
}

impl Scores {
    /// Scores `map`, but for the rows that no change since `earlier` can reach.
    pub(super) fn after(
        earlier: Option<&Self>,
        map: &Map,
        radius: usize,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let (topology, radius) = (map.topology(), radius.min(map.rows() + map.columns()));
        let earlier = earlier.filter(|scores| scores.radius == radius && scores.topology == topology);
        let mut stale = vec![earlier.is_none(); map.rows()];
        for row in
            (0..map.rows()).filter(|&row| earlier.is_some_and(|scores| !scores.map.shares_row(map, row)))
        {
            topology.rows_within(row, radius).into_iter().for_each(|reached| stale[reached].fill(true));
        }
        let mut scorer = Scorer::new(map, radius, progress);
        for alike in stale.chunk_by(bool::eq) {
            let run = scorer.rows.len()..scorer.rows.len() + alike.len();
            match earlier {
                Some(scores) if !alike[0] => scorer.rows.extend_from_slice(&scores.rows[run]),
                _ if topology.tiling() == Tiling::default() => squares::score(&mut scorer, run)?,
                _ => any_grid::score(&mut scorer, run)?,
            }
        }
        Ok(Self { map: map.snapshot(), topology, radius, rows: scorer.rows })
    }

    /// The score at `position`, if a site is there.
    #[inline]
    pub(super) fn at(&self, position: Position) -> Option<i64> {
        self.rows.get(position.row)?.scores.get(position.column).copied().filter(|&score| score != NO_SITE)
    }
}
