//! Putting a file's lines in the order of its turned or flipped map, so that comments go with their tiles.

use std::ops::Range;

use super::header;
use super::line::Line;
use super::line_reader::LineReader;
use super::markers::MarkerKind;
use crate::base::{Progress, Report, encoding};
use crate::grid::{Position, Size, Transform};

/// The text of `file`, which holds a map of `size`, once that is turned or flipped.
///
/// A tile takes along the comments and blank lines above it. Those above a row stay above it while it stays
/// a row, and those above the first tile or below the last stay where they are.
pub fn turned(file: &[u8], size: Size, transform: Transform, progress: &Progress) -> Result<Vec<u8>, Report> {
    let Pieces { head: mut text, body, tile_ends, row_lines, .. } =
        Pieces::of(file, size, transform, progress)?;
    let (new_size, back) = (transform.size(size), transform.inverse());
    let piece = |index: usize| tile_ends[index]..tile_ends[index + 1];
    text.reserve(body.len());
    for row in 0..new_size.rows {
        progress.report(row, new_size.rows)?;
        for column in 0..new_size.columns {
            let old = back.position(new_size, Position::new(row, column));
            let Range { mut start, end } = piece(size.index(old));
            if !transform.is_quarter_turn() {
                if column == 0 {
                    text.extend(&body[piece(old.row * size.columns).start..row_lines[old.row]]);
                }
                if old.column == 0 {
                    start = row_lines[old.row];
                }
            }
            text.extend(&body[start..end]);
        }
    }
    text.extend(&body[tile_ends[size.cells()]..]);
    let mark = encoding::mark(file);
    Ok([mark, &encoding::restore(&text, mark)].concat())
}

/// A file cut into what stays at the top, and what each tile takes along.
#[derive(Default)]
struct Pieces {
    /// All above the first tile, and every marker, so that the starts keep their order.
    head: Vec<u8>,
    body: Vec<u8>,
    /// Where in `body` each tile's piece starts, and then where the last ends.
    tile_ends: Vec<usize>,
    /// Where in `body` the line of each row's first tile starts.
    row_lines: Vec<usize>,
    /// The header's, for a last line that has none.
    line_end: Option<Vec<u8>>,
}

impl Pieces {
    fn of(file: &[u8], size: Size, transform: Transform, progress: &Progress) -> Result<Self, Report> {
        let mut pieces = Self { tile_ends: vec![0], ..Self::default() };
        let mut lines = LineReader::new(file)?;
        while let Some(line) = lines.next_line()? {
            let tiles = pieces.tile_ends.len() - 1;
            let Some(line_end) = &pieces.line_end else {
                pieces.take_opening(line, transform);
                continue;
            };
            let missing_end = if line.end().is_empty() { line_end.as_slice() } else { &[] };
            if !line.is_blank() {
                if tiles.is_multiple_of(size.columns) {
                    progress.report(tiles, size.cells())?;
                    pieces.row_lines.push(pieces.body.len());
                }
                pieces.body.extend(line.bytes.iter().chain(missing_end));
                pieces.tile_ends.push(pieces.body.len());
            } else if tiles == 0 || MarkerKind::of(line).is_some() {
                pieces.head.extend(line.bytes.iter().chain(missing_end));
            } else {
                pieces.body.extend(line.bytes);
            }
        }
        Ok(pieces)
    }

    /// Takes a line up to the header, whose numbers a quarter turn swaps.
    fn take_opening(&mut self, line: Line<'_>, transform: Transform) {
        let start = self.head.len();
        self.head.extend(line.bytes);
        if header::two_numbers(&line.decoded()).is_none() {
            return;
        }
        self.line_end = Some(line.end().to_vec());
        if transform.is_quarter_turn() {
            let mut runs =
                Vec::from_iter(line.content().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()));
            let rows = usize::from(!runs[0][0].is_ascii_digit());
            runs.swap(rows, rows + 2);
            self.head[start..][..line.content().len()].copy_from_slice(&runs.concat());
        }
    }
}
