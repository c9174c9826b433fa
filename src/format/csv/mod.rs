//! Tables: a list with a line for each tile, which is what we write, or a sheet with a cell for each.

mod heading;
mod kinds;
mod list;
mod sheet;
mod table;
#[cfg(test)]
mod tests;
mod writing;

pub use writing::export;
#[cfg(any(test, feature = "benchmarks"))]
pub use writing::write;

use super::Input;
use crate::base::{Report, encoding};
use crate::world::Map;
use heading::Heading;
use sheet::Sheet;
use table::Table;

/// The entry of the table of formats.
pub fn import(input: Input<'_>) -> Result<(Map, Report), Report> {
    let text = encoding::decode(input.bytes);
    let mut table = Table::new(&text, input.candidates);
    match Heading::find(&text) {
        Ok(heading) => list::read(&heading, &mut table, input.progress)?,
        Err(lack) => Sheet::find(&text, input.candidates).ok_or(lack)?.read(&mut table, input.progress)?,
    }
    table.into_map()
}
