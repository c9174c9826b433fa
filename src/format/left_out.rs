//! What an export says of the parts of a map that its format has no place for.

use crate::base::text::{counted, listed};
use crate::base::{Problem, Report};
use crate::world::Map;

/// A warning that `format`, such as "a table", leaves out the map's starts and labels. Empty if it has none.
pub fn markers_left_out(map: &Map, format: &str) -> Report {
    let markers = map.markers();
    let kinds = [(markers.starts.len(), "start"), (markers.labels.len(), "label")];
    let held = kinds.into_iter().filter(|&(count, _)| count > 0).map(|(count, noun)| counted(count, noun));
    if markers.count() == 0 {
        return Report::default();
    }
    Problem::warning(format!("{format} leaves out the map's {}", listed(held, "and"))).into()
}
