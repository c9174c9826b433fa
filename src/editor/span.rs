use std::ops::Range;

use crate::generator::Symmetry;
use crate::grid::{Area, Block, Mask, Size, Topology};

/// Neighbouring tiles in one row, at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub row: usize,
    pub columns: Range<usize>,
}

impl Span {
    /// The rows of `area`, from the top.
    pub fn of_area(area: Area) -> impl Iterator<Item = Self> {
        area.rows().map(move |row| Self { row, columns: area.columns() })
    }

    /// The tiles that `block` covers.
    pub fn of_block(block: Block, topology: Topology) -> impl Iterator<Item = Self> {
        block.areas(topology).flat_map(Self::of_area)
    }

    /// The tiles of `mask`, in reading order.
    pub fn of_mask(mask: &Mask) -> impl Iterator<Item = Self> {
        let Size { rows, columns } = mask.size();
        (0..rows).flat_map(move |row| mask.runs(row, 0..columns).map(move |columns| Self { row, columns }))
    }

    /// `spans`, then their twins on a map of `size`. They may overlap.
    pub fn with_twins(mut spans: Vec<Self>, symmetry: Symmetry, size: Size) -> Vec<Self> {
        let own = spans.len();
        for transform in symmetry.transforms(size) {
            for index in 0..own {
                spans.extend(Self::of_area(transform.area(size, spans[index].area())));
            }
        }
        spans
    }

    /// The same tiles.
    pub fn area(&self) -> Area {
        Area::from_ranges(self.row..self.row + 1, self.columns.clone())
    }
}
