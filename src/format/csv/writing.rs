//! Writing a table.

use std::io::{self, Write};

use rustc_hash::FxHashMap;

use super::list::SPREADSHEET_LINES;
use crate::base::text::grouped;
use crate::base::{Problem, Progress, Report};
use crate::format::{ExportJob, Output, all_but_tiles_left_out};
use crate::world::{Map, Resource, Rules, Terrain, Tile, WealthKind};

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The most kinds of tile whose fields are kept for their next use.
const MOST_REMEMBERED: usize = 1 << 14;

/// The entry of the table of formats.
pub fn export(job: ExportJob<'_>) -> Result<Output<'_>, Report> {
    let mut warnings = all_but_tiles_left_out(job.map, "a table");
    if job.map.size().cells() >= SPREADSHEET_LINES {
        let most = grouped(SPREADSHEET_LINES);
        warnings.push(Problem::warning(format!(
            "a spreadsheet will keep only the first {most} lines of this table"
        )));
    }
    Ok(Output::new(move |out| write(job.map, out, job.progress)).leaving_out(warnings))
}

/// Writes `map` in reading order. The only text is codes, which start with a letter, so no field is a formula.
pub fn write(map: &Map, out: &mut dyn Write, progress: &Progress) -> io::Result<()> {
    let rules = map.rules();
    let kinds = rules.wealth_kinds().iter().map(WealthKind::code);
    let resources = rules.resources().iter().map(Resource::code);
    // Without the mark, Excel takes UTF-8 for the system's own encoding.
    if !rules.terrains().iter().map(Terrain::code).chain(resources).chain(kinds.clone()).all(str::is_ascii) {
        out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    }
    let mut table = csv::Writer::from_writer(out);
    let heading = ["row", "column", "terrain", "resources"].into_iter().chain(kinds);
    table.write_record(heading.clone())?;

    let numbers: Vec<String> = (1..=map.rows().max(map.columns())).map(|number| number.to_string()).collect();
    let mut remembered = FxHashMap::default();
    for (row, row_number) in numbers[..map.rows()].iter().enumerate() {
        progress.report(row, map.rows()).map_err(io::Error::other)?;
        if remembered.len() > MOST_REMEMBERED {
            remembered.clear();
        }
        for (&tile, column_number) in map.row(row).iter().zip(&numbers) {
            let fields = remembered.entry(tile).or_insert_with(|| fields(rules, tile));
            table.write_record([row_number, column_number].into_iter().chain(&*fields))?;
        }
    }
    // One more line tells a whole table of this length from one that a spreadsheet has cut off.
    if map.size().cells() + 1 == SPREADSHEET_LINES {
        table.write_record(heading)?;
    }
    table.flush()
}

/// The terrain, the resources and each amount of wealth.
fn fields(rules: &Rules, tile: Tile) -> Vec<String> {
    let resources: Vec<_> = rules.resources_of(tile).map(Resource::code).collect();
    let wealth = rules.wealth_of(tile);
    let amounts = (0..rules.wealth_kinds().len()).map(|kind| wealth.amount(kind).to_string());
    [rules.terrain_of(tile).code().to_owned(), resources.join(" ")].into_iter().chain(amounts).collect()
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::world::fixtures::{CUSTOM, custom, map};

    fn table(map: &Map) -> String {
        let mut bytes = Vec::new();
        write(map, &mut bytes, &Progress::default()).unwrap();
        String::from_utf8(bytes).unwrap()
    }

    #[test]
    fn each_tile_has_a_row_and_each_kind_of_wealth_a_column() {
        assert_eq!(
            table(&map(&custom(), 1, &["lake", "tundra blight crystal"])),
            "row,column,terrain,resources,silver,grain,mana\n1,1,lake,,0,0,0\n2,1,tundra,crystal blight,2,-4,6\n"
        );
    }

    #[test]
    fn codes_beyond_ascii_are_marked_as_utf8() {
        let rules = Arc::new(CUSTOM.replace("lake", "étang").parse().unwrap());
        assert!(table(&map(&rules, 1, &["étang"])).starts_with("\u{feff}row,"));
    }
}
