//! The `.map4x` text format: a header with the size, then a line for each tile.

mod candidates;
mod findings;
mod header;
mod kept_tiles;
mod line;
mod line_reader;
mod marker_changes;
mod marker_reader;
mod markers;
mod memo;
mod patcher;
mod reading;
mod rearranging;
mod row_builder;
mod source;
#[cfg(test)]
mod tests;
mod tile_parser;
mod tile_reader;
mod vocabulary;
mod writing;

pub use header::peek_size;
pub use marker_reader::markers_from_lines;
pub use markers::marker_lines;
pub use reading::{Reading, Summary, UnknownCodes, check_map, read_map};
pub use rearranging::Rearrangement;
pub use source::Source;
pub use writing::{write, write_map};
