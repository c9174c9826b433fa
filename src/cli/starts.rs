//! `map4x starts`.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::{Value, json};

use super::context::Context;
use super::table::Table;
use crate::analysis::starts::{FACTS, Measure, Standings};
use crate::fairness::{self, Verdict};
use crate::terminal::{Failure, output};
use crate::world::Map;

#[derive(Debug, clap::Args)]
#[command(after_help = format!("{FACTS} The verdict is the file's own if that is current; otherwise games are played."))]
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
    let verdict = (standings.starts.len() > 1).then(|| {
        output::with_progress("Playing", |progress| fairness::verdict(&map, &context.config, progress))
    });
    let found = verdict.as_ref().and_then(|verdict| verdict.as_ref().ok());
    if arguments.json {
        output::json(&as_json(&map, &standings, found))?;
    } else if standings.starts.is_empty() {
        output::note("The map has no starts. `map4x balance --players N` places some.");
    } else {
        output::results(|out| print(out, &map, &standings, found))?;
    }
    match &verdict {
        Some(Err(refusal)) => output::note(&format!("It has no fairness figure: {refusal}.")),
        Some(Ok(found)) if Verdict::stored(&map).is_some_and(|stored| stored != *found) => {
            output::note("The file's own verdict is stale, so new games were played.");
        }
        _ => {}
    }
    warn(&map, &standings);
    Ok(())
}

/// Says which starts are cramped, crowded, alone or stuck.
pub fn warn(map: &Map, standings: &Standings) {
    for warning in standings.warnings(map.markers()) {
        output::note(&warning);
    }
}

/// Prints the table of the starts, and the verdict if there is one.
pub fn print(
    out: &mut dyn Write,
    map: &Map,
    standings: &Standings,
    verdict: Option<&Verdict>,
) -> io::Result<()> {
    Table::print(out, &standings.table(map))?;
    verdict.map_or(Ok(()), |verdict| writeln!(out, "\n{}", verdict.sentences(map)))
}

fn as_json(map: &Map, standings: &Standings, verdict: Option<&Verdict>) -> Value {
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
            codes().enumerate().map(|(kind, code)| (code, standings.evenness(Measure::Wealth(kind))));
        json!({
            "room": standings.evenness(Measure::Room),
            "wealth": Value::from_iter(wealth),
            "overall": verdict.map(|verdict| verdict.fairness),
            "judge": verdict.map(|verdict| verdict.judge.word()),
            "range": verdict.map(|verdict| verdict.range),
            "games": verdict.map(|verdict| verdict.games),
        })
    });
    json!({ "starts": Value::from_iter(starts), "fairness": fairness })
}
