//! `map4x tile`.

use std::io::{self, Write};
use std::path::PathBuf;

use indexmap::IndexMap;
use serde::Serialize;

use super::table::Table;
use super::{Context, Failure, output};
use crate::base::Problem;
use crate::grid::Position;
use crate::world::{Map, Resource, Wealth, WealthKind};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The map
    file: PathBuf,

    /// The tile's row, counted from 1 at the top
    #[arg(allow_negative_numbers = true)]
    row: i64,

    /// The tile's column, counted from 1 at the left
    #[arg(allow_negative_numbers = true)]
    column: i64,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// A tile as `--json` prints it.
#[derive(Debug, Serialize)]
pub struct TileJson<'a> {
    row: usize,
    column: usize,
    terrain: &'a str,
    resources: Vec<&'a str>,
    wealth: IndexMap<&'a str, i64>,
}

impl<'a> TileJson<'a> {
    /// The tile at `position`, which is on `map`.
    pub fn new(map: &'a Map, position: Position) -> Self {
        let (rules, tile) = (map.rules(), map[position]);
        let wealth = rules.wealth_of(tile);
        let kinds = rules.wealth_kinds().iter().enumerate();
        Self {
            row: position.row + 1,
            column: position.column + 1,
            terrain: rules.terrain_of(tile).code(),
            resources: rules.resources_of(tile).map(Resource::code).collect(),
            wealth: kinds.map(|(place, kind)| (kind.code(), wealth.amount(place))).collect(),
        }
    }
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    let map = context.open_map(&arguments.file)?;
    let position = map.size().numbered(arguments.row, arguments.column);
    let position = position.map_err(|fault| Problem::error(fault).in_file(arguments.file.display()))?;
    if arguments.json {
        Ok(output::json(&TileJson::new(&map, position))?)
    } else {
        Ok(output::results(|out| describe(&map, position, out))?)
    }
}

fn describe(map: &Map, position: Position, out: &mut dyn Write) -> io::Result<()> {
    let (rules, tile) = (map.rules(), map[position]);
    writeln!(out, "{} at {position} ({} rules)\n", rules.describe(tile), rules.name())?;

    let kinds = rules.wealth_kinds();
    let row = |name: &str, wealth: Wealth, signed: bool| -> Vec<String> {
        let amounts = (0..kinds.len()).map(|kind| match wealth.amount(kind) {
            amount if signed && amount > 0 => format!("+{amount}"),
            amount => amount.to_string(),
        });
        std::iter::once(name.to_owned()).chain(amounts).collect()
    };
    let heading = std::iter::once("").chain(kinds.iter().map(WealthKind::name)).map(str::to_owned);
    let terrain = rules.terrain_of(tile);
    let mut table = vec![heading.collect(), row(terrain.name(), terrain.yields(), false)];
    let resources = tile.resources().map(|id| rules.resource_on(tile.terrain(), id));
    table.extend(resources.map(|(name, yields)| row(&name, yields, true)));
    table.push(row("Per turn", rules.wealth_of(tile), false));
    Table::print(out, &table)
}
