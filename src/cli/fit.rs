//! `map4x fit`.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use super::context::Context;
use super::judge;
use crate::base::text::{counted, quoted};
use crate::base::{Chance, Problem, Report, encoding, has_extension};
use crate::fairness::{Fit, Forecast, Judge, Played, Playtest};
use crate::platform::browsing::{self, Found};
use crate::platform::exchange;
use crate::platform::saving::{self, Existing};
use crate::terminal::{Failure, output};

const SCORES: &str = "scores.csv";
const OPENINGS: &str = "openings";
const LARGEST_TABLE: u64 = 64 << 20;

/// For each map's file name, each start's score in each game.
type Scores = BTreeMap<String, Vec<Vec<f64>>>;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// A folder of maps, and scores.csv with a row for each game: the map's file, the game's number, each start's score.
    /// A folder `openings` in it has the same for short games
    folder: PathBuf,

    /// First have Freeciv's server play until each map has this many games, and add them to scores.csv
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(2..))]
    games: Option<u16>,

    /// The same for the maps in `openings`
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    openings: Option<u16>,

    /// Freeciv's server [default: the installed freeciv-server]
    #[arg(long, value_name = "PATH")]
    server: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    let (folder, early) = (&arguments.folder, arguments.folder.join(OPENINGS));
    if arguments.games.or(arguments.openings).is_some() {
        let judge = judge::server(arguments.server.as_deref(), "", context)?;
        play(folder, arguments.games, &judge, context)?;
        play(&early, arguments.openings, judge.stand_in().unwrap_or(&judge), context)?;
    } else if arguments.server.is_some() {
        return Err(Failure::Usage("--server is only for --games and --openings".to_owned()));
    }
    let has_openings = browsing::look_at(&early.join(SCORES)) != Found::Nothing;
    let openings = if has_openings { load(&early, 1, context)? } else { Vec::new() };
    let fit = Fit::new(&load(folder, 2, context)?, &openings, &Forecast::load(&context.config)?)
        .map_err(|problem| problem.in_file(folder.join(SCORES).display()))?;
    Ok(output::results(|out| write!(out, "{fit}"))?)
}

/// The maps of `folder` with their games, of which each needs the `least` number.
fn load(folder: &Path, least: usize, context: &Context) -> Result<Vec<Played>, Failure> {
    let (path, mut played) = (folder.join(SCORES), Vec::new());
    for (name, games) in read(&path)? {
        let map = context.open_map(&folder.join(&name))?;
        let starts = map.markers().starts.len();
        if starts < 2 || games.len() < least || games.iter().any(|game| game.len() != starts) {
            let (name, starts) = (quoted(&name), counted(starts, "start"));
            let message = format!(
                "{name} has {starts}; expected 2 or more, and {least} or more games with a score for each"
            );
            return Err(Problem::error(message).in_file(path.display()).into());
        }
        played.push(Played { map, games });
    }
    Ok(played)
}

/// The file is written after each map, so that stopping loses little.
fn play(folder: &Path, games: Option<u16>, judge: &dyn Judge, context: &Context) -> Result<(), Failure> {
    let (Some(games), table) = (games, folder.join(SCORES)) else { return Ok(()) };
    let mut scores = if browsing::look_at(&table) == Found::Nothing { Scores::new() } else { read(&table)? };
    for (name, path) in browsing::listing(folder).into_iter().filter(|(_, path)| has_extension(path, "map4x"))
    {
        let missing = usize::from(games).saturating_sub(scores.get(&name).map_or(0, Vec::len));
        if missing > 0 {
            let playtest = Playtest::new(&context.open_map(&path)?, judge, Chance::fresh_seed());
            let playtest = playtest.map_err(|refusal| refusal.in_file(path.display()))?;
            let results = output::with_progress(&format!("Playing {name}"), |progress| {
                playtest.run(missing, progress)
            })?;
            scores.entry(name).or_default().extend(results.games().iter().map(|game| game.scores.clone()));
            saving::write(&table, Existing::Replace, |out| write(&scores, out))?;
        }
    }
    Ok(())
}

fn read(path: &Path) -> Result<Scores, Report> {
    let fault = |message: String| Problem::error(message).in_file(path.display());
    let bytes = exchange::read(path, LARGEST_TABLE).map_err(fault)?;
    let (text, mut scores) = (encoding::decode(&bytes), Scores::new());
    let mut table = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(text.as_bytes());
    for row in table.records() {
        let row = row.map_err(|error| fault(error.to_string()))?;
        if row.get(0).is_some_and(|heading| heading.eq_ignore_ascii_case("map")) {
            continue;
        }
        let line = row.position().map_or(1, |position| position.line() as usize);
        let score = |cell: &str| {
            let refusal = || fault(format!("found {}; expected a whole score", quoted(cell))).on_line(line);
            cell.parse::<i32>().map(f64::from).map_err(|_| refusal())
        };
        let game =
            row.iter().skip(2).filter(|cell| !cell.is_empty()).map(score).collect::<Result<Vec<_>, _>>()?;
        if !game.is_empty() {
            scores.entry(row[0].to_owned()).or_default().push(game);
        } else if row.iter().any(|cell| !cell.is_empty()) {
            return Err(fault("expected a map, a game and its scores, parted by commas".to_owned())
                .on_line(line)
                .into());
        }
    }
    Ok(scores)
}

fn write(scores: &Scores, out: &mut dyn io::Write) -> io::Result<()> {
    let mut table = csv::WriterBuilder::new().flexible(true).from_writer(out);
    let starts = scores.values().flatten().map(Vec::len).max().unwrap_or(0);
    table.write_record(
        ["map", "game"]
            .map(String::from)
            .into_iter()
            .chain((1..=starts).map(|start| format!("start{start}"))),
    )?;
    for (name, games) in scores {
        for (number, game) in (1_usize..).zip(games) {
            table.write_record(
                [name.clone(), number.to_string()].into_iter().chain(game.iter().map(f64::to_string)),
            )?;
        }
    }
    table.flush()
}
