//! The tiles of a table as they are read, and the map that they make.

use std::collections::BTreeSet;
use std::sync::Arc;

use csv::StringRecord;

use super::heading;
use super::kinds::Kinds;
use crate::base::text::{self, counted};
use crate::base::{Problem, Progress, Report, Severity};
use crate::grid::{Position, Size};
use crate::world::{Map, Rules};

/// How many problems are listed. The rest are counted.
pub const MOST_LISTED: usize = 20;

/// One tile of the table. A side of a map fits in 16 bits.
struct Entry {
    row: u16,
    column: u16,
    kind: u32,
    /// Where its line starts in the text.
    offset: usize,
}

impl Entry {
    fn position(&self) -> Position {
        Position::new(self.row.into(), self.column.into())
    }
}

/// A table that is being read.
pub struct Table<'a> {
    pub text: &'a str,
    pub candidates: &'a [Arc<Rules>],
    pub kinds: Kinds,
    entries: Vec<Entry>,
    errors: Report,
    warnings: Report,
}

impl<'a> Table<'a> {
    /// No tiles yet.
    pub fn new(text: &'a str, candidates: &'a [Arc<Rules>]) -> Self {
        let (kinds, entries, errors, warnings) = Default::default();
        Self { text, candidates, kinds, entries, errors, warnings }
    }

    /// Has `read` take each line from `start` on, with where it starts, and notes what it refuses.
    pub fn each_line(
        &mut self,
        start: usize,
        separator: u8,
        progress: &Progress,
        mut read: impl FnMut(&mut Self, &StringRecord, usize) -> Result<(), String>,
    ) -> Result<(), Report> {
        let text = self.text;
        let (mut rows, mut record) = (heading::rows(&text[start..], separator), StringRecord::new());
        while rows.read_record(&mut record).map_err(Problem::error)? {
            let offset = start + record.position().map_or(0, |position| position.byte() as usize);
            progress.report(offset, text.len())?;
            if let Err(fault) = read(self, &record, offset) {
                self.note(Problem::error(fault), offset);
            }
        }
        Ok(())
    }

    /// Adds a tile, whose `cells` are as [`Kinds::number`] takes them.
    pub fn add<'c>(
        &mut self,
        row: u16,
        column: u16,
        cells: impl IntoIterator<Item = &'c str>,
        offset: usize,
    ) {
        let kind = self.kinds.number(cells, offset) as u32;
        self.entries.push(Entry { row, column, kind, offset });
    }

    /// Notes `problem` on the line at `offset`.
    pub fn note(&mut self, problem: Problem, offset: usize) {
        let report =
            if problem.severity() == Severity::Error { &mut self.errors } else { &mut self.warnings };
        list(report, problem, self.text, offset);
    }

    /// The map and the warnings, if nothing was refused and each tile is there once.
    pub fn into_map(mut self) -> Result<(Map, Report), Report> {
        let best = self.kinds.best_rules(self.candidates);
        let (rules, lacking) = best.ok_or_else(|| Problem::error("there is no rule set to read it with"))?;
        for (fault, offset) in lacking {
            self.note(Problem::error(fault), offset);
        }
        let Some(tiles) = self.kinds.tiles(rules).filter(|_| self.errors.is_empty()) else {
            return Err(self.errors);
        };
        let size = self.arrange()?;
        for (remark, offset) in self.kinds.misfits(rules) {
            list(&mut self.warnings, Problem::warning(remark), self.text, offset);
        }
        let map =
            Map::from_fn(Arc::clone(rules), size, |at| tiles[self.entries[size.index(at)].kind as usize]);
        Ok((map, self.warnings))
    }

    /// Puts the entries in reading order, and gives the size of the map if each tile has exactly one.
    fn arrange(&mut self) -> Result<Size, Report> {
        self.entries.sort_by_key(|entry| (entry.row, entry.column));
        let widest = self.entries.iter().max_by_key(|entry| entry.column);
        let Some((last, widest)) = self.entries.last().zip(widest) else {
            return Err(Problem::error("there are no tiles below the heading").into());
        };
        let size = Size::new(usize::from(last.row) + 1, usize::from(widest.column) + 1);
        let mut errors = Report::default();
        for [first, again] in self.entries.array_windows().filter(|[a, b]| a.position() == b.position()) {
            let problem = Problem::error(format!("{} is in the table already", first.position()));
            list(&mut errors, problem, self.text, again.offset);
        }
        if errors.is_empty() && self.entries.len() < size.cells() {
            errors.push(self.gap(size, [last, widest]));
        }
        errors.or(())?;
        Ok(Map::check_size(size).map_err(Problem::error)?)
    }

    /// Says that tiles are missing. A mistyped number may be why, so it names the rows that set the `size`.
    fn gap(&self, size: Size, outermost: [&Entry; 2]) -> Problem {
        let found = self.entries.len();
        let first =
            self.entries.iter().zip(0..).position(|(entry, index)| size.index(entry.position()) != index);
        let [lowest, widest] =
            outermost.map(|entry| heading::placed(Problem::error(""), self.text, entry.offset).line());
        let lines = BTreeSet::from_iter(lowest.into_iter().chain(widest));
        let lines = text::listed(lines.iter().map(|line| format!("line {line}")), "and");
        Problem::error(format!(
            "the table lacks {} of a map of {size}, first {}; the size follows from {lines}",
            counted(size.cells() - found, "tile"),
            size.position(first.unwrap_or(found)),
        ))
    }
}

/// Adds `problem` on the row at `offset`, or only counts it if `report` is full.
fn list(report: &mut Report, problem: Problem, text: &str, offset: usize) {
    if report.problems().len() < MOST_LISTED {
        report.push(heading::placed(problem, text, offset));
    } else {
        report.omit(1);
    }
}
