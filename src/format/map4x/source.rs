use std::io::{self, Read, Write};
use std::sync::{Arc, OnceLock};

use super::findings::Findings;
use super::header;
use super::line::Line;
use super::line_reader::LineReader;
use super::markers::MarkerReader;
use super::patcher::{Part, Patcher};
use super::placement::Placement;
use super::{Reading, read_map};
use crate::base::{Progress, Report, encoding};
use crate::grid::{Area, Position};
use crate::world::{Map, Rules};

/// A file as its author wrote it, into which a changed map is written back. Cloning is cheap.
#[derive(Clone)]
pub struct Source {
    file: Arc<File>,
    placement: Placement,
}

struct File {
    bytes: Vec<u8>,
    map: Map,
    /// The tiles whose lines have a comment, by their place in reading order.
    commented: OnceLock<Vec<u32>>,
}

impl Source {
    /// Reads a map as [`read_map`] does, and keeps the bytes.
    pub fn read(source: impl Read, candidates: &[Arc<Rules>]) -> Result<(Reading, Self), Report> {
        let mut recorder = Recorder { source, bytes: Vec::new() };
        let reading = read_map(&mut recorder, candidates)?;
        recorder.bytes.shrink_to_fit();
        let file = File { bytes: recorder.bytes, map: reading.map.clone(), commented: OnceLock::new() };
        let placement = Placement::whole(file.map.size());
        Ok((reading, Self { file: Arc::new(file), placement }))
    }

    /// The source of the map once only `area` is kept, with its corner moved to `corner`.
    pub fn moved(&self, area: Area, corner: Position) -> Self {
        Self { placement: self.placement.moved(area, corner), ..self.clone() }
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
        let commented = self.file.commented.get_or_init(|| self.file.find_commented());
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

    fn find_commented(&self) -> Vec<u32> {
        let mut commented = Vec::new();
        let walked = self.walk(|line, part| {
            if let (Part::Tile(position), [_, ..]) = (part, line.comment()) {
                commented.push(self.map.size().index(position) as u32);
            }
            Ok(())
        });
        debug_assert!(walked.is_ok(), "these bytes were read once already");
        commented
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
