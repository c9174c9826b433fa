//! The layers that hold a file's extras, in the formats of Freeciv 2 and 3.

use super::syntax::{SectionFile, Value};
use crate::base::text::{counted, quoted};
use crate::base::{Problem, Progress};
use crate::grid::Size;

/// A layer has a hexadecimal digit for each tile, and so a bit for each of this many extras.
pub const EXTRAS_IN_A_LAYER: usize = 4;

/// Each list of names in `[savefile]`, and what the keys of its layers begin with. Freeciv 3 has only the first.
const KINDS: [(&str, &str); 4] =
    [("extras_vector", "e"), ("specials_vector", "spe"), ("roads_vector", "r"), ("bases_vector", "b")];

/// The rows of up to four extras.
pub struct Layer<'a> {
    pub names: Vec<String>,
    pub rows: Vec<Value<'a>>,
}

/// Every layer. An old file may lack some, as when it has only rivers.
pub fn read<'a>(
    file: &SectionFile<'a>,
    size: Size,
    is_old: bool,
    progress: &Progress,
) -> Result<Vec<Layer<'a>>, Problem> {
    let mut layers = Vec::new();
    for (vector, letters) in &KINDS[..if is_old { KINDS.len() } else { 1 }] {
        let names = file.list("savefile", vector)?;
        let prefix = |number: usize| format!("{letters}{number:02}_");
        for (number, names) in names.chunks(EXTRAS_IN_A_LAYER).enumerate() {
            if !is_old || file.keys("map", &prefix(number)).next().is_some() {
                let names = names.iter().map(|name| name.text.to_string()).collect();
                layers.push(Layer { names, rows: read_rows(file, &prefix(number), size, progress)? });
            }
        }
        if let Some(key) = file.keys("map", &prefix(names.len().div_ceil(EXTRAS_IN_A_LAYER))).next() {
            let key = quoted(key);
            return Err(Problem::error(format!("is damaged: {vector} does not name the extras of {key}")));
        }
    }
    Ok(layers)
}

/// The rows whose keys are `prefix` and a number, each with a character a tile.
pub fn read_rows<'a>(
    file: &SectionFile<'a>,
    prefix: &str,
    size: Size,
    progress: &Progress,
) -> Result<Vec<Value<'a>>, Problem> {
    let read = |row| {
        progress.report(row, size.rows).map_err(Problem::error)?;
        let key = format!("{prefix}{row:04}");
        let value = file.value("map", &key)?;
        let value = value
            .ok_or_else(|| Problem::error(format!("is damaged or cut short: [map] has no row {key}")))?;
        if value.text.len() != size.columns {
            let found = counted(value.text.len(), "tile");
            return Err(value.damage(&format!("the row {key} has {found}; expected {}", size.columns)));
        }
        Ok(value)
    };
    (0..size.rows).map(read).collect()
}
