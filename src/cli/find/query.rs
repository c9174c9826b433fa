//! Queries on the command line.

use textwrap::core::display_width;

use crate::analysis::{Matches, Query, QueryError};
use crate::base::text::{printable, shortened};
use crate::base::{Problem, Report};
use crate::cli::{Failure, output};
use crate::world::{Map, Rules};

/// The end of the help of each command that takes a query.
pub const QUERY_HELP: &str = "\
A query is `all`, a terrain, a resource or KEY OP NUMBER, joined by not, and, or and brackets.
  KEY  a kind of wealth, total, resources (how many), row or column
  OP   = != < <= > >=
Also: land, passable, coast (land beside water), and near(QUERY, N) for a match within N steps.
Quote it for the shell, as in \"resources >= 2 and not (row = 1 or total < 5)\".";

/// The most characters shown of a mistake, and on each side of it.
const SHOWN: usize = 36;

/// The tiles that match the query `text`. A mistake in it is printed, and pointed at.
pub fn search(map: &Map, text: &str) -> Result<Matches, Failure> {
    let query = parse_query(text, map.rules())?;
    Ok(output::with_progress("Searching", |progress| query.matches(map, progress))?)
}

/// Reads the query `text`. A mistake in it is printed, and pointed at.
pub fn parse_query(text: &str, rules: &Rules) -> Result<Query, Failure> {
    Query::parse(text, rules).map_err(|error| {
        point_at(text, &error);
        Report::default().into()
    })
}

fn point_at(text: &str, error: &QueryError) {
    let [before, fault, after] = error.split(text);
    output::report(&Problem::error(error).in_file("query").at(1, before.chars().count() + 1).into());

    let before = match before.char_indices().nth_back(SHOWN) {
        Some((start, _)) if start > 0 => format!("…{}", &before[start..]),
        _ => before.to_owned(),
    };
    let (fault, after) = (shortened(fault, SHOWN), shortened(after, SHOWN));
    let width = |part: &str| display_width(&printable(part));
    output::note(&format!("  {before}{fault}{after}"));
    output::note(&format!("  {}{}", " ".repeat(width(&before)), "^".repeat(width(&fault).max(1))));
}
