//! Putting a file's lines in the order of its turned, shifted or redrawn map, so that comments go with their tiles.

use std::collections::BTreeMap;

use super::header;
use super::line::Line;
use super::line_reader::LineReader;
use super::markers::MarkerKind;
use crate::base::{Progress, Report, encoding};
use crate::grid::{Position, Size};

/// Where the tiles of a map go.
pub struct Rearrangement<'a> {
    /// That of the new map.
    pub size: Size,
    /// Whether the tiles of a row stay in one row.
    pub keeps_rows: bool,
    /// A tile's new place, unless it is cut off. Several may go to one.
    pub destination: &'a dyn Fn(Position) -> Option<Position>,
}

impl Rearrangement<'_> {
    /// The text of `file`, which holds a map of `old_size`, afterwards. A tile that is new gets any line.
    ///
    /// A tile takes along the comments and blank lines above it, or leaves them to the next if it is cut off.
    /// Those above a row stay above it while it stays a row, and those above the first tile or below the last
    /// stay where they are.
    pub(super) fn text(&self, file: &[u8], old_size: Size, progress: &Progress) -> Result<Vec<u8>, Report> {
        let mut pieces = Pieces { lines: vec![(0, 0); self.size.cells()], ..Pieces::default() };
        let (mut lines, mut tiles) = (LineReader::new(file)?, 0);
        while let Some(line) = lines.next_line()? {
            if pieces.line_end.is_none() {
                pieces.take_opening(line, self.size);
            } else if !line.is_blank() {
                progress.report(tiles, old_size.cells())?;
                pieces.take_tile(line, old_size.position(tiles), self);
                tiles += 1;
            } else if tiles == 0 || MarkerKind::of(line).is_some() {
                let closed = pieces.closed(line.bytes);
                pieces.head.extend(closed);
            } else {
                pieces.waiting.extend(line.bytes);
            }
        }
        let mark = encoding::mark(file);
        Ok([mark, &encoding::restore(&pieces.joined(), mark)].concat())
    }
}

/// A file cut into what stays at the top, and what goes to each new tile.
#[derive(Default)]
struct Pieces {
    /// All above the first tile, and every marker, so that the starts keep their order.
    head: Vec<u8>,
    /// The lines of the tiles, in their old order.
    body: Vec<u8>,
    /// For each new tile, where in `body` its line starts and ends. A tile that is new has an empty one.
    lines: Vec<(usize, usize)>,
    /// What stands above the line of a new tile, by its place in reading order.
    notes: BTreeMap<usize, Vec<u8>>,
    /// Comments and blank lines that have no tile yet.
    waiting: Vec<u8>,
    /// Whether those stood above a row.
    is_above_row: bool,
    /// A line without a comment, for the tiles that are new.
    any_tile: Vec<u8>,
    /// The header's, for a last line that has none.
    line_end: Option<Vec<u8>>,
}

impl Pieces {
    /// Takes a line up to the header, which is given the numbers of `size`.
    fn take_opening(&mut self, line: Line<'_>, size: Size) {
        if header::two_numbers(&line.decoded()).is_none() {
            return self.head.extend(line.bytes);
        }
        self.line_end = Some(line.end().to_vec());
        let mut numbers = [size.rows, size.columns].into_iter();
        for run in line.content().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
            match run[0].is_ascii_digit().then(|| numbers.next()).flatten() {
                Some(number) => self.head.extend(number.to_string().bytes()),
                None => self.head.extend(run),
            }
        }
        self.head.extend(&line.bytes[line.content().len()..]);
    }

    fn take_tile(&mut self, line: Line<'_>, old: Position, to: &Rearrangement<'_>) {
        if self.any_tile.is_empty() {
            self.any_tile = self.closed(line.content().trim_ascii());
        }
        self.is_above_row |= to.keeps_rows && old.column == 0;
        let Some(new) = (to.destination)(old) else { return };
        let index = to.size.index(new);
        if self.lines[index] == (0, 0) {
            let start = self.body.len();
            self.body.extend(line.bytes);
            self.body.extend(self.line_end.iter().flatten().filter(|_| line.end().is_empty()));
            self.lines[index] = (start, self.body.len());
        } else if let [b'#', comment @ ..] = line.comment() {
            // With a space, so that on a line of its own it is never taken for a marker.
            let own_line = self.closed(&[b"# ", comment.trim_ascii_start()].concat());
            self.waiting.extend(own_line);
        }
        let above = if std::mem::take(&mut self.is_above_row) { index - new.column } else { index };
        if !self.waiting.is_empty() {
            self.notes.entry(above).or_default().append(&mut self.waiting);
        }
    }

    /// `line` with a line end.
    fn closed(&self, line: &[u8]) -> Vec<u8> {
        let is_open = !matches!(line.last(), Some(b'\n' | b'\r'));
        [line, self.line_end.as_deref().filter(|_| is_open).unwrap_or_default()].concat()
    }

    fn joined(self) -> Vec<u8> {
        let (mut text, mut notes) = (self.head, self.notes.into_iter().peekable());
        text.reserve(self.body.len());
        for (index, (start, end)) in self.lines.into_iter().enumerate() {
            text.extend(notes.next_if(|&(above, _)| above == index).into_iter().flat_map(|(_, note)| note));
            text.extend(if start == end { &self.any_tile } else { &self.body[start..end] });
        }
        text.extend(self.waiting);
        text
    }
}
