//! Merges tile layers into a map.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::NUMBER_BITS;
use super::bad_cells::{BadCells, Sighting};
use super::cells::{BadData, Cells};
use super::element::Element;
use super::geometry::Geometry;
use super::gid_table::{GidTable, NO_TERRAIN};
use super::outline::Layer;
use super::warnings::{Warnings, title};
use crate::base::text::counted;
use crate::base::{Problem, Report};
use crate::grid::{Cell, Position, Size};
use crate::world::{Map, Rules, Tile};

/// The layers read so far, merged.
pub struct Stack<'a> {
    size: Size,
    geometry: Geometry,
    rules: &'a Arc<Rules>,
    gids: GidTable,
    meanings: FxHashMap<u32, Tile>,
    /// Each is empty until a tile arrives, so that a file cannot claim memory by its header alone.
    rows: Vec<Vec<Tile>>,
    /// The last layer that gave a terrain.
    ground: Option<Element<'a>>,
    bad_cells: BadCells<'a>,
}

/// How many of a layer's tiles are left out, by cause.
#[derive(Default)]
struct LeftOut {
    covered: usize,
    off_the_map: usize,
    unmarked: usize,
}

impl<'a> Stack<'a> {
    /// A stack of no layers.
    pub fn new(size: Size, geometry: Geometry, rules: &'a Arc<Rules>, gids: GidTable) -> Self {
        let (meanings, rows) = (gids.meanings(rules), vec![Vec::new(); size.rows]);
        Self { size, geometry, rules, gids, meanings, rows, ground: None, bad_cells: BadCells::default() }
    }

    /// Puts `layer` under those so far. `report` hears of each row, and may call the work off.
    pub fn add(
        &mut self,
        layer: &Layer<'a>,
        warnings: &mut Warnings,
        report: impl Fn(usize) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let element = layer.element;
        let bad_data = |fault: BadData| element.error(format!("{} {fault}", title(element)));
        let mut cells = Cells::of(element).map_err(bad_data)?;
        let (mut line, mut left_out) = (vec![[0; 4]; self.size.columns], LeftOut::default());
        for row in 0..self.size.rows {
            report(row)?;
            cells.read(&mut line).map_err(bad_data)?;
            self.add_row(layer, row, &line, &mut left_out);
        }
        cells.finish().map_err(bad_data)?;

        if let (Cell { row: down, column: right }, false) = self.geometry.first_cell(layer.offset) {
            let remark = format!(
                "has an offset that is no whole number of tiles; it is read as {right} right and {down} down"
            );
            warnings.about(element, &remark);
        }
        let covered =
            if layer.hidden { "hidden, where another layer has terrain" } else { "under other terrain" };
        for (count, cause) in [
            (left_out.covered, covered),
            (left_out.off_the_map, "moved off the map by its offset"),
            (left_out.unmarked, "hidden, and with no terrain or resource"),
        ] {
            if count > 0 {
                warnings.about(element, &format!("has {} left out: {cause}", counted(count, "tile")));
            }
        }
        Ok(())
    }

    fn add_row(&mut self, layer: &Layer<'a>, row: usize, cells: &[[u8; 4]], left_out: &mut LeftOut) {
        let (tiling, (first, _)) = (self.geometry.tiling, self.geometry.first_cell(layer.offset));
        let numbers = cells.iter().map(|&cell| u32::from_le_bytes(cell) & NUMBER_BITS).enumerate();
        for (column, number) in numbers.filter(|&(_, number)| number != 0) {
            let cell = Position::new(row, column);
            match (
                tiling.carried(cell.into(), Cell::default(), first).on(self.size),
                self.meanings.get(&number),
            ) {
                (None, _) => left_out.off_the_map += 1,
                (Some(to), Some(&tile)) => {
                    left_out.covered += usize::from(!self.put(to, tile, layer.element));
                }
                (_, None) if layer.hidden && !self.gids.is_marked(number) => left_out.unmarked += 1,
                (_, None) => self.bad_cells.add(number, layer.element, cell),
            }
        }
    }

    /// Adds `tile` to a cell, and says whether all of it counts. One whose terrain is covered is not seen.
    fn put(&mut self, to: Position, tile: Tile, layer: Element<'a>) -> bool {
        let row = &mut self.rows[to.row];
        if row.is_empty() {
            row.resize(self.size.columns, Tile::new(NO_TERRAIN));
        }
        let cell = &mut row[to.column];
        let resources = cell.resource_bits() | tile.resource_bits();
        if tile.terrain() == NO_TERRAIN {
            *cell = Tile::from_parts(cell.terrain(), resources);
        } else if cell.terrain() == NO_TERRAIN {
            *cell = Tile::from_parts(tile.terrain(), resources);
            self.ground = Some(layer);
        } else {
            return *cell == Tile::from_parts(tile.terrain(), resources);
        }
        true
    }

    /// The map, if every cell has a terrain and no tile is unknown.
    pub fn finish(self, lowest: Element) -> Result<Map, Report> {
        // A cell with an unknown tile is bare too, and once is enough to hear of it.
        self.bad_cells.into_report(&self.gids, self.rules).or(())?;
        let is_bare = |cell: &Position| {
            self.rows[cell.row].get(cell.column).is_none_or(|tile| tile.terrain() == NO_TERRAIN)
        };
        if let Some(first) = self.size.positions().find(is_bare) {
            let cells = self.size.positions().filter(is_bare).count();
            let seen = Sighting { layer: self.ground.unwrap_or(lowest), first, cells };
            return Err(seen.error("the cell is empty; expected a terrain").into());
        }
        Ok(Map::from_rows(Arc::clone(self.rules), self.rows.into_iter().map(Arc::from).collect()))
    }
}
