//! `map4x playtest`.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::{Value, json};

use super::context::Context;
use super::table::Table;
use crate::base::text::counted;
use crate::base::{Chance, Problem, Report};
use crate::games::empire::rules::playtest::{CAVEAT, Playtest, PlaytestOptions};
use crate::terminal::{Failure, output};
use crate::world::Map;

/// The numbers are wide and signed so that an impossible one is bad input, and not bad usage.
#[derive(Debug, clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// The map, with 2 to 8 starts; `map4x balance --players N` places some
    file: PathBuf,

    /// How many games to play; four times as many halve the intervals
    #[arg(long, value_name = "N", default_value_t = PlaytestOptions::USUAL_GAMES as i128)]
    games: i128,

    /// The turn limit of each game [default: that of empire.ron]
    #[arg(long, value_name = "N")]
    turns: Option<i128>,

    /// Any 64-bit number; the same seed gives the same games [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<i128>,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    fn options(&self) -> Result<PlaytestOptions, Problem> {
        // What does not fit is out of range, as 0 is.
        let options = PlaytestOptions {
            games: self.games.try_into().unwrap_or(0),
            turns: self.turns.map(|turns| turns.try_into().unwrap_or(0)),
            seed: self.seed.map_or_else(|| Ok(Chance::fresh_seed()), Chance::seed)?,
        };
        options.check()
    }
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    let options = arguments.options()?;
    let map = context.open_map(&arguments.file)?;
    let playtest = Playtest::new(&map, options, &context.config);
    let playtest = playtest.map_err(|refusal| refusal.in_file(arguments.file.display()))?;
    output::with_progress("Playing", |progress| playtest.run(progress)).map_err(Report::from)?;
    if arguments.json {
        Ok(output::json(&as_json(&map, &playtest))?)
    } else {
        Ok(output::results(|out| print(out, &playtest))?)
    }
}

/// Prints what was played, the table of the starts, and the verdict.
pub fn print(out: &mut dyn Write, playtest: &Playtest) -> io::Result<()> {
    let results = playtest.results();
    let (games, turns) = (counted(results.games().len(), "game"), counted(results.turns() as usize, "turn"));
    writeln!(
        out,
        "{games} of up to {turns}, {}, seed {}\n",
        counted(results.draws(), "draw"),
        playtest.seed()
    )?;
    Table::print(out, &results.table())?;
    writeln!(out, "\n{}\n{CAVEAT}", results.verdict())
}

fn as_json(map: &Map, playtest: &Playtest) -> Value {
    let results = playtest.results();
    let starts = map.markers().starts.iter().zip(results.starts()).map(|(start, result)| {
        json!({
            "row": start.position.row + 1,
            "column": start.position.column + 1,
            "name": Some(start.text()).filter(|name| !name.is_empty()),
            "wins": result.wins,
            "share": result.share,
            "interval": result.interval,
            "score": result.score,
        })
    });
    json!({
        "games": results.games().len(),
        "turns": results.turns(),
        "draws": results.draws(),
        "seed": playtest.seed(),
        "verdict": results.verdict(),
        "starts": Value::from_iter(starts),
    })
}
