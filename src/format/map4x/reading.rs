use std::io::Read;
use std::sync::Arc;

use super::candidates::Candidates;
use super::findings::Findings;
use super::header::Opening;
use super::line::{self, HeldLine};
use super::line_reader::LineReader;
use super::row_builder::RowBuilder;
use super::tile_reader::{Contents, TileReader};
use super::vocabulary::Vocabulary;
use crate::base::{Problem, Report};
use crate::grid::Size;
use crate::world::{Map, Rules, Section};

/// A map that was read, and what was odd about its file.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) map: Map,
    pub(crate) warnings: Report,
}

impl Reading {
    /// The map.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The map, to keep.
    pub fn into_map(self) -> Map {
        self.map
    }

    /// Problems that did not stop the reading, such as a resource named twice on a tile.
    pub fn warnings(&self) -> &Report {
        &self.warnings
    }
}

/// Reads a `.map4x` file under the first of `candidates` that has all its codes.
///
/// If the file names one of them in a `#@rules` comment, that one comes first.
///
/// It makes one pass, does its own buffering, and uses every core for a large file. [`Rules::built_in`] gives the usual candidates.
///
/// # Errors
/// If no set has all the codes, each word gets one error, from the set that the file names or that lacks the fewest.
/// The report lists the first 20 problems, each with its line and column, and counts the rest. A
/// failure of `source` is reported in the same way.
pub fn read_map(source: impl Read, candidates: &[Arc<Rules>]) -> Result<Reading, Report> {
    read_with_words(source, candidates).map(|(reading, _)| reading)
}

/// As [`read_map`], with the words that the file's tiles use.
pub(super) fn read_with_words(
    source: impl Read,
    sets: &[Arc<Rules>],
) -> Result<(Reading, Vocabulary), Report> {
    let (Contents { rules, rows, markers, .. }, warnings, words) = read(source, sets, Keep::Tiles)?;
    Ok((Reading { map: Map::from_rows(rules, rows.into_rows()).with_markers(markers), warnings }, words))
}

/// A file with nothing wrong but codes that no rule set has.
pub struct UnknownCodes {
    /// The set that it was most likely written for.
    pub meant: Arc<Rules>,
    /// Rules that it can be read with, to be moved to those.
    pub stand_in: Arc<Rules>,
}

impl UnknownCodes {
    /// Reads `source` to find out whether it is such a file.
    pub fn of(source: impl Read, candidates: &[Arc<Rules>]) -> Option<Self> {
        let mut findings = Findings::default();
        scan(source, candidates, Keep::Nothing, &mut findings).ok()??;
        let (meant, words) = findings.words.take().filter(|_| !findings.has_habits())?;
        words.lacking(&meant).next()?;
        Some(Self { stand_in: words.as_rules()?, meant })
    }
}

/// What is known of a good file without its tiles.
pub struct Summary {
    pub size: Size,
    pub rules: Arc<Rules>,
    pub warnings: Report,
}

/// Finds the same problems as [`read_map`], in memory that does not grow with the map.
pub fn check_map(source: impl Read, candidates: &[Arc<Rules>]) -> Result<Summary, Report> {
    let (Contents { size, rules, .. }, warnings, _) = read(source, candidates, Keep::Nothing)?;
    Ok(Summary { size, rules, warnings })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Keep {
    Tiles,
    Nothing,
}

/// What a good file holds, its warnings and its words.
fn read(
    source: impl Read,
    sets: &[Arc<Rules>],
    keep: Keep,
) -> Result<(Contents, Report, Vocabulary), Report> {
    let mut findings = Findings::default();
    let contents = scan(source, sets, keep, &mut findings).map_err(|problem| findings.chief_error(problem));
    let (words, report) = (findings.words.take().map(|(_, words)| words), findings.into_report());
    match contents {
        Ok(Some(contents)) if !report.has_errors() => Ok((contents, report, words.unwrap_or_default())),
        _ => Err(report),
    }
}

/// Fails with the problem that leaves no map at all, and adds the others to `findings`.
fn scan(
    source: impl Read,
    sets: &[Arc<Rules>],
    keep: Keep,
    findings: &mut Findings,
) -> Result<Option<Contents>, Problem> {
    let candidates = Candidates::new(sets).ok_or_else(|| Problem::error("no rule set was given"))?;
    let mut lines = LineReader::new(source)?;
    let opening = Opening::read(&mut lines)?;
    let Some(header) = opening.header else {
        if let Some(problem) = opening.other_comment() {
            return Err(problem);
        }
        let first_tile = opening.others.iter().position(|held| starts_with_terrain(held, &candidates));
        if let Some(first_tile) = first_tile {
            check_tiles(&opening.others[first_tile..], lines, candidates, findings)?;
        }
        return Err(opening.lack_of_header());
    };
    for title in &opening.others {
        let message =
            format!("{} is taken for a title; a # before it would make it a comment", title.quoted());
        findings.warning(|| title.place(Problem::warning(message)));
    }
    match header.size {
        Ok(size) => {
            let rows = RowBuilder::new(if keep == Keep::Tiles { size } else { Size::default() });
            let mut tiles = TileReader::new(size, rows, candidates, findings);
            opening.markers.iter().for_each(|held| tiles.take(held.line()));
            tiles.read(&mut lines)?;
            tiles.finish(&header.line)
        }
        Err(fault) => check_tiles(&[], lines, candidates, findings).and(Err(fault)),
    }
}

/// Looks for problems in the tiles of a file that has no usable size, so that one pass finds them all.
fn check_tiles(
    held: &[HeldLine],
    mut lines: LineReader<impl Read>,
    candidates: Candidates<'_>,
    findings: &mut Findings,
) -> Result<(), Problem> {
    let mut tiles = TileReader::new(Size::default(), RowBuilder::new(Size::default()), candidates, findings);
    held.iter().for_each(|held| tiles.take(held.line()));
    tiles.read(&mut lines)
}

fn starts_with_terrain(held: &HeldLine, candidates: &Candidates<'_>) -> bool {
    let content = held.line().decoded().to_lowercase();
    line::words(&content).next().is_some_and(|word| candidates.know(Section::Terrains, word.text))
}
