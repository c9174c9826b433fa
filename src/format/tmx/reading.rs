//! Reads a TMX file as the map that Tiled shows.

use std::sync::Arc;

use super::element::Element;
use super::gid_table::GidTable;
use super::markers;
use super::outline::Outline;
use super::stack::Stack;
use super::warnings::Warnings;
use crate::base::encoding::decode_unicode;
use crate::base::text::quoted;
use crate::base::{Problem, Progress, Report};
use crate::format::Fetch;
use crate::world::{Map, Rules};

/// The map in a TMX file, under the rule set it names or else the nearest of `candidates`, and any warnings.
pub fn read(
    bytes: &[u8],
    fetch: Fetch,
    candidates: &[Arc<Rules>],
    progress: &Progress,
) -> Result<(Map, Report), Report> {
    let text = decode_unicode(bytes);
    let root = Element::root(&text, "map")?;
    let mut warnings = Warnings::default();
    let outline = Outline::of(&root, &mut warnings)?;
    let gids = GidTable::of(&root, fetch)?;
    let rules = gids.choose(candidates, outline.rules.as_deref());
    let rules = rules.ok_or_else(|| Problem::error("there is no rule set to read the map with"))?;
    if let Some(named) =
        outline.rules.as_ref().filter(|named| named.to_lowercase() != rules.name().to_lowercase())
    {
        let remark =
            format!("the map names the rules {} and is read with {}", quoted(named), quoted(rules.name()));
        warnings.add(&root, remark);
    }
    let markers = markers::read(&outline, &mut warnings)?;

    // The first terrain to reach a cell keeps it: visible layers from the top down, then hidden ones.
    let mut layers = Vec::from_iter(outline.tile_layers.iter().rev());
    layers.sort_by_key(|layer| layer.hidden);
    let (mut stack, rows) = (Stack::new(outline.size, rules, gids), outline.size.rows);
    for (done, layer) in layers.iter().enumerate() {
        let report = |row| progress.report(done * rows + row, layers.len() * rows).map_err(Problem::error);
        stack.add(layer, &mut warnings, report)?;
    }
    match stack.finish(outline.tile_layers[0].element) {
        Ok(map) => Ok((map.with_markers(markers), warnings.into_report())),
        Err(mut errors) => {
            errors.append(warnings.into_report());
            Err(errors)
        }
    }
}
