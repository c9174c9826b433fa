use std::ops::Range;
use std::sync::Arc;

use crate::grid::{Area, Block, Mask, Position, Size, Topology};

/// Some tiles of a map, at least one, in any shape. Cloning is cheap, and so is comparing a clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection(Arc<Shared>);

#[derive(Debug, PartialEq, Eq)]
struct Shared {
    bounds: Area,
    count: usize,
    /// The tile about which it was last turned. Further turns take the same, so that they come full circle.
    pivot: Option<Position>,
    /// The tiles, and then each level at half the size of the last, for outlines seen from afar.
    levels: Vec<Mask>,
}

/// What newly chosen tiles do to a selection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Combine {
    #[default]
    Replace,
    Add,
    Subtract,
}

impl Combine {
    /// The selection that `old` and `new` make, unless it is empty.
    pub fn of(self, old: Option<&Selection>, mut new: Mask) -> Option<Selection> {
        match (self, old.filter(|old| old.mask().size() == new.size())) {
            (Self::Replace, _) | (Self::Add, None) => {}
            (Self::Add, Some(old)) => new.add(old.mask()),
            (Self::Subtract, old) => {
                new = new.inverted();
                new.intersect(old?.mask());
            }
        }
        Selection::new(new)
    }
}

impl Selection {
    /// The tiles of `mask`, if it has any.
    pub fn new(mask: Mask) -> Option<Self> {
        Self::turned_about(mask, None)
    }

    /// The same, where a turn about `pivot` has brought them.
    pub(super) fn turned_about(mask: Mask, pivot: Option<Position>) -> Option<Self> {
        let (bounds, count) = (mask.bounds()?, mask.count());
        let next = |level: &Mask| (level.size().cells() > 1).then(|| level.halved());
        let levels = std::iter::successors(Some(mask), next).collect();
        Some(Self(Arc::new(Shared { bounds, count, pivot, levels })))
    }

    /// The tiles of `selection`, or else all those of a map of `size`.
    pub fn or_all(selection: Option<&Self>, size: Size) -> Mask {
        selection.map_or_else(|| Mask::full(size), |selection| selection.mask().clone())
    }

    /// Why it cannot be used on a map of `size`, if it cannot.
    pub(super) fn misfit(&self, size: Size) -> Option<String> {
        (self.mask().size() != size)
            .then(|| "The map has changed size since the tiles were selected.".to_owned())
    }

    /// The tiles, on a grid of the map's size.
    #[inline]
    pub fn mask(&self) -> &Mask {
        &self.0.levels[0]
    }

    /// Whether the tile at `position` is selected.
    #[inline]
    pub fn contains(&self, position: Position) -> bool {
        self.mask().contains(position)
    }

    /// The smallest area that holds it.
    pub fn bounds(&self) -> Area {
        self.0.bounds
    }

    /// The smallest block that holds it, which may cross the seam.
    pub fn block(&self, topology: Topology) -> Block {
        let (mask, bounds, wrap) = (self.mask(), self.bounds(), topology.tiling().wrap);
        let (mut block, Size { rows, columns }) = (Block::from(bounds), mask.size());
        if wrap.y && 2 * bounds.size.rows > rows {
            let used = bounds.rows().filter(|&row| mask.count_in_row(row) > 0);
            (block.corner.row, block.size.rows) = stretch(used, rows, true);
        }
        if wrap.x && 2 * bounds.size.columns > columns {
            let mut used = Mask::empty(Size::new(1, columns));
            for row in bounds.rows() {
                if used.count() < columns {
                    mask.runs(row, bounds.columns()).for_each(|run| used.insert(0, run));
                }
            }
            (block.corner.column, block.size.columns) =
                stretch(used.columns_in(0, 0..columns), columns, true);
        }
        block
    }

    pub(super) fn pivot(&self) -> Option<Position> {
        self.0.pivot
    }

    /// Its tiles, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.mask().positions_in(self.bounds())
    }

    /// How many tiles it has.
    pub fn count(&self) -> usize {
        self.0.count
    }

    /// It as seen from afar, in whole blocks at least `grain` tiles wide, so that no tile is too small to show:
    /// the area round them, and a test for the tiles in them.
    pub fn in_blocks(&self, grain: usize) -> (Area, impl Fn(Position) -> bool) {
        let level = (grain.next_power_of_two().ilog2() as usize).min(self.0.levels.len() - 1);
        let whole =
            |lines: Range<usize>| lines.start >> level << level..lines.end.next_multiple_of(1 << level);
        let bounds = Area::from_ranges(whole(self.bounds().rows()), whole(self.bounds().columns()));
        let blocks = &self.0.levels[level];
        (bounds, move |at: Position| blocks.contains(Position::new(at.row >> level, at.column >> level)))
    }
}

/// The start and length of the shortest stretch of `count` lines that holds the `used` ones, or else of all.
pub(super) fn stretch(used: impl Iterator<Item = usize>, count: usize, wraps: bool) -> (isize, usize) {
    let used = Vec::from_iter(used);
    let pairs = used.iter().zip(used.iter().cycle().skip(1));
    let gaps = pairs.filter(|(line, next)| wraps || next <= line);
    // Of equal gaps the last is taken, which is the one at the map's edge.
    let widest =
        gaps.map(|(&line, &next)| ((next + count - line - 1) % count, next)).max_by_key(|&(gap, _)| gap);
    widest.map_or((0, count), |(gap, next)| (next as isize, count - gap))
}
