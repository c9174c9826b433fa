//! `map4x sites`.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::{Value, json};

use super::amount::Amount;
use super::find::json_list;
use super::table::Table;
use super::{Context, Failure, output};
use crate::analysis::{DEFAULT_RADIUS, DEFAULT_SITE_COUNT, Sites};
use crate::base::text::{counted, grouped};
use crate::world::{Map, WealthKind};

#[derive(Debug, clap::Args)]
#[command(after_help = "A site is a passable tile. Its score is all the wealth within R steps of it, \
                        over edges and corners. The best are taken in turn, so that no two count the same tile.")]
pub struct Arguments {
    /// The map
    file: PathBuf,

    /// How many sites to choose
    #[arg(long, value_name = "N", allow_negative_numbers = true, default_value_t = DEFAULT_SITE_COUNT.into())]
    count: Amount,

    /// How far each site reaches, in steps
    #[arg(long, value_name = "R", allow_negative_numbers = true, default_value_t = DEFAULT_RADIUS.into())]
    radius: Amount,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    let (count, radius) = (arguments.count.for_flag("--count")?, arguments.radius.for_flag("--radius")?);
    let map = context.open_map(&arguments.file)?;
    let sites = output::with_progress("Scoring", |progress| Sites::choose(&map, count, radius, progress))?;
    if arguments.json {
        return Ok(print_json(&map, &sites)?);
    }
    match sites.list().len() {
        0 if count > 0 => output::note("The map has no passable tile."),
        0 => {}
        found => {
            output::results(|out| print_table(out, &map, &sites))?;
            if found < count {
                output::note(&format!("There is room for only {}.", counted(found, "site")));
            }
        }
    }
    Ok(())
}

fn print_json(map: &Map, sites: &Sites) -> io::Result<()> {
    json_list(sites.with_wealth(map).map(|(site, wealth)| {
        let kinds = map.rules().wealth_kinds().iter().enumerate();
        json!({
            "row": site.position.row + 1,
            "column": site.position.column + 1,
            "score": site.score,
            "wealth": Value::from_iter(kinds.map(|(place, kind)| (kind.code(), wealth.amount(place)))),
        })
    }))
}

fn print_table(out: &mut dyn Write, map: &Map, sites: &Sites) -> io::Result<()> {
    let kinds = map.rules().wealth_kinds();
    let rows = || {
        let heading =
            ["Site", "Row", "Column", "Score"].into_iter().chain(kinds.iter().map(WealthKind::name));
        let sites = sites.with_wealth(map).enumerate().map(|(rank, (site, wealth))| {
            let places = [rank, site.position.row, site.position.column].map(|place| (place + 1).to_string());
            let amounts = [site.score].into_iter().chain((0..kinds.len()).map(|kind| wealth.amount(kind)));
            Vec::from_iter(places.into_iter().chain(amounts.map(grouped)))
        });
        std::iter::once(heading.map(str::to_owned).collect()).chain(sites)
    };
    let table = Table::fitting(&[], rows());
    rows().try_for_each(|row| writeln!(out, "{}", table.line(&row)))?;
    writeln!(out, "\nTo see whether a map is fair to its players, use `map4x starts`.")
}
