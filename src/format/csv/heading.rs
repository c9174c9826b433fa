//! Finding the row that names the columns, and with it the separator.

use crate::base::Problem;
use crate::base::text::{self, quoted};

/// What may part the cells of a line.
pub const SEPARATORS: [u8; 4] = *b",;\t|";

/// How many lines of titles and notes may stand above the heading.
const MOST_LINES_ABOVE: usize = 100;

/// The names that each needed column may have. The first is the one that we write.
const NEEDED: [&[&str]; 3] = [&["row", "rows"], &["column", "columns", "col"], &["terrain", "terrains"]];
const RESOURCES: &[&str] = &["resources", "resource"];

/// Where a table starts, and which column holds what.
pub struct Heading {
    /// The place of the heading's line in the text.
    pub offset: usize,
    pub separator: u8,
    /// In lower case.
    pub names: Vec<String>,
    pub row: usize,
    pub column: usize,
    pub terrain: usize,
    pub resources: Option<usize>,
}

impl Heading {
    /// The first line of `text` that has the needed columns.
    pub fn find(text: &str) -> Result<Self, Problem> {
        let (mut offset, mut likeliest) = (0, (0, 0, Vec::new()));
        for line in first_lines(text) {
            for separator in SEPARATORS {
                let names = names(line, separator);
                let found = NEEDED.map(|spellings| place_of(spellings, &names));
                if let [Some(row), Some(column), Some(terrain)] = found {
                    let resources = place_of(RESOURCES, &names);
                    let heading = Self { offset, separator, names, row, column, terrain, resources };
                    return heading.checked().map_err(|fault| placed(Problem::error(fault), text, offset));
                }
                if found.iter().flatten().count() > likeliest.0 {
                    likeliest = (found.iter().flatten().count(), offset, names);
                }
            }
            offset += line.len();
        }
        let (_, offset, names) = likeliest;
        let missing = NEEDED.iter().filter(|spellings| place_of(spellings, &names).is_none());
        let missing = text::listed(missing.map(|spellings| quoted(spellings[0])), "or");
        let message = format!(
            "found no column {missing}; expected a heading such as row,column,terrain,resources, or a terrain in each cell"
        );
        Err(placed(Problem::error(message), text, offset))
    }

    /// The places and names of the columns that say nothing of a tile.
    pub fn others(&self) -> impl Iterator<Item = (usize, &str)> {
        let used = [Some(self.row), Some(self.column), Some(self.terrain), self.resources];
        let others = self.names.iter().enumerate().filter(move |&(place, _)| !used.contains(&Some(place)));
        others.map(|(place, name)| (place, name.as_str())).filter(|(_, name)| !name.is_empty())
    }

    /// Refuses a column that is there twice. A kind of wealth may be called like another spelling of one.
    fn checked(self) -> Result<Self, String> {
        let used = [self.row, self.column, self.terrain].into_iter().chain(self.resources);
        match used.map(|place| &self.names[place]).find(|&name| self.others().any(|(_, other)| other == name))
        {
            Some(name) => Err(format!("there are two columns {}; remove or rename one", quoted(name))),
            None => Ok(self),
        }
    }
}

/// The lines of `text` among which its table starts.
pub fn first_lines(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(['\n', '\r']).take(2 * MOST_LINES_ABOVE)
}

/// Whether `record` has two of the names of a heading.
pub fn is_partial(record: &csv::StringRecord) -> bool {
    let names = Vec::from_iter(record.iter().map(|name| cleaned(name).to_lowercase()));
    NEEDED.iter().filter_map(|spellings| place_of(spellings, &names)).count() > 1
}

/// The refusal of a quote that opens `cell` and is not closed on its line.
pub fn open_quote(cell: &str) -> String {
    let start = cell.split(['\n', '\r']).next().unwrap_or_default();
    format!("the quote before {} is not closed, so the lines below run into its cell", quoted(start))
}

/// A reader of rows of any length, the heading among them.
pub fn rows(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
}

/// A cell without the space round it, or the quotes that a space after the separator leaves on it.
pub fn cleaned(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\u{feff}' | '\u{200b}'))
}

/// `problem`, on the first line of `text` that starts at or after `offset` and is not empty.
pub fn placed(problem: Problem, text: &str, offset: usize) -> Problem {
    let rest = text[offset..].trim_start_matches(['\r', '\n']);
    let above = &text[..text.len() - rest.len()];
    let ends = above.matches(['\r', '\n']).count() - above.matches("\r\n").count();
    problem.on_line(ends + 1).with_excerpt(rest.split(['\r', '\n']).next().unwrap_or_default())
}

fn names(line: &str, separator: u8) -> Vec<String> {
    let first = rows(&text::shortened(line, 1 << 16), separator).records().next();
    first.and_then(Result::ok).unwrap_or_default().iter().map(|name| cleaned(name).to_lowercase()).collect()
}

fn place_of(spellings: &[&str], names: &[String]) -> Option<usize> {
    spellings.iter().find_map(|spelling| names.iter().position(|name| name == spelling))
}
