use std::ops::Range;

use crate::grid::{Area, Mask, Size};

/// A selection as rectangles and lines to draw.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Outline {
    pub inside: Vec<Area>,
    /// Each is a line between tiles: an area with no rows, or with no columns.
    pub edges: Vec<Area>,
}

impl Outline {
    /// The most edges that are worth drawing in one frame.
    pub const MOST_EDGES: usize = 40_000;

    /// The outline of `blocks` where a map of `size` is `visible`, unless it has too many edges. A block is
    /// `side` tiles wide.
    pub(super) fn of(blocks: &Mask, side: usize, visible: Area, size: Size) -> Option<Self> {
        // One block more on each side, so that the edges made by cutting it off are out of sight.
        let widened = |tiles: Range<usize>, count: usize| {
            (tiles.start / side).saturating_sub(1)..(tiles.end.div_ceil(side) + 1).min(count)
        };
        let rows = widened(visible.rows(), blocks.size().rows);
        let columns = widened(visible.columns(), blocks.size().columns);
        let tiles = |rows: Range<usize>, columns: Range<usize>| {
            let scaled = |blocks: Range<usize>, count: usize| {
                (blocks.start * side).min(count)..(blocks.end * side).min(count)
            };
            Area::from_ranges(scaled(rows, size.rows), scaled(columns, size.columns))
        };
        let (mut outline, mut ends_above) = (Self::default(), Vec::new());
        for row in rows.start..=rows.end {
            let mut ends = Vec::new();
            if row < rows.end {
                for run in blocks.runs(row, columns.clone()) {
                    ends.extend([run.start, run.end]);
                    outline.inside.push(tiles(row..row + 1, run));
                }
            }
            outline.edges.extend(ends.iter().map(|&end| tiles(row..row + 1, end..end)));
            // The two rows differ from every other end of a run, in either of them, to the next.
            ends_above.extend(&ends);
            ends_above.sort();
            let differing = ends_above.as_chunks().0.iter().filter(|[from, to]| from < to);
            outline.edges.extend(differing.map(|&[from, to]| tiles(row..row, from..to)));
            ends_above = ends;
            if outline.edges.len() > Self::MOST_EDGES {
                return None;
            }
        }
        Some(outline)
    }
}
