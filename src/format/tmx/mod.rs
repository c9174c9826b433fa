//! Tiled's map format.
//!
//! A tile of a tileset means what its `terrain` or `resource` property says, so layers may be renamed,
//! reordered and grouped. Layers are unpacked a row at a time and never past the size of the map.

mod bad_cells;
mod cells;
mod conventions;
mod element;
mod external;
mod geometry;
mod gid_table;
mod markers;
mod objects;
mod outline;
mod properties;
mod reading;
mod settings;
mod stack;
#[cfg(test)]
mod tests;
mod tileset;
mod warnings;
mod writing;

use std::rc::Rc;

pub use reading::read;
pub use tileset::Tileset;
pub use writing::write;

use super::{ExportJob, Input, Output};
use crate::base::{Problem, Report};
use crate::world::Map;
use conventions::NUMBER_BITS;
use external::{MOST_FILES, external};

/// The reader in the table of formats.
pub fn import(input: Input<'_>) -> Result<(Map, Report), Report> {
    read(input.bytes, input.fetch, input.candidates, input.progress)
}

/// The writer in the table of formats.
pub fn export(job: ExportJob<'_>) -> Result<Output<'_>, Report> {
    let ExportJob { map, art, options, companion_name, progress, .. } = job;
    let tile_size = options.tile_size.unwrap_or(Tileset::USUAL_TILE_SIZE);
    let tileset = Rc::new(Tileset::new(map, art, tile_size).map_err(Problem::error)?);
    let pictured = Rc::clone(&tileset);
    Ok(Output {
        file: Box::new(move |out| write(map, &tileset, companion_name, out, progress)),
        companion: Some(Box::new(move |out| pictured.write_picture(out))),
        left_out: Report::default(),
    })
}
