//! Reading a table that has a cell for each tile, as people draw a map in a spreadsheet.

use std::ops::Range;
use std::sync::Arc;

use csv::StringRecord;

use super::heading::{self, SEPARATORS, cleaned};
use super::kinds;
use super::table::Table;
use crate::base::text::{grouped, quoted};
use crate::base::{Problem, Progress, Report};
use crate::world::{Map, Rules};

/// How a sheet's cells are parted, and where its tiles are.
pub struct Sheet {
    separator: u8,
    /// The cells of a line that are the map's columns.
    columns: Range<usize>,
}

impl Sheet {
    /// The sheet in `text`, going by the line near its top that has the most tiles, and more tiles than other cells.
    pub fn find(text: &str, candidates: &[Arc<Rules>]) -> Option<Self> {
        let mut best = None;
        for (line, separator) in
            heading::first_lines(text).flat_map(|line| SEPARATORS.map(|each| (line, each)))
        {
            let Some(Ok(record)) = heading::rows(line, separator).records().next() else { continue };
            let filled = || filled(&record).skip_while(|(_, cell)| is_number(cell));
            let tiles = filled().filter(|(_, cell)| is_tile(cell, candidates)).count();
            if best.is_none() && heading::is_partial(&record) {
                return None;
            } else if 2 * tiles > filled().count() && best.as_ref().is_none_or(|&(most, _)| tiles > most) {
                let columns = filled().next()?.0..filled().last()?.0 + 1;
                // A list that lacks its heading has a row and a column before its one tile.
                let numbers = self::filled(&record).count() - filled().count();
                best = (numbers < 2).then_some((tiles, Self { separator, columns })).or(best);
            }
        }
        best.map(|(_, sheet)| sheet)
    }

    /// Adds the tiles to `table`.
    pub fn read(&self, table: &mut Table<'_>, progress: &Progress) -> Result<(), Report> {
        let mut row = 0;
        table.each_line(0, self.separator, progress, |table, record, offset| {
            let broken = record
                .iter()
                .find(|cell| cell.lines().skip(1).any(|line| line.contains(char::from(self.separator))));
            if let Some(cell) = broken {
                return Err(heading::open_quote(cell));
            }
            let mut cells = filled(record).peekable();
            cells.next_if(|&(place, cell)| place < self.columns.start && is_number(cell));
            let cells = Vec::from_iter(cells);
            match cells[..] {
                _ if cells.iter().all(|(_, cell)| is_number(cell)) || self.is_lettering(&cells) => {
                    return Ok(());
                }
                [(_, cell)]
                    if !is_tile(cell, table.candidates)
                        && (self.columns.len() > 1 || cell.starts_with("sep=")) =>
                {
                    if row > 0 {
                        table.note(Problem::warning("this line has no tiles, and is left out"), offset);
                    }
                    return Ok(());
                }
                _ => row += 1,
            }
            self.read_row(table, &cells, row - 1, offset)
        })
    }

    fn read_row(
        &self,
        table: &mut Table<'_>,
        cells: &[(usize, &str)],
        row: usize,
        offset: usize,
    ) -> Result<(), String> {
        if row >= Map::LONGEST_SIDE || self.columns.len() > Map::LONGEST_SIDE {
            return Err(format!("a side of the map is past the limit of {}", grouped(Map::LONGEST_SIDE)));
        } else if let Some((_, cell)) = cells.iter().find(|(place, _)| !self.columns.contains(place)) {
            return Err(format!(
                "found {} beside the map, whose rows have {} cells",
                quoted(cell),
                self.columns.len()
            ));
        }
        for (column, place) in self.columns.clone().enumerate() {
            let cell = cells.get(column).filter(|&&(found, _)| found == place);
            let (_, cell) =
                cell.ok_or_else(|| format!("column {} of the map is empty; expected a terrain", column + 1))?;
            let (terrain, resources) = cell.split_once(kinds::parts_words).unwrap_or((cell, ""));
            table.add(row as u16, column as u16, [terrain, resources], offset);
        }
        Ok(())
    }

    /// Whether `cells` name the columns A, B, C and so on.
    fn is_lettering(&self, cells: &[(usize, &str)]) -> bool {
        let mut letters =
            cells.iter().filter(|(place, _)| self.columns.contains(place)).zip('A'..='Z').peekable();
        letters.peek().is_some() && letters.all(|((_, cell), letter)| cell.chars().eq([letter]))
    }
}

/// The cells that are not empty, with their places.
fn filled(record: &StringRecord) -> impl Iterator<Item = (usize, &str)> {
    record.iter().map(cleaned).enumerate().filter(|(_, cell)| !cell.is_empty())
}

/// Whether `cell` numbers a row or a column. No code starts with a digit.
fn is_number(cell: &str) -> bool {
    cell.chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | ','))
}

fn is_tile(cell: &str, candidates: &[Arc<Rules>]) -> bool {
    let cell = cell.to_lowercase();
    let (terrain, resources) = cell.split_once(kinds::parts_words).unwrap_or((&cell, ""));
    candidates.iter().any(|rules| rules.tile(terrain, kinds::words(resources)).is_some())
}
