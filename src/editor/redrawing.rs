//! Drawing a map again on tiles of another shape, so that it looks the same.

use std::collections::HashMap;
use std::sync::Arc;

use crate::base::{Cancelled, Problem, Progress, Report};
use crate::grid::{Mask, Position, Size, Tiling, Topology};
use crate::world::{Map, Markers, Tile};

/// Two grids laid over each other, with the same proportions and about as many tiles.
#[derive(Clone, Copy, Debug)]
pub struct Redrawing {
    old: Topology,
    new: Topology,
}

impl Redrawing {
    /// Finds the size at which `tiling` covers what `old` does.
    pub fn new(old: Topology, tiling: Tiling) -> Result<Self, Problem> {
        let size = Map::check_size(old.size_on(tiling)).map_err(Problem::error)?;
        Ok(Self { old, new: Topology::new(size, tiling) })
    }

    /// That of the new map.
    pub fn size(self) -> Size {
        self.new.size()
    }

    /// The new tile under the centre of the old one at `position`.
    pub fn destination(self, position: Position) -> Position {
        self.old.same_place(position, self.new)
    }

    /// `map` redrawn, with its markers. Every start keeps its terrain, and a tile of its own.
    pub(super) fn applied_to(self, map: &Map, progress: &Progress) -> Result<Map, Report> {
        let (mut redrawn, _) = self.tiles(map, &Mask::full(map.size()), progress)?;
        let mut starts: HashMap<Position, Position> = HashMap::new();
        for old in map.markers().start_positions() {
            let (home, terrain) = (self.destination(old), map[old].terrain());
            let is_free = |new: &Position| !starts.values().any(|taken| taken == new);
            let alike =
                self.at_or_beside(home).filter(is_free).find(|&new| redrawn[new].terrain() == terrain);
            let mut others = (0..Markers::MOST_STARTS).flat_map(|radius| self.new.within(home, radius));
            let new = alike.or_else(|| others.find(is_free));
            let new = new.ok_or_else(|| Problem::error("the new grid has too few tiles for the starts"))?;
            if alike.is_none() {
                redrawn.row_mut(new.row)[new.column] = Tile::new(terrain);
            }
            starts.insert(old, new);
        }
        let markers =
            map.markers().moved(|old| Some(starts.get(&old).copied().unwrap_or(self.destination(old))));
        Ok(redrawn.with_markers(Markers { tiling: self.new.tiling(), ..markers }))
    }

    /// The tiles of `map` redrawn, and which of them stand for those in `shape`.
    ///
    /// Each new tile is the old one under its centre. That takes some old tiles twice and others not at all,
    /// which does no harm to a range or a river. But a lone peak must not vanish, nor a lone mine double, so
    /// those are then put in one by one.
    pub(super) fn tiles(
        self,
        map: &Map,
        shape: &Mask,
        progress: &Progress,
    ) -> Result<(Map, Mask), Cancelled> {
        let lone_resources = |old: Position| match map[old].resource_bits() {
            0 => 0,
            bits => self.old.touching(old).fold(bits, |lone, next| lone & !map[next].resource_bits()),
        };
        let (size, rows) = (self.size(), self.size().rows + map.rows());
        let mut redrawn = Map::filled(Arc::clone(map.rules()), size, map.row(0)[0]);
        let mut inside = Mask::empty(size);
        for row in 0..size.rows {
            progress.report(row, rows)?;
            for (column, tile) in redrawn.row_mut(row).iter_mut().enumerate() {
                let old = self.new.same_place(Position::new(row, column), self.old);
                *tile = Tile::from_parts(map[old].terrain(), map[old].resource_bits() & !lone_resources(old));
                if shape.contains(old) {
                    inside.insert(row, column..column + 1);
                }
            }
        }
        for old in shape.positions_in(map.size().area()) {
            progress.report(size.rows + old.row, rows)?;
            let (home, terrain, lone) = (self.destination(old), map[old].terrain(), lone_resources(old));
            let has_room = |&new: &Position| {
                inside.contains(new)
                    && redrawn[new].terrain() == terrain
                    && redrawn[new].resource_bits() & lone == 0
            };
            let Position { row, column } = self.at_or_beside(home).find(has_room).unwrap_or(home);
            let there = redrawn.row(row)[column];
            let kept = if inside.contains(Position::new(row, column)) { there.resource_bits() } else { 0 };
            let tile = map.rules().living(Tile::from_parts(terrain, kept)).resource_bits() | lone;
            if there.terrain() != terrain || lone != 0 {
                redrawn.row_mut(row)[column] = Tile::from_parts(terrain, tile);
            }
            inside.insert(row, column..column + 1);
        }
        Ok((redrawn.with_tiling(self.new.tiling()), inside))
    }

    fn at_or_beside(self, position: Position) -> impl Iterator<Item = Position> {
        std::iter::once(position).chain(self.new.touching(position))
    }
}
