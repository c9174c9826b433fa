//! What an export says of the parts of a map that its format has no place for.

use super::settings;
use crate::base::text::{counted, listed};
use crate::base::{Problem, Report};
use crate::world::Map;

/// A warning that `format`, such as "a plain picture", leaves out the map's starts and labels. Empty if it has none.
pub fn markers_left_out(map: &Map, format: &str) -> Report {
    warning(format, places(map).collect())
}

/// The same for a format that holds only tiles, and so leaves out the grid and every other marker too.
pub fn all_but_tiles_left_out(map: &Map, format: &str) -> Report {
    let setting = |(kind, lines): (String, Vec<String>)| match kind.as_str() {
        "grid" => format!("grid ({})", lines.concat()),
        _ => format!("#@{kind}"),
    };
    warning(format, places(map).chain(settings::by_kind(map.markers()).into_iter().map(setting)).collect())
}

fn places(map: &Map) -> impl Iterator<Item = String> {
    let kinds = [(map.markers().starts.len(), "start"), (map.markers().labels.len(), "label")];
    kinds.into_iter().filter(|&(count, _)| count > 0).map(|(count, noun)| counted(count, noun))
}

fn warning(format: &str, parts: Vec<String>) -> Report {
    if parts.is_empty() {
        return Report::default();
    }
    Problem::warning(format!("{format} leaves out the map's {}", listed(parts, "and"))).into()
}
