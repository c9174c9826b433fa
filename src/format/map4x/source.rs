use std::io::{self, Read, Write};
use std::sync::{Arc, OnceLock};

use super::findings::Findings;
use super::header;
use super::line::Line;
use super::line_reader::LineReader;
use super::markers::MarkerReader;
use super::patcher::{Part, Patcher};
use super::placement::Placement;
use super::{Reading, read_map, turning};
use crate::base::{Problem, Progress, Report, encoding};
use crate::grid::{Area, Position, Transform};
use crate::world::{Map, Markers, Rules};

/// A file as its author wrote it, into which a changed map is written back. Cloning is cheap.
#[derive(Clone)]
pub struct Source {
    file: Arc<File>,
    placement: Placement,
}

struct File {
    bytes: Vec<u8>,
    map: Map,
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
    /// Reads a map as [`read_map`] does, and keeps the bytes.
    pub fn read(source: impl Read, candidates: &[Arc<Rules>]) -> Result<(Reading, Self), Report> {
        let mut recorder = Recorder { source, bytes: Vec::new() };
        let reading = read_map(&mut recorder, candidates)?;
        recorder.bytes.shrink_to_fit();
        let file = File { bytes: recorder.bytes, map: reading.map.clone(), notes: OnceLock::new() };
        let placement = Placement::whole(file.map.size());
        Ok((reading, Self { file: Arc::new(file), placement }))
    }

    /// The source of the map once only `area` is kept, with its corner moved to `corner`.
    pub fn moved(&self, area: Area, corner: Position) -> Self {
        Self { placement: self.placement.moved(area, corner), ..self.clone() }
    }

    /// Whether the file has comments or blank lines among its tiles, which a turn has to take along.
    pub fn has_notes_on_tiles(&self) -> bool {
        let notes = self.file.notes();
        notes.has_lines_between || !notes.commented.is_empty()
    }

    /// The source of `map` once that is turned or flipped, and then has `markers`.
    pub fn transformed(
        &self,
        map: &Map,
        markers: &Arc<Markers>,
        transform: Transform,
        progress: &Progress,
    ) -> Result<Self, Report> {
        let mut file = Vec::new();
        self.write(&map.clone().with_markers(Arc::clone(markers)), &mut file, progress)
            .map_err(Problem::error)?;
        file = turning::turned(&file, map.size(), transform, progress)?;
        Ok(Self::read(file.as_slice(), std::slice::from_ref(map.rules()))?.1)
    }

    /// The file's bytes, and the rules that they were read under.
    pub fn original(&self) -> (&[u8], &Arc<Rules>) {
        (&self.file.bytes, self.file.map.rules())
    }

    /// What to give [`Self::moved`] to place the file, newly read, as it is placed now.
    pub fn placement(&self) -> (Area, Position) {
        self.placement.parts()
    }

    /// How many comments are on the lines of tiles that are on the map but outside `area`.
    pub fn comments_outside(&self, area: Area) -> usize {
        let size = self.file.map.size();
        let commented = &self.file.notes().commented;
        let on_map =
            commented.iter().filter_map(|&index| self.placement.position(size.position(index as usize)));
        on_map.filter(|&position| !area.contains(position)).count()
    }

    /// Writes `map`, changing only the lines that have to change.
    pub fn write(&self, map: &Map, out: &mut dyn Write, progress: &Progress) -> io::Result<()> {
        let File { bytes, map: original, .. } = &*self.file;
        if self.placement == Placement::whole(original.size()) && map == original {
            return out.write_all(bytes);
        }
        out.write_all(encoding::mark(bytes))?;
        let mut patcher = Patcher::new(bytes, original, map, self.placement, out, progress);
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
