//! `map4x balance`.

use std::path::PathBuf;

use super::context::Context;
use super::{playtest, starts};
use crate::analysis::starts::Standings;
use crate::base::text::{self, counted};
use crate::base::{Chance, Config, Problem, Progress, Report};
use crate::games::empire::rules as empire;
use crate::games::empire::rules::playtest::Rebalanced;
use crate::generator::{self, Balanced, Goal, Recipe};
use crate::platform::map_file;
use crate::terminal::{Failure, Force, output};
use crate::world::Map;

/// The numbers are wide and signed so that an impossible one is bad input, and not bad usage.
#[derive(Debug, clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// The map
    input: PathBuf,

    /// The .map4x file to write, which keeps the map's comments; with --force it may be the same file
    output: PathBuf,

    /// Place this many starts afresh [default: the map's own starts stay]
    #[arg(long, value_name = "N")]
    players: Option<i128>,

    /// The fairness to reach, as `map4x starts` measures it
    #[arg(long, value_name = "PERCENT", default_value_t = Goal::USUAL_FAIRNESS.into())]
    fairness: i128,

    /// Only place the starts, and change no resource
    #[arg(long)]
    keep_tiles: bool,

    /// Change resources until bots win Empire about as often from every start, whatever the estimated fairness
    #[arg(long, conflicts_with_all = ["keep_tiles", "fairness"])]
    playtest: bool,

    /// Any 64-bit number; the same seed gives the same map [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<i128>,

    #[command(flatten)]
    force: Force,
}

impl Arguments {
    fn goal(&self) -> Result<Goal, Problem> {
        let players = self.players.map(|players| usize::try_from(players.max(0)).unwrap_or(usize::MAX));
        let seed = self.seed.map_or_else(|| Ok(Chance::fresh_seed()), Chance::seed)?;
        let fairness = f64::from(Recipe::share("fairness", self.fairness)?) / 100.0;
        Ok(Goal { fairness, keep_tiles: self.keep_tiles, ..Goal::new(players, seed) })
    }
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    let (goal, input, path) = (arguments.goal()?, &arguments.input, &arguments.output);
    map_file::check_new_name(path)?;
    let existing = arguments.force.allows(path)?;
    let document = context.open_document(input)?;
    let save = |map: &Map, changed: usize| -> Result<(), Failure> {
        let draft = document.draft().with_map(map.clone()).naming_rules(context.installed());
        output::with_progress("Writing", |progress| map_file::save(path, &draft, existing, progress))?;
        let used_seed = goal.players.is_some() || arguments.playtest;
        let seed = if used_seed { format!(", seed {}", goal.seed) } else { String::new() };
        let summary = format!("{}: {} changed{seed}", path.display(), counted(changed, "tile"));
        Ok(output::results(|out| writeln!(out, "{}\n", text::printable(&summary)))?)
    };

    let shortfall = if arguments.playtest {
        let balance = |progress: &Progress| by_playtest(document.map(), &goal, &context.config, progress);
        let found = output::with_progress("Playtesting", balance)
            .map_err(|report| report.in_file(input.display()))?;
        save(&found.map, found.changed.len())?;
        output::results(|out| playtest::print(out, &found.playtest))?;
        starts::warn(&found.map, &Standings::of(&found.map));
        found.shortfall()
    } else {
        let balance =
            |progress: &Progress| generator::balance(document.map(), &goal, &context.config, progress);
        let Balanced { map, changed, standings, shortfall } = output::with_progress("Balancing", balance)?;
        save(&map, changed.len())?;
        output::results(|out| starts::print(out, &map, &standings))?;
        starts::warn(&map, &standings);
        shortfall
    };
    if let Some(shortfall) = shortfall {
        output::report(&Problem::warning(shortfall).into());
    }
    Ok(())
}

fn by_playtest(map: &Map, goal: &Goal, config: &Config, progress: &Progress) -> Result<Rebalanced, Report> {
    let Some(players) = goal.players else {
        return empire::playtest::balance(map, goal.seed, config, progress);
    };
    empire::Setup::check_map(map, players)?;
    let placed = generator::balance(map, &Goal { keep_tiles: true, ..goal.clone() }, config, progress)?;
    empire::playtest::balance(&placed.map, goal.seed, config, progress)
}
