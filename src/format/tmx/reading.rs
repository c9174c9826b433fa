//! Reads a TMX file as the map that Tiled shows.

use std::sync::Arc;

use super::element::{self, Element};
use super::gid_table::GidTable;
use super::objects::Objects;
use super::outline::Outline;
use super::stack::Stack;
use super::warnings::Warnings;
use super::{markers, settings};
use crate::base::text::quoted;
use crate::base::{Problem, Progress, Report};
use crate::format::Fetch;
use crate::grid::{Position, Shape, Size, Tiling};
use crate::world::{Map, Rules};

/// The map in a TMX file, under the rule set it names or else the nearest of `candidates`, and any warnings.
pub fn read(
    bytes: &[u8],
    fetch: Fetch,
    candidates: &[Arc<Rules>],
    progress: &Progress,
) -> Result<(Map, Report), Report> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let document = element::parse(&text)?;
    let root = Element::root(&document, "map")?;
    let mut warnings = Warnings::default();
    let outline = Outline::of(root, &mut warnings)?;
    let gids = GidTable::of(root, fetch)?;
    let rules = gids.choose(candidates, outline.rules.as_deref());
    let rules = rules.ok_or_else(|| Problem::error("there is no rule set to read the map with"))?;
    if let Some(named) =
        outline.rules.as_ref().filter(|named| named.to_lowercase() != rules.name().to_lowercase())
    {
        let remark =
            format!("the map names the rules {} and is read with {}", quoted(named), quoted(rules.name()));
        warnings.add(root, remark);
    }
    let mut markers = settings::read(root, &outline, &mut warnings);
    markers::read(&outline, Objects::new(root, fetch), &mut markers, &mut warnings)?;

    // The first terrain to reach a cell keeps it: visible layers from the top down, then hidden ones.
    let mut layers = Vec::from_iter(outline.tile_layers.iter().rev());
    layers.sort_by_key(|layer| layer.hidden);
    let (mut stack, rows) = (Stack::new(outline.size, outline.geometry, rules, gids), outline.size.rows);
    for (done, layer) in layers.iter().enumerate() {
        let report = |row| progress.report(done * rows + row, layers.len() * rows).map_err(Problem::error);
        stack.add(layer, &mut warnings, report)?;
    }
    match stack.finish(outline.tile_layers[0].element) {
        Ok(map) if outline.geometry.has_diamond_columns() => {
            if map.columns() % 2 == 1 {
                warnings.add(root, "the last column is repeated, to make whole rows of diamonds".to_owned());
            }
            Ok((
                in_rows(&map.with_markers(markers)).map_err(|fault| root.error(fault))?,
                warnings.into_report(),
            ))
        }
        Ok(map) => Ok((map.with_markers(markers), warnings.into_report())),
        Err(mut errors) => {
            errors.append(warnings.into_report());
            Err(errors)
        }
    }
}

/// The same diamonds as `map` has in staggered columns, in rows. Two columns make one of twice the length.
fn in_rows(map: &Map) -> Result<Map, impl ToString + use<>> {
    let tiling = map.markers().tiling;
    Map::check_size(Size::new(2 * map.rows(), map.columns().div_ceil(2))).map(|size| {
        let tile = |at: Position| {
            let column = 2 * at.column + (at.row + usize::from(tiling.first_shifted)) % 2;
            map.row(at.row / 2)[column.min(map.columns() - 1)]
        };
        let moved = |at: Position| {
            Position::new(2 * at.row + usize::from(tiling.is_shifted(at.into())), at.column / 2)
        };
        let diamonds = Map::from_fn(Arc::clone(map.rules()), size, tile);
        diamonds
            .with_markers(map.markers().moved(|at| Some(moved(at))))
            .with_tiling(Tiling { shape: Shape::Diamond, ..tiling })
    })
}
