use std::sync::Arc;

use super::Outline;
use crate::grid::{Area, Mask, Position, Size};

/// Some tiles of a map, at least one, in any shape. Cloning is cheap, and so is comparing a clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection(Arc<Shared>);

#[derive(Debug, PartialEq, Eq)]
struct Shared {
    bounds: Area,
    count: usize,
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
        let (bounds, count) = (mask.bounds()?, mask.count());
        let next = |level: &Mask| (level.size().cells() > 1).then(|| level.halved());
        let levels = std::iter::successors(Some(mask), next).collect();
        Some(Self(Arc::new(Shared { bounds, count, levels })))
    }

    /// The tiles of `selection`, or else all those of a map of `size`.
    pub fn or_all(selection: Option<&Self>, size: Size) -> Mask {
        selection.map_or_else(|| Mask::full(size), |selection| selection.mask().clone())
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

    /// How many tiles it has.
    pub fn count(&self) -> usize {
        self.0.count
    }

    /// The part of it that is `visible`, in blocks at least `grain` tiles wide. The cost follows the number
    /// of blocks in view, and not that of the tiles.
    pub fn outline(&self, visible: Area, grain: usize) -> Outline {
        let last = self.0.levels.len() - 1;
        let finest = (grain.next_power_of_two().ilog2() as usize).min(last);
        let at = |level: usize| Outline::of(&self.0.levels[level], 1 << level, visible, self.mask().size());
        (finest..=last).find_map(at).unwrap_or_default()
    }
}
