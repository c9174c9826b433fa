use std::io::{self, Read, Write};
use std::sync::{Arc, OnceLock};

use super::findings::Findings;
use super::header;
use super::kept_tiles::KeptTiles;
use super::line::Line;
use super::line_reader::LineReader;
use super::marker_reader::MarkerReader;
use super::patcher::{Part, Patcher};
use super::reading::read_with_words;
use super::vocabulary::Vocabulary;
use super::{Reading, Rearrangement};
use crate::base::{Problem, Progress, Report, encoding};
use crate::grid::{Area, Position, Size};
use crate::world::{Map, Markers, Rules};

/// A file as its author wrote it, into which a changed map is written back. Cloning is cheap.
#[derive(Clone)]
pub struct Source {
    file: Arc<File>,
    kept: KeptTiles,
}

struct File {
    bytes: Vec<u8>,
    map: Map,
    words: Vocabulary,
    notes: OnceLock<Notes>,
}

/// What the author wrote among the tiles.
#[derive(Default)]
struct Notes {
    /// The tiles whose lines have a comment, by their place in reading order.
    commented: Vec<u32>,
    /// Whether a comment or blank line stands between two tiles.
    has_lines_between: bool,
}

impl Source {
    /// Reads a map as [`read_map`](super::read_map) does, and keeps the bytes.
    pub fn read(source: impl Read, candidates: &[Arc<Rules>]) -> Result<(Reading, Self), Report> {
        let mut recorder = Recorder { source, bytes: Vec::new() };
        let (reading, words) = read_with_words(&mut recorder, candidates)?;
        recorder.bytes.shrink_to_fit();
        let file = File { bytes: recorder.bytes, map: reading.map.clone(), words, notes: OnceLock::new() };
        let kept = KeptTiles::whole(file.map.size());
        Ok((reading, Self { file: Arc::new(file), kept }))
    }

    /// The source of the map once only `area` is kept, with its corner moved to `corner`.
    pub fn moved(&self, area: Area, corner: Position) -> Self {
        Self { kept: self.kept.moved(area, corner), ..self.clone() }
    }

    /// Whether the file has comments or blank lines among its tiles, which a turn has to take along.
    pub fn has_notes_on_tiles(&self) -> bool {
        let notes = self.file.notes();
        notes.has_lines_between || !notes.commented.is_empty()
    }

    /// The source of `map` once its tiles are rearranged, and it then has `markers`.
    pub fn rearranged(
        &self,
        map: &Map,
        markers: &Arc<Markers>,
        rearrangement: &Rearrangement<'_>,
        progress: &Progress,
    ) -> Result<Self, Report> {
        let mut file = Vec::new();
        let moved = map.clone().with_markers(Arc::clone(markers));
        self.patch(&moved, rearrangement.size, &mut file, progress).map_err(Problem::error)?;
        file = rearrangement.text(&file, map.size(), progress)?;
        Ok(Self::read(file.as_slice(), std::slice::from_ref(map.rules()))?.1)
    }

    /// Whether the file has a word that `rules` have renamed.
    pub fn has_earlier_codes(&self, rules: &Rules) -> bool {
        self.file.words.outdated(rules).next().is_some()
    }

    /// The source of `map` once every earlier code in it is replaced by the present one.
    pub fn with_present_codes(&self, map: &Map, progress: &Progress) -> Result<Self, Report> {
        let strict =
            map.with_rules(&Arc::new(map.rules().without_earlier_codes())).map_err(Problem::error)?;
        let mut file = Vec::new();
        self.write(&strict, &mut file, progress).map_err(Problem::error)?;
        Ok(Self::read(file.as_slice(), std::slice::from_ref(map.rules()))?.1)
    }

    /// The file's bytes, and the rules that they were read under.
    pub fn original(&self) -> (&[u8], &Arc<Rules>) {
        (&self.file.bytes, self.file.map.rules())
    }

    /// What to give [`Self::moved`] to place the file, newly read, as it is placed now.
    pub fn kept_tiles(&self) -> (Area, Position) {
        self.kept.parts()
    }

    /// How many comments are on the lines of tiles that are on the map and pass.
    pub fn comments_on(&self, passes: impl Fn(Position) -> bool) -> usize {
        let size = self.file.map.size();
        let commented = &self.file.notes().commented;
        let on_map = commented.iter().filter_map(|&index| self.kept.position(size.position(index as usize)));
        on_map.filter(|&position| passes(position)).count()
    }

    /// Writes `map`, changing only the lines that have to change.
    pub fn write(&self, map: &Map, out: &mut dyn Write, progress: &Progress) -> io::Result<()> {
        let File { bytes, map: original, .. } = &*self.file;
        if self.kept == KeptTiles::whole(original.size()) && map == original {
            return out.write_all(bytes);
        }
        self.patch(map, map.size(), out, progress)
    }

    fn patch(&self, map: &Map, final_size: Size, out: &mut dyn Write, progress: &Progress) -> io::Result<()> {
        let File { bytes, map: original, .. } = &*self.file;
        out.write_all(encoding::mark(bytes))?;
        let mut patcher = Patcher::new(bytes, original, map, self.kept, out, progress);
        patcher.final_size = final_size;
        self.file.walk(|line, part| patcher.take(line, part))?;
        patcher.finish()
    }
}

impl File {
    /// Shows each line to `visit`.
    fn walk(&self, mut visit: impl FnMut(Line<'_>, Part) -> io::Result<()>) -> io::Result<()> {
        let unreadable = |problem| io::Error::other(Report::from(problem));
        let mut lines = LineReader::new(self.bytes.as_slice()).map_err(unreadable)?;
        let mut next_tile: Option<Position> = None;
        let (mut markers, mut known_warnings) = (MarkerReader::new(self.map.size()), Findings::default());
        while let Some(line) = lines.next_line().map_err(unreadable)? {
            if let Some(kind) = markers.take(line, &mut known_warnings) {
                visit(line, Part::Marker(kind))?;
                continue;
            }
            let part = match next_tile {
                None if header::two_numbers(&line.decoded()).is_none() => Part::Opening,
                None => {
                    next_tile = Some(Position::default());
                    Part::Header
                }
                Some(position) if line.is_blank() => Part::Between(position),
                Some(position) => {
                    let right = self.map.size().shift(position, (0, 1));
                    next_tile = right.or(Some(Position::new(position.row + 1, 0)));
                    Part::Tile(position)
                }
            };
            visit(line, part)?;
        }
        Ok(())
    }

    fn notes(&self) -> &Notes {
        self.notes.get_or_init(|| {
            let (size, mut notes) = (self.map.size(), Notes::default());
            let walked = self.walk(|line, part| {
                match part {
                    Part::Tile(position) if !line.comment().is_empty() => {
                        notes.commented.push(size.index(position) as u32);
                    }
                    Part::Between(next) if (1..size.cells()).contains(&size.index(next)) => {
                        notes.has_lines_between = true;
                    }
                    _ => {}
                }
                Ok(())
            });
            debug_assert!(walked.is_ok(), "these bytes were read once already");
            notes
        })
    }
}

/// Keeps what passes through it, so that a file that is refused early is never held whole.
struct Recorder<R> {
    source: R,
    bytes: Vec<u8>,
}

impl<R: Read> Read for Recorder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        self.bytes.try_reserve(length)?;
        self.bytes.extend_from_slice(&buffer[..length]);
        Ok(length)
    }
}
