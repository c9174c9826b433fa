//! `map4x starts`.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::{Value, json};

use super::context::Context;
use super::table::Table;
use crate::analysis::percent;
use crate::analysis::starts::{ESTIMATE, Measure, Standings};
use crate::base::text::counted;
use crate::terminal::{Failure, output};
use crate::world::Map;

#[derive(Debug, clap::Args)]
#[command(
    after_help = "A tile belongs to the start that walks to it in the fewest steps. Land counts a start's \
    passable tiles. Room and wealth weigh each tile, half as much for every 8 steps. A measure's fairness is the \
    worst start's value as a share of the best's."
)]
pub struct Arguments {
    /// The map, with a `#@start ROW COLUMN` line for each player
    file: PathBuf,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    let map = context.open_map(&arguments.file)?;
    let standings = Standings::of(&map);
    if arguments.json {
        output::json(&as_json(&map, &standings))?;
    } else if standings.starts.is_empty() {
        output::note("The map has no starts. `map4x balance --players N` places some.");
    } else {
        output::results(|out| print(out, &map, &standings))?;
    }
    warn(&map, &standings);
    Ok(())
}

/// "4 starts, estimated fairness 96.1%".
pub fn summary(standings: &Standings) -> String {
    let fairness = standings.overall().map(|share| format!(", estimated fairness {}", percent(share)));
    counted(standings.starts.len(), "start") + &fairness.unwrap_or_default()
}

/// Says which starts are cramped, crowded, alone or stuck.
pub fn warn(map: &Map, standings: &Standings) {
    for warning in standings.warnings(map.markers()) {
        output::note(&warning);
    }
}

/// Prints the table of the starts, and their fairness.
pub fn print(out: &mut dyn Write, map: &Map, standings: &Standings) -> io::Result<()> {
    Table::print(out, &standings.table(map))?;
    writeln!(out, "\n{}", standings.verdict(map.rules()))?;
    standings.overall().map_or(Ok(()), |_| writeln!(out, "{ESTIMATE}"))
}

fn as_json(map: &Map, standings: &Standings) -> Value {
    let codes = || map.rules().wealth_kinds().iter().map(|kind| kind.code());
    let starts = map.markers().starts.iter().zip(&standings.starts).map(|(start, figures)| {
        json!({
            "row": start.position.row + 1,
            "column": start.position.column + 1,
            "name": Some(start.text()).filter(|name| !name.is_empty()),
            "land": figures.land,
            "room": figures.room,
            "wealth": Value::from_iter(codes().zip(figures.wealth.iter().copied())),
            "rival": figures.rival,
        })
    });
    let fairness = (standings.starts.len() > 1).then(|| {
        let wealth =
            codes().enumerate().map(|(kind, code)| (code, standings.fairness(Measure::Wealth(kind))));
        json!({
            "room": standings.fairness(Measure::Room),
            "wealth": Value::from_iter(wealth),
            "overall": standings.overall(),
        })
    });
    json!({ "starts": Value::from_iter(starts), "fairness": fairness })
}
