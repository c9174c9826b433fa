//! Lays a TMX file's layers on one another to make a map.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::cells::{BadData, Cells};
use super::element::Element;
use super::gid_table::{GidTable, Meaning};
use super::outline::{Outline, title};
use crate::base::encoding::decode_unicode;
use crate::base::text::{counted, quoted};
use crate::base::{Problem, Progress, Report};
use crate::format::Fetch;
use crate::grid::Position;
use crate::world::{Map, Rules, TerrainId, Tile};

/// The bits of a cell that are not flips or turns.
const NUMBER_BITS: u32 = 0x0fff_ffff;

/// Stands in a cell until a layer gives it a terrain. No rule set has so many.
const NO_TERRAIN: TerrainId = TerrainId(u8::MAX);

const MOST_ERRORS: usize = 20;

/// The map in a TMX file, under the rule set it names or else the nearest of `candidates`, and any warnings.
pub fn read(
    bytes: &[u8],
    fetch: Fetch,
    candidates: &[Arc<Rules>],
    progress: &Progress,
) -> Result<(Map, Report), Report> {
    let text = decode_unicode(bytes);
    let root = Element::root(&text, "map")?;
    let mut outline = Outline::of(&root)?;
    let gids = GidTable::of(&root, fetch)?;
    let rules = gids.choose(candidates, outline.rules.as_deref());
    let rules = rules.ok_or_else(|| Problem::error("there is no rule set to read the map with"))?;
    if let Some(named) = outline.rules.as_ref().filter(|&named| named != rules.name()) {
        let remark =
            format!("the map names the rules {} and is read with {}", quoted(named), quoted(rules.name()));
        outline.warnings.push(root.place(Problem::warning(remark)));
    }

    let meanings = gids.meanings(rules);
    let mut stack =
        Stack { rules, gids, meanings, rows: Vec::new(), ground: None, errors: Report::default() };
    let (size, layers) = (outline.size, outline.layers.clone());
    for (done, &layer) in layers.iter().enumerate() {
        let bad_data = |fault: BadData| layer.error(format!("{} {fault}", title(layer)));
        let mut cells = Cells::of(layer).map_err(bad_data)?;
        let (mut line, mut covered) = (vec![[0; 4]; size.columns], 0);
        for row in 0..size.rows {
            progress.report(done * size.rows + row, layers.len() * size.rows).map_err(Problem::error)?;
            cells.read(&mut line).map_err(bad_data)?;
            covered += stack.lay(layer, row, &line);
        }
        cells.finish().map_err(bad_data)?;
        if covered > 0 {
            outline.warn(layer, &format!("replaces the terrain of {}", counted(covered, "cell")));
        }
    }
    stack.finish(layers[0], outline.warnings)
}

/// The layers read so far, merged.
struct Stack<'a> {
    rules: &'a Arc<Rules>,
    gids: GidTable,
    meanings: FxHashMap<u32, Meaning>,
    /// Grows as data arrives, so that a file cannot claim memory by its header alone.
    rows: Vec<Vec<Tile>>,
    /// The lowest layer with a terrain.
    ground: Option<&'a Element<'a>>,
    errors: Report,
}

impl<'a> Stack<'a> {
    /// Adds one row of `layer`, and counts the cells whose terrain it replaces with another.
    fn lay(&mut self, layer: &'a Element<'a>, row: usize, cells: &[[u8; 4]]) -> usize {
        if row == self.rows.len() {
            self.rows.push(vec![Tile::new(NO_TERRAIN); cells.len()]);
        }
        let mut covered = 0;
        let numbers = cells.iter().map(|&cell| u32::from_le_bytes(cell) & NUMBER_BITS).enumerate();
        for (column, number) in numbers.filter(|&(_, number)| number != 0) {
            let tile = &mut self.rows[row][column];
            match self.meanings.get(&number) {
                Some(&Meaning::Terrain(id)) => {
                    covered += usize::from(![NO_TERRAIN, id].contains(&tile.terrain()));
                    *tile = tile.with_terrain(id);
                    self.ground.get_or_insert(layer);
                }
                Some(&Meaning::Resource(id)) => *tile = tile.with(id),
                None => {
                    let cause = || self.gids.refusal(number, self.rules);
                    refuse(&mut self.errors, layer, Position::new(row, column), cause);
                }
            }
        }
        covered
    }

    fn finish(mut self, lowest: &Element, warnings: Report) -> Result<(Map, Report), Report> {
        // A cell with a foreign tile is bare too, and once is enough to hear of it.
        if self.errors.is_empty() {
            for (row, tiles) in self.rows.iter().enumerate() {
                for (column, _) in tiles.iter().enumerate().filter(|(_, tile)| tile.terrain() == NO_TERRAIN) {
                    let cause = || "the cell is empty; expected a terrain".to_owned();
                    refuse(
                        &mut self.errors,
                        self.ground.unwrap_or(lowest),
                        Position::new(row, column),
                        cause,
                    );
                }
            }
        }
        if self.errors.is_empty() {
            let rows = self.rows.into_iter().map(Arc::from).collect();
            return Ok((Map::from_rows(Arc::clone(self.rules), rows), warnings));
        }
        self.errors.append(warnings);
        Err(self.errors)
    }
}

fn refuse(errors: &mut Report, layer: &Element, cell: Position, cause: impl FnOnce() -> String) {
    if errors.problems().len() < MOST_ERRORS {
        let in_tiled = format!("{}, {} in Tiled", cell.column, cell.row);
        errors.push(layer.error(format!("{}, {cell} ({in_tiled}): {}", title(layer), cause())));
    } else {
        errors.omit(1);
    }
}
