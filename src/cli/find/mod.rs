//! `map4x find`.

mod query;

use std::io::{self, Write};
use std::path::PathBuf;

use rustc_hash::{FxHashMap, FxHashSet};

use super::amount::Amount;
pub use query::{QUERY_HELP, parse_query, search};

use super::table::Table;
use super::tile::TileJson;
use super::{Context, Failure, output};
use crate::analysis::{Key, Order, Ranking};
use crate::base::text::grouped;
use crate::grid::Position;
use crate::world::{Map, Resource, Rules, Tile, WealthKind};

#[derive(Debug, clap::Args)]
#[command(after_help = QUERY_HELP)]
pub struct Arguments {
    /// The map
    file: PathBuf,

    /// Which tiles to list
    query: String,

    /// List the highest KEY first, with ties in reading order [default: reading order]
    #[arg(long, value_name = "KEY")]
    sort: Option<String>,

    /// List the lowest KEY first instead
    #[arg(long)]
    ascending: bool,

    /// List no more than N tiles
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    limit: Option<Amount>,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    let limit = arguments.limit.map_or(Ok(usize::MAX), |limit| limit.for_flag("--limit"))?;
    let map = context.open_map(&arguments.file)?;
    let key = arguments.sort.as_ref().map(|name| Key::from_name(name, map.rules())).transpose()?;
    let matches = search(&map, &arguments.query)?;
    if let Some(key) = key {
        let order = Order { key, ascending: arguments.ascending };
        let ranking = output::with_progress("Sorting", |progress| {
            Ranking::new(&map, &matches, order, limit, progress)
        })?;
        print(&map, || ranking.positions(), arguments.json)?;
    } else {
        print(&map, || matches.positions_in(map.size().area()).take(limit), arguments.json)?;
    }
    match matches.count() {
        _ if arguments.json => {}
        0 => output::note("No tile matches."),
        count if count > limit => output::note(&format!("Listed {} of {}.", grouped(limit), grouped(count))),
        _ => {}
    }
    Ok(())
}

fn print<Found: Iterator<Item = Position>>(
    map: &Map,
    found: impl Fn() -> Found,
    json: bool,
) -> io::Result<()> {
    if json {
        json_list(found().map(|position| TileJson::new(map, position)))
    } else {
        output::results(|out| print_table(out, map, found().map(|at| map[at]).collect(), found()))
    }
}

/// Prints `items` as a line of JSON, without holding them all.
pub fn json_list(items: impl Iterator<Item = impl serde::Serialize>) -> io::Result<()> {
    output::results(|out| {
        serde::Serializer::collect_seq(&mut serde_json::Serializer::new(&mut *out), items)?;
        writeln!(out)
    })
}

/// Tiles of one kind differ only in their place, so the rest of their line is laid out once.
fn print_table(
    out: &mut dyn Write,
    map: &Map,
    kinds: FxHashSet<Tile>,
    found: impl Iterator<Item = Position>,
) -> io::Result<()> {
    if kinds.is_empty() {
        return Ok(());
    }
    let rules = map.rules();
    let wealth = rules.wealth_kinds().iter().map(WealthKind::name);
    let heading =
        Vec::from_iter(["Terrain"].into_iter().chain(wealth).chain(["Resources"]).map(str::to_owned));
    let rows = kinds.iter().map(|&tile| cells(rules, tile)).chain([heading.clone()]);
    let table = Table::fitting(&[0, heading.len() - 1], rows);
    let lines: FxHashMap<_, _> =
        kinds.into_iter().map(|tile| (tile, table.line(&cells(rules, tile)))).collect();

    let width = map.rows().to_string().len().max("Row".len());
    writeln!(out, "{:>width$}  Column  {}", "Row", table.line(&heading))?;
    for at in found {
        writeln!(out, "{:>width$}  {:>6}  {}", at.row + 1, at.column + 1, lines[&map[at]])?;
    }
    Ok(())
}

fn cells(rules: &Rules, tile: Tile) -> Vec<String> {
    let wealth = rules.wealth_of(tile);
    let mut cells = vec![rules.terrain_of(tile).name().to_owned()];
    cells.extend((0..rules.wealth_kinds().len()).map(|kind| wealth.amount(kind).to_string()));
    cells.push(Vec::from_iter(rules.resources_of(tile).map(Resource::name)).join(", "));
    cells
}
