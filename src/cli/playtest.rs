//! `map4x playtest`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Value, json};

use super::context::Context;
use super::judge::{self, Game};
use super::table::Table;
use crate::base::text::{self, counted, grouped};
use crate::base::{Chance, Problem};
use crate::fairness::{self, EmpireJudge, Judge, Playtest, Record};
use crate::terminal::{Failure, output};
use crate::world::Map;

/// How many games are played unless the user says otherwise, or the judge cannot afford them.
const USUAL_GAMES: usize = 200;

/// The numbers are wide and signed so that an impossible one is bad input, and not bad usage.
#[derive(Debug, clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// The map, with 2 to 16 starts; `map4x balance --players N` places some
    file: PathBuf,

    /// How many games to play; four times as many halve the intervals [default: 200, or 12 in Freeciv]
    #[arg(long, value_name = "N")]
    games: Option<i128>,

    /// The turn limit of every game [default: it varies round that of empire.ron, or 100 in Freeciv]
    #[arg(long, value_name = "N")]
    turns: Option<i128>,

    /// Any 64-bit number; the same seed gives the same games [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<i128>,

    #[command(flatten)]
    judge: judge::Arguments,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    fn judge(&self, map: &Map, context: &Context) -> Result<Arc<dyn Judge>, Failure> {
        // What does not fit is out of range, as 0 is.
        let turns = self.turns.map(|turns| turns.try_into().unwrap_or(0));
        if self.judge.game()?.map_or(fairness::is_for_freeciv(map.rules()), |game| game == Game::Freeciv) {
            let judge = judge::server(self.judge.server.as_deref(), ", or use --in empire", context)?;
            return Ok(Arc::new(if let Some(turns) = turns { judge.with_turns(turns)? } else { judge }));
        }
        let judge = EmpireJudge::load(&context.config)?;
        Ok(Arc::new(if let Some(turns) = turns { judge.with_turns(turns)? } else { judge }))
    }

    fn games(&self, judge: &dyn Judge) -> Result<usize, Problem> {
        let games =
            self.games.map_or(USUAL_GAMES.min(judge.effort().closing), |games| games.try_into().unwrap_or(0));
        if Playtest::GAMES.contains(&games) {
            return Ok(games);
        }
        Err(Problem::error(format!(
            "the number of games is from 1 to the limit of {}",
            grouped(Playtest::GAMES.end())
        )))
    }
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    let seed = arguments.seed.map_or_else(|| Ok(Chance::fresh_seed()), Chance::seed)?;
    let map = context.open_map(&arguments.file)?;
    let judge = arguments.judge(&map, context)?;
    let games = arguments.games(&*judge)?;
    let playtest =
        Playtest::new(&map, &*judge, seed).map_err(|refusal| refusal.in_file(arguments.file.display()))?;
    output::with_progress("Playing", |progress| playtest.run(games, progress))?;
    if arguments.json {
        Ok(output::json(&as_json(&map, &playtest))?)
    } else {
        Ok(output::results(|out| print(out, &playtest))?)
    }
}

/// Prints what was played, the table of the starts, why each fares as it does, and the verdict.
pub fn print(out: &mut dyn Write, playtest: &Playtest) -> io::Result<()> {
    let (results, map) = (playtest.results(), playtest.map());
    let (games, turns) = (counted(results.games().len(), "game"), counted(playtest.turns() as usize, "turn"));
    writeln!(
        out,
        "{games} of about {turns}, {}, seed {}\n",
        counted(results.draws(), "draw"),
        playtest.seed()
    )?;
    Table::print(out, &results.table(map.markers()))?;
    writeln!(out)?;
    for (start, reasons) in fairness::reasons(map, &results).iter().enumerate() {
        let told = Vec::from_iter(
            reasons.iter().filter(|reason| reason.cause.is_some()).map(|reason| reason.text.as_str()),
        );
        if !told.is_empty() {
            writeln!(
                out,
                "{}",
                text::printable(&format!("{}: {}", map.markers().start_name(start), told.join(" ")))
            )?;
        }
    }
    playtest.verdict().map_or(Ok(()), |verdict| writeln!(out, "{}", verdict.sentences(map)))
}

fn as_json(map: &Map, playtest: &Playtest) -> Value {
    let (results, markers, verdict) = (playtest.results(), map.markers(), playtest.verdict());
    let with_record = |mut json: Value, Record { wins, share, interval, score }| {
        (json["wins"], json["share"], json["interval"], json["score"]) =
            (json!(wins), json!(share), json!(interval), json!(score));
        json
    };
    let starts = markers.starts.iter().zip(results.starts()).zip(fairness::reasons(map, &results));
    let starts = starts.map(|((start, record), reasons)| {
        let name = Some(start.text()).filter(|name| !name.is_empty());
        let mut json = with_record(
            json!({ "row": start.position.row + 1, "column": start.position.column + 1, "name": name }),
            record,
        );
        json["reasons"] = reasons.into_iter().map(|reason| reason.text).collect();
        json
    });
    let teams = markers.sides().into_iter().zip(results.sides()).filter(|_| !markers.teams.is_empty());
    let teams = teams.map(|(team, record)| {
        let starts = Value::from_iter(team.members.iter().map(|start| start + 1));
        with_record(json!({ "name": team.name(), "starts": starts }), record)
    });
    json!({
        "games": results.games().len(),
        "turns": playtest.turns(),
        "draws": results.draws(),
        "seed": playtest.seed(),
        "judge": results.judge().word(),
        "fairness": results.fairness(),
        "range": verdict.as_ref().map(|verdict| verdict.range),
        "verdict": verdict.map(|verdict| verdict.sentences(map)),
        "starts": Value::from_iter(starts),
        "teams": Value::from_iter(teams),
    })
}
