//! Reading a table that has a line for each tile, also as a spreadsheet saves it.

use csv::StringRecord;

use super::heading::{self, Heading, cleaned};
use super::table::{MOST_LISTED, Table};
use crate::base::text::{self, grouped, quoted};
use crate::base::{Problem, Progress, Report};
use crate::world::Map;

/// The lines that Excel and LibreOffice Calc keep of a longer table.
pub const SPREADSHEET_LINES: usize = 1 << 20;

/// Adds the tiles below `heading` to `table`.
pub fn read(heading: &Heading, table: &mut Table<'_>, progress: &Progress) -> Result<(), Report> {
    let is_wealth = |name: &str| table.candidates.iter().any(|rules| rules.find_wealth(name).is_some());
    let (wealth, unknown): (Vec<_>, Vec<_>) = heading.others().partition(|&(_, name)| is_wealth(name));
    table.kinds.wealth = wealth.iter().map(|&(_, name)| name.to_owned()).collect();
    let list = List { heading, wealth: wealth.iter().map(|&(place, _)| place).collect() };
    let (mut lines, mut last) = (table.text[..heading.offset].lines().count(), 0);
    table.each_line(heading.offset, heading.separator, progress, |table, record, offset| {
        (lines, last) = (lines + 1, offset);
        list.read_line(table, record, offset)
    })?;
    if lines == SPREADSHEET_LINES {
        let message = format!(
            "the table ends after {} lines, where a spreadsheet cuts off a longer one. If it is whole, repeat the \
             heading below its last line",
            grouped(lines)
        );
        table.note(Problem::error(message), last);
    }
    if heading.resources.is_none() {
        table.note(Problem::warning("there is no column \"resources\", so the map has none"), heading.offset);
    }
    if !unknown.is_empty() {
        let names = text::listed(unknown.iter().take(MOST_LISTED).map(|(_, name)| quoted(name)), "or");
        table.note(Problem::warning(format!("a map has no place for the column {names}")), heading.offset);
    }
    Ok(())
}

struct List<'a> {
    heading: &'a Heading,
    /// The places of the columns of wealth.
    wealth: Vec<usize>,
}

impl List<'_> {
    fn read_line(&self, table: &mut Table<'_>, record: &StringRecord, offset: usize) -> Result<(), String> {
        self.check_quotes(record)?;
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
                table.note(warning, offset);
                return Ok(());
            }
            Err(fault) => return Err(fault),
        };
        let column = side(cell(heading.column), "column")?;
        if terrain.is_empty() {
            return Err("this tile has no terrain".to_owned());
        }
        self.check_spill(table, record)?;
        let wealth = self.wealth.iter().map(|&place| cell(place));
        table.add(row, column, [terrain, resources].into_iter().chain(wealth), offset);
        Ok(())
    }

    /// Refuses resources that were parted by the table's separator, and so ran into the next cell.
    fn check_spill(&self, table: &Table<'_>, record: &StringRecord) -> Result<(), String> {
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
                && table.candidates.iter().any(|rules| rules.find_resource(&word.to_lowercase()).is_some())
        };
        match next
            .filter(|_| self.heading.resources != self.heading.terrain.checked_sub(1))
            .filter(is_resource)
        {
            Some(word) => Err(format!("found {} beside the resources; part them with spaces", quoted(word))),
            None => Ok(()),
        }
    }

    /// Refuses a quote that was not closed, and so took the lines of other tiles into its cell.
    fn check_quotes(&self, record: &StringRecord) -> Result<(), String> {
        let Heading { separator, row, column, .. } = *self.heading;
        let is_tile = |line: &str| {
            let cell = |place| cleaned(line.split(char::from(separator)).nth(place).unwrap_or_default());
            side(cell(row), "").is_ok() && side(cell(column), "").is_ok()
        };
        if memchr::memchr2(b'\n', b'\r', record.as_slice().as_bytes()).is_none() {
            return Ok(());
        }
        let open = record.iter().find(|cell| cell.split(['\n', '\r']).skip(1).any(is_tile));
        open.map_or(Ok(()), |cell| Err(heading::open_quote(cell)))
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
