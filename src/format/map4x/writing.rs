use std::io::{self, Write};

use super::markers::marker_lines;
use crate::base::{Progress, text};
use crate::world::{Map, Rules, Tile};

/// How much text is gathered before it is written.
pub const BATCH: usize = 1 << 16;

/// Writes `map` in the strict format: UTF-8, LF, a header and a line for each tile.
///
/// The starts and labels that the map was read with are written as comments.
///
/// It does its own buffering.
///
/// # Errors
/// Only those of `out`.
pub fn write_map(map: &Map, mut out: impl Write) -> io::Result<()> {
    write(map, None, &mut out, &Progress::default())?;
    out.flush()
}

/// Writes `map` in the strict format, with `comment` and the markers below the header.
pub fn write(map: &Map, comment: Option<&str>, out: &mut dyn Write, progress: &Progress) -> io::Result<()> {
    let mut batch = format!("{} {}\n", map.rows(), map.columns());
    for line in comment.unwrap_or_default().lines() {
        batch.extend(["# ", &text::printable(line), "\n"]);
    }
    for line in marker_lines(map.markers()) {
        batch.extend([&line, "\n"]);
    }
    for row in 0..map.rows() {
        for &tile in map.row(row) {
            spell(map.rules(), tile, " ", &mut batch);
            batch.push('\n');
        }
        if batch.len() >= BATCH {
            progress.report(row, map.rows()).map_err(io::Error::other)?;
            out.write_all(batch.as_bytes())?;
            batch.clear();
        }
    }
    out.write_all(batch.as_bytes())
}

/// Adds the codes of `tile` to `text`.
pub fn spell(rules: &Rules, tile: Tile, separator: &str, text: &mut String) {
    text.push_str(rules.terrain_of(tile).code());
    for resource in rules.resources_of(tile) {
        text.push_str(separator);
        text.push_str(resource.code());
    }
}
