use std::io::{self, Write};

use super::findings::Findings;
use super::kept_tiles::KeptTiles;
use super::line::{self, Line};
use super::marker_changes::{MarkerChanges, Replacement};
use super::marker_reader::MarkerReader;
use super::markers::MarkerKind;
use super::writing::{BATCH, spell};
use crate::base::{Progress, encoding};
use crate::grid::{Position, Size};
use crate::world::{Map, Translation};

/// The role of a line in the original file.
pub enum Part {
    /// A title, comment or blank line above the header.
    Opening,
    Header,
    /// A comment or blank line above the tile at this position, which is below the map after the last.
    Between(Position),
    Tile(Position),
    Marker(MarkerKind),
}

/// Copies a file line by line, rewriting the lines of changed tiles and adding those of new ones.
pub struct Patcher<'a> {
    original: &'a Map,
    map: &'a Map,
    /// The size that the file will be read with, which a turn changes after the patching.
    pub final_size: Size,
    translation: Translation,
    /// Whether a line may have a word that only the original's rules can read.
    checks_words: bool,
    kept: KeptTiles,
    markers: MarkerChanges,
    /// The file's byte order mark, if it has one.
    mark: &'a [u8],
    /// The header's, for the lines that are added.
    line_end: Vec<u8>,
    /// Whether the last line written has no line end.
    line_is_open: bool,
    tiles_written: usize,
    batch: Vec<u8>,
    out: &'a mut dyn Write,
    progress: &'a Progress,
}

impl<'a> Patcher<'a> {
    /// A patcher that turns `file`, which holds `original`, into one that holds `map`.
    pub fn new(
        file: &'a [u8],
        original: &'a Map,
        map: &'a Map,
        kept: KeptTiles,
        out: &'a mut dyn Write,
        progress: &'a Progress,
    ) -> Self {
        Self {
            original,
            map,
            final_size: map.size(),
            translation: Translation::between(original.rules(), map.rules()),
            checks_words: original.rules().has_earlier_codes() && original.rules() != map.rules(),
            kept,
            markers: MarkerChanges::between(original.markers(), map.markers()),
            mark: encoding::mark(file),
            line_end: Vec::new(),
            line_is_open: false,
            tiles_written: 0,
            batch: Vec::new(),
            out,
            progress,
        }
    }

    /// Takes the file's next line.
    pub fn take(&mut self, line: Line<'_>, part: Part) -> io::Result<()> {
        match part {
            Part::Opening => self.remark(line),
            Part::Header => {
                self.header(line)?;
                for text in std::mem::take(&mut self.markers.below_header) {
                    self.add_line(&text);
                }
                Ok(())
            }
            Part::Marker(kind) => self.marker(line, kind),
            Part::Between(next_tile) => {
                self.add_tiles_until(self.kept.tiles_above(next_tile, self.map.size()))?;
                self.remark(line)
            }
            Part::Tile(original) => self.tile(line, original),
        }
    }

    /// Writes what is left.
    pub fn finish(mut self) -> io::Result<()> {
        self.add_tiles_until(self.map.size().cells())?;
        self.flush()
    }

    /// Copies a line that is neither a tile nor a marker, unless it would now say something untrue.
    fn remark(&mut self, line: Line<'_>) -> io::Result<()> {
        if records_command(line) {
            return Ok(());
        }
        // A faulty marker, such as a start off the map, was taken for a comment and must stay one.
        let may_come_alive =
            self.final_size != self.original.size() || self.map.markers() != self.original.markers();
        if may_come_alive && MarkerReader::new(self.final_size).take(line, &mut Findings::default()).is_some()
        {
            self.batch.extend_from_slice(b"# ");
        }
        self.copy(line)
    }

    fn header(&mut self, line: Line<'_>) -> io::Result<()> {
        self.line_end = line.end().to_vec();
        let size = self.map.size();
        if size == self.original.size() {
            return self.copy(line);
        }
        self.reword(line, |separator, text| *text += &format!("{}{separator}{}", size.rows, size.columns))
    }

    fn tile(&mut self, line: Line<'_>, original: Position) -> io::Result<()> {
        let Some(position) = self.kept.position(original) else { return Ok(()) };
        self.add_tiles_until(self.map.size().index(position))?;
        self.tiles_written += 1;
        let (rules, tile) = (self.map.rules(), self.map[position]);
        let still_reads = || {
            let content = line.decoded().to_lowercase();
            let mut words = line::words(&content).map(|word| word.text);
            words.next().and_then(|terrain| rules.tile(terrain, words)) == Some(tile)
        };
        if self.translation.tile(self.original[original]) == Some(tile)
            && (!self.checks_words || still_reads())
        {
            return self.copy(line);
        }
        self.reword(line, |separator, text| spell(rules, tile, separator, text))
    }

    fn marker(&mut self, line: Line<'_>, kind: MarkerKind) -> io::Result<()> {
        if self.line_end.is_empty() {
            // The marker stands above the header.
            self.line_end = line.end().to_vec();
        }
        for replacement in self.markers.next(kind) {
            match replacement {
                Replacement::Original => self.copy(line)?,
                Replacement::New(text) => self.add_line(&text),
            }
        }
        Ok(())
    }

    fn add_line(&mut self, text: &str) {
        if std::mem::take(&mut self.line_is_open) {
            self.batch.extend_from_slice(&self.line_end);
        }
        self.batch.extend_from_slice(text.as_bytes());
        self.batch.extend_from_slice(&self.line_end);
    }

    /// Writes new lines until there are `count` tiles.
    fn add_tiles_until(&mut self, count: usize) -> io::Result<()> {
        let mut text = String::new();
        while self.tiles_written < count {
            text.clear();
            spell(self.map.rules(), self.map[self.map.size().position(self.tiles_written)], " ", &mut text);
            self.add_line(&text);
            self.tiles_written += 1;
            self.flush_if_full()?;
        }
        Ok(())
    }

    /// Writes `line` with other words, which `words` spells with the line's own separator.
    fn reword(&mut self, line: Line<'_>, words: impl FnOnce(&str, &mut String)) -> io::Result<()> {
        let content = line.decoded();
        let old = Vec::from_iter(line::words(&content));
        let separator =
            if let [first, second, ..] = old[..] { &content[first.end()..second.offset] } else { " " };
        let mut text = content[..old.first().map_or(0, |word| word.offset)].to_owned();
        words(separator, &mut text);
        text += &content[old.last().map_or(0, |word| word.end())..];
        self.batch.extend_from_slice(text.as_bytes());
        self.end_line(line, line.content().len())
    }

    fn copy(&mut self, line: Line<'_>) -> io::Result<()> {
        self.end_line(line, 0)
    }

    /// Writes `line` from byte `from` on.
    fn end_line(&mut self, line: Line<'_>, from: usize) -> io::Result<()> {
        self.batch.extend_from_slice(&line.bytes[from..]);
        self.line_is_open = line.end().is_empty();
        self.flush_if_full()
    }

    fn flush_if_full(&mut self) -> io::Result<()> {
        if self.batch.len() < BATCH { Ok(()) } else { self.flush() }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.progress.report(self.tiles_written, self.map.size().cells()).map_err(io::Error::other)?;
        self.out.write_all(&encoding::restore(&self.batch, self.mark))?;
        self.batch.clear();
        Ok(())
    }
}

/// Whether `line` is the command that generated the file, which does not make a changed map.
fn records_command(line: Line<'_>) -> bool {
    let rest = line.comment().strip_prefix(b"# map4x generate ");
    rest.is_some_and(|rest| memchr::memmem::find(rest, b" world.map4x --style ").is_some())
}
