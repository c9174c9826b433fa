//! The header, and the title that may stand above it.

use std::io::Read;

use super::line::{self, HeldLine, Line, Word};
use super::line_reader::LineReader;
use super::markers::MarkerKind;
use crate::base::Problem;
use crate::base::text::{grouped, quoted};
use crate::grid::Size;
use crate::world::Map;

const MOST_TITLE_LINES: usize = 5;
const EXPECTED: &str = "the number of rows and of columns, such as \"3 4\"";

/// The size that a file's header claims, read without its tiles.
pub fn peek_size(source: impl Read) -> Option<Size> {
    let opening = Opening::read(&mut LineReader::new(source).ok()?).ok()?;
    opening.header?.size.ok()
}

/// A line of two whole numbers.
pub struct Header {
    pub line: HeldLine,
    /// The size, unless a side is zero or negative.
    pub size: Result<Size, Problem>,
}

/// The start of a file, up to its header or to where the search for one ended.
pub struct Opening {
    /// The lines with words that are not the header.
    pub others: Vec<HeldLine>,
    /// The comments that are meant as markers.
    pub markers: Vec<HeldLine>,
    pub header: Option<Header>,
}

impl Opening {
    /// Reads on to the header. It fails on a size that is past a limit.
    pub fn read(lines: &mut LineReader<impl Read>) -> Result<Self, Problem> {
        let mut opening = Self { others: Vec::new(), markers: Vec::new(), header: None };
        while opening.header.is_none() && opening.others.len() <= MOST_TITLE_LINES {
            let Some(line) = lines.next_line()? else { break };
            if let Some(sides) = two_numbers(&line.decoded()) {
                opening.header = Some(Header::new(line, sides)?);
            } else if !line.is_blank() {
                opening.others.push(HeldLine::new(line));
            } else if MarkerKind::of(line).is_some() {
                opening.markers.push(HeldLine::new(line));
            }
        }
        Ok(opening)
    }

    /// The first comment that lacks its `#`. Where no header was found, that is the likely cause.
    pub fn other_comment(&self) -> Option<Problem> {
        self.others.iter().find_map(|held| {
            let content = held.line().decoded();
            let start = line::other_comment(&content).filter(|&start| content[start..].starts_with('/'))?;
            let message = format!(
                "found {} and no header; expected a # before a comment",
                quoted(content[start..].trim_end())
            );
            Some(held.line().place(start, Problem::error(message)))
        })
    }

    /// Why there is no header.
    pub fn lack_of_header(&self) -> Problem {
        let Some(first) = self.others.first() else {
            return Problem::error(format!("the file is empty; expected {EXPECTED}, then the tiles"))
                .at(1, 1);
        };
        self.others.iter().find_map(failed_header).unwrap_or_else(|| {
            first.place(Problem::error(format!(
                "the header is missing: found {}; expected {EXPECTED}, under at most {MOST_TITLE_LINES} lines of title",
                first.quoted()
            )))
        })
    }
}

impl Header {
    fn new(line: Line<'_>, [rows, columns]: [Word<'_>; 2]) -> Result<Self, Problem> {
        let at = |word: Word<'_>, message: String| line.place(word.offset, Problem::error(message));
        let sides = [(rows, "rows"), (columns, "columns")];
        let found = |word: Word<'_>, name| format!("found {} for the number of {name}", quoted(word.text));
        if let Some((word, name)) = sides.into_iter().find(|(word, _)| length(*word) > Map::LONGEST_SIDE) {
            return Err(at(
                word,
                format!("{}; the limit is {}", found(word, name), grouped(Map::LONGEST_SIDE)),
            ));
        }
        let size = match sides.into_iter().find(|(word, _)| length(*word) == 0) {
            Some((word, name)) => Err(at(word, format!("{}; expected 1 or more", found(word, name)))),
            None => {
                let size = Size::new(length(rows), length(columns));
                Ok(Map::check_size(size).map_err(|fault| at(rows, fault.to_string()))?)
            }
        };
        Ok(Self { line: HeldLine::new(line), size })
    }
}

/// The two numbers of `3 4` or `3x4`.
pub fn two_numbers(content: &str) -> Option<[Word<'_>; 2]> {
    let mut words = line::split(content, |c| line::is_separator(c) || matches!(c, 'x' | 'X' | '×'));
    let [rows, columns] = [words.next()?, words.next()?];
    let only_separators = |outside: &str| outside.chars().all(line::is_separator);
    let alone = only_separators(&content[..rows.offset]) && only_separators(&content[columns.end()..]);
    (alone && is_whole_number(rows.text) && is_whole_number(columns.text)).then_some([rows, columns])
}

fn unsigned(word: &str) -> &str {
    word.strip_prefix(['-', '+']).unwrap_or(word)
}

fn is_whole_number(word: &str) -> bool {
    !unsigned(word).is_empty() && unsigned(word).bytes().all(|byte| byte.is_ascii_digit())
}

/// The value of a whole number, held within what `usize` can say.
fn length(number: Word<'_>) -> usize {
    if number.text.starts_with('-') { 0 } else { number.text.parse().unwrap_or(usize::MAX) }
}

/// The fault of a line that starts like a header and is none.
fn failed_header(held: &HeldLine) -> Option<Problem> {
    let content = held.line().decoded();
    let first = line::words(&content).next()?;
    unsigned(first.text).starts_with(|c: char| c.is_ascii_digit()).then(|| {
        let stray =
            line::words(&content).enumerate().find(|(place, word)| *place > 1 || !is_whole_number(word.text));
        let message =
            format!("the header is not two whole numbers: found {}; expected {EXPECTED}", held.quoted());
        held.line().place(stray.map_or(first, |(_, word)| word).offset, Problem::error(message))
    })
}
