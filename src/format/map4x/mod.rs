//! The `.map4x` text format: a header with the size, then a line for each tile.

mod candidates;
mod findings;
mod header;
mod line;
mod line_reader;
mod marker_changes;
mod markers;
mod memo;
mod patcher;
mod placement;
mod reading;
mod row_builder;
mod source;
#[cfg(test)]
mod tests;
mod tile_parser;
mod tile_reader;
mod turning;
mod writing;

pub use header::peek_size;
pub use reading::{Reading, Summary, check_map, read_map};
pub use source::Source;
pub use writing::{write, write_map};
