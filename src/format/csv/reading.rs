//! Reading a table back, also as a spreadsheet saves it.

use std::collections::BTreeSet;
use std::sync::Arc;

use csv::StringRecord;

use super::heading::{self, Heading, cleaned};
use super::kinds::Kinds;
use crate::base::text::{self, counted, grouped, quoted};
use crate::base::{Problem, Progress, Report, encoding};
use crate::format::Input;
use crate::grid::{Position, Size};
use crate::world::{Map, Rules};

/// How many problems are listed. The rest are counted.
const MOST_LISTED: usize = 20;

/// The rows that Excel and LibreOffice Calc keep of a longer table.
const SPREADSHEET_ROWS: usize = 1 << 20;

/// The entry of the table of formats.
pub fn import(input: Input<'_>) -> Result<(Map, Report), Report> {
    let text = encoding::decode(input.bytes);
    let heading = Heading::find(&text)?;
    let mut table = Table {
        text: &text,
        heading: &heading,
        candidates: input.candidates,
        entries: Vec::new(),
        kinds: Kinds::default(),
        errors: Report::default(),
        warnings: Report::default(),
    };
    table.read_rows(input.progress)?;
    table.into_map()
}

/// One row of the table. A side of a map fits in 16 bits.
struct Entry {
    row: u16,
    column: u16,
    kind: u32,
    /// Where the row starts in the text.
    offset: usize,
}

impl Entry {
    fn position(&self) -> Position {
        Position::new(self.row.into(), self.column.into())
    }
}

struct Table<'a> {
    text: &'a str,
    heading: &'a Heading,
    candidates: &'a [Arc<Rules>],
    entries: Vec<Entry>,
    kinds: Kinds,
    errors: Report,
    warnings: Report,
}

impl Table<'_> {
    fn read_rows(&mut self, progress: &Progress) -> Result<(), Report> {
        let start = self.heading.offset;
        let (mut rows, mut record) =
            (heading::rows(&self.text[start..], self.heading.separator), StringRecord::new());
        while rows.read_record(&mut record).map_err(Problem::error)? {
            let offset = start + record.position().map_or(0, |position| position.byte() as usize);
            progress.report(offset, self.text.len())?;
            if let Err(fault) = self.read_row(&record, offset) {
                list(&mut self.errors, Problem::error(fault), self.text, offset);
            }
        }
        Ok(())
    }

    fn read_row(&mut self, record: &StringRecord, offset: usize) -> Result<(), String> {
        let heading = self.heading;
        let cell = |place: usize| cleaned(record.get(place).unwrap_or_default());
        let (terrain, resources) = (cell(heading.terrain), heading.resources.map_or("", cell));
        let row = match side(cell(heading.row), "row") {
            Ok(row) => row,
            Err(_) if record.iter().all(|cell| cleaned(cell).is_empty()) => return Ok(()),
            // The heading, which stands again wherever tables were joined.
            Err(_) if cell(heading.row).to_lowercase() == heading.names[heading.row] => return Ok(()),
            Err(_) if terrain.is_empty() => {
                let warning = Problem::warning("this line has no row number and no terrain, and is left out");
                list(&mut self.warnings, warning, self.text, offset);
                return Ok(());
            }
            Err(fault) => return Err(fault),
        };
        let column = side(cell(heading.column), "column")?;
        if terrain.is_empty() {
            return Err("this tile has no terrain".to_owned());
        }
        self.check_spill(record)?;
        let kind = self.kinds.number(terrain, resources, offset) as u32;
        self.entries.push(Entry { row, column, kind, offset });
        Ok(())
    }

    /// Refuses resources that were parted by the table's separator, and so ran into the next cell.
    fn check_spill(&self, record: &StringRecord) -> Result<(), String> {
        let columns = self.heading.names.len();
        if let Some(extra) = record.iter().skip(columns).map(cleaned).find(|cell| !cell.is_empty()) {
            return Err(format!(
                "found {} past the last column; part a tile's resources with spaces",
                quoted(extra)
            ));
        }
        let next = self.heading.resources.and_then(|place| record.get(place + 1)).map(cleaned);
        let is_resource = |word: &&str| {
            word.starts_with(char::is_alphabetic)
                && self.candidates.iter().any(|rules| rules.find_resource(&word.to_lowercase()).is_some())
        };
        match next
            .filter(|_| self.heading.resources != self.heading.terrain.checked_sub(1))
            .filter(is_resource)
        {
            Some(word) => Err(format!("found {} beside the resources; part them with spaces", quoted(word))),
            None => Ok(()),
        }
    }

    fn into_map(mut self) -> Result<(Map, Report), Report> {
        let best = self.kinds.best_rules(self.candidates, self.heading);
        let (rules, lacking) = best.ok_or_else(|| Problem::error("there is no rule set to read it with"))?;
        for (fault, offset) in lacking {
            list(&mut self.errors, Problem::error(fault), self.text, offset);
        }
        let Some(tiles) = self.kinds.tiles(rules).filter(|_| self.errors.is_empty()) else {
            return Err(self.errors);
        };
        let size = self.arrange()?;
        self.warn_of_columns();
        let map =
            Map::from_fn(Arc::clone(rules), size, |at| tiles[self.entries[size.index(at)].kind as usize]);
        Ok((map, self.warnings))
    }

    /// Puts the entries in reading order, and gives the size of the map if each tile has exactly one.
    fn arrange(&mut self) -> Result<Size, Report> {
        self.entries.sort_by_key(|entry| (entry.row, entry.column));
        let widest = self.entries.iter().max_by_key(|entry| entry.column);
        let Some((last, widest)) = self.entries.last().zip(widest) else {
            let problem = Problem::error("there are no tiles below the heading");
            return Err(heading::placed(problem, self.text, self.heading.offset).into());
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
        let cause = if found + 1 == SPREADSHEET_ROWS {
            format!("a spreadsheet keeps only {} rows", grouped(SPREADSHEET_ROWS))
        } else {
            let lines = BTreeSet::from_iter(lowest.into_iter().chain(widest));
            format!(
                "the size follows from {}",
                text::listed(lines.iter().map(|line| format!("line {line}")), "and")
            )
        };
        Problem::error(format!(
            "the table lacks {} of a map of {size}, first {}; {cause}",
            counted(size.cells() - found, "tile"),
            size.position(first.unwrap_or(found)),
        ))
    }

    fn warn_of_columns(&mut self) {
        let is_wealth = |name: &str| self.candidates.iter().any(|rules| rules.find_wealth(name).is_some());
        let unknown = Vec::from_iter(
            self.heading.others().filter(|name| !is_wealth(name)).take(MOST_LISTED).map(quoted),
        );
        let messages = [
            self.heading
                .resources
                .is_none()
                .then(|| "there is no column \"resources\", so the map has none".to_owned()),
            (!unknown.is_empty())
                .then(|| format!("a map has no place for the column {}", text::listed(unknown, "or"))),
        ];
        for message in messages.into_iter().flatten() {
            self.warnings.push(heading::placed(Problem::warning(message), self.text, self.heading.offset));
        }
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

/// A row or column counted from 0, from a cell that counts from 1.
fn side(cell: &str, noun: &str) -> Result<u16, String> {
    let number = cell.parse().ok().or_else(|| formatted_number(cell));
    number.and_then(|number: u16| number.checked_sub(1)).ok_or_else(|| {
        format!("found {}; expected a {noun} from 1 to {}", quoted(cell), grouped(Map::LONGEST_SIDE))
    })
}

/// A whole number as a spreadsheet may format it: `1,200`, `1 200`, `7.00`, `7,0` or `7E+00`.
///
/// `1.000` is taken for a thousand. Where that is wrong, tiles are found missing.
fn formatted_number(cell: &str) -> Option<u16> {
    let parts =
        Vec::from_iter(cell.split(|c: char| c.is_whitespace() || matches!(c, ',' | '.' | '\'' | '’')));
    let plain = match parts[..] {
        [thousands, units, ref decimals @ ..] if units.len() == 3 => {
            format!("{thousands}{units}.{}", decimals.join("."))
        }
        _ => cell.replace(',', "."),
    };
    let number: f64 = plain.parse().ok()?;
    Some(number as u16).filter(|&whole| f64::from(whole) == number)
}
