//! Resizing, shifting and cropping, which all put another frame round a map's tiles.

use std::sync::Arc;

use super::blank_terrain;
use crate::base::{Cancelled, Problem, Progress};
use crate::grid::{Block, Cell, Position, Size, Tiling, Topology, Wrap};
use crate::world::{Map, Markers, Terrain, Tile};

/// The block of an old map that becomes a new one. Each tile keeps the neighbours that stay.
#[derive(Clone, Copy, Debug)]
pub struct Framing {
    block: Block,
    /// The old map, with the seams that the block may reach over.
    old: Topology,
    /// That of the new map.
    wrap: Wrap,
    filler: Tile,
}

impl Framing {
    /// `block` of `map`, with `filler` wherever it is off the map, even over a seam.
    pub(super) fn padded(map: &Map, block: Block, filler: Tile) -> Self {
        let tiling = map.topology().tiling();
        let old = Topology::new(map.size(), Tiling { wrap: Wrap::default(), ..tiling });
        Self { block, old, wrap: tiling.wrap, filler }
    }

    /// `block` of `map`. It wraps only the ways in which nothing is cut off.
    pub(super) fn cropped(map: &Map, block: Block) -> Self {
        let (old, Size { rows, columns }) = (map.topology(), block.size);
        let Wrap { x, y } = old.tiling().wrap;
        let wrap = Wrap { x: x && columns == map.columns(), y: y && rows == map.rows() };
        Self { block, old, wrap, filler: Tile::new(blank_terrain(map.rules())) }
    }

    /// All of `map`, moved by `shift`.
    pub(super) fn shifted(map: &Map, shift: Shift) -> Self {
        let corner = Cell::new(-(shift.rows as isize), -(shift.columns as isize));
        Self::cropped(map, Block { corner, size: map.size() })
    }

    fn tiling(self) -> Tiling {
        Tiling { wrap: self.wrap, ..self.old.tiling().of_piece(self.block.corner) }
    }

    /// Refuses a size at which the map could not wrap as it does.
    pub fn check(self) -> Result<(), Problem> {
        self.tiling().check(self.block.size).map(drop).map_err(Problem::error)
    }

    /// Where the tile at `position` goes, unless it is cut off.
    pub fn destination(self, position: Position) -> Option<Position> {
        self.block.position(self.block.unwrapped(self.old, position))
    }

    /// How many tiles stay.
    pub fn kept(self) -> usize {
        self.block.areas(self.old).map(|area| area.size.cells()).sum()
    }

    /// The markers of `map` afterwards, without those whose tiles are cut off.
    pub fn markers(self, map: &Map) -> Markers {
        Markers { tiling: self.tiling(), ..map.markers().moved(|position| self.destination(position)) }
    }

    /// The new map's tiles, without markers.
    pub(super) fn tiles(self, map: &Map, progress: &Progress) -> Result<Map, Cancelled> {
        let mut framed = Map::filled(Arc::clone(map.rules()), self.block.size, self.filler);
        for (area, corner) in self.block.parts(self.old) {
            let is_whole = area.size.columns == map.columns() && map.columns() == framed.columns();
            for (new, old) in (corner.row..).zip(area.rows()) {
                progress.report(new, self.block.size.rows)?;
                if is_whole {
                    framed.set_row(new, Arc::clone(map.shared_row(old)));
                } else {
                    framed.row_mut(new)[corner.column..][..area.size.columns]
                        .copy_from_slice(&map.row(old)[area.columns()]);
                }
            }
        }
        Ok(framed)
    }

    pub(super) fn applied_to(self, map: &Map, progress: &Progress) -> Result<Map, Cancelled> {
        Ok(self.tiles(map, progress)?.with_markers(self.markers(map)))
    }
}

/// How far down and right a whole map moves. What leaves a wrapping edge comes back at the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shift {
    pub rows: i32,
    pub columns: i32,
}

impl Shift {
    /// The shift that brings `block` to the middle of a map, by the shorter way round a seam.
    pub fn centring(block: Block, topology: Topology) -> Self {
        let (size, wrap) = (topology.size(), topology.tiling().wrap);
        let along = |start: isize, length: usize, count: usize, wraps: bool| {
            let (lines, count) = ((count - length) as isize / 2 - start, count as isize);
            (if wraps { (lines + count / 2).rem_euclid(count) - count / 2 } else { lines }) as i32
        };
        Self {
            rows: along(block.corner.row, block.size.rows, size.rows, wrap.y),
            columns: along(block.corner.column, block.size.columns, size.columns, wrap.x),
        }
    }

    /// The shift that brings the land of `map` to the middle. Where land runs all the way round, the seam
    /// goes where there is least of it.
    pub fn centring_land(map: &Map) -> Self {
        let (topology, is_water) = (map.topology(), map.rules().terrain_table(Terrain::is_water));
        let (mut in_rows, mut in_columns) = (vec![0; map.rows()], vec![0; map.columns()]);
        for (position, _) in map.tiles().filter(|(_, tile)| !is_water[tile.terrain().index()]) {
            in_rows[position.row] += 1;
            in_columns[position.column] += 1;
        }
        let Wrap { x, y } = topology.tiling().wrap;
        let ((row, rows), (column, columns)) =
            (stretch_of_land(&in_rows, y), stretch_of_land(&in_columns, x));
        Self::centring(Block { corner: Cell::new(row, column), size: Size::new(rows, columns) }, topology)
    }
}

/// The start and length of the lines to centre, given the `land` in each.
fn stretch_of_land(land: &[usize], wraps: bool) -> (isize, usize) {
    let least = if wraps { land.iter().copied().min().unwrap_or(0) } else { 0 };
    super::selection::stretch((0..land.len()).filter(|&line| land[line] > least), land.len(), wraps)
}
