//! `map4x balance`.

use std::path::PathBuf;
use std::sync::Arc;

use super::context::Context;
use super::judge::{self, Game};
use super::{playtest, starts};
use crate::analysis::starts::Standings;
use crate::base::text::{self, counted};
use crate::base::{Chance, Problem, Progress};
use crate::fairness::{self, Balanced, EmpireJudge, Goal, JudgeKind, Playtest};
use crate::generator::Recipe;
use crate::platform::map_file;
use crate::terminal::{Failure, Force, output};

/// The numbers are wide and signed so that an impossible one is bad input, and not bad usage.
#[derive(Debug, clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// The map
    input: PathBuf,

    /// The .map4x file to write, which keeps the map's comments; with --force it may be the same file
    output: PathBuf,

    /// Place this many starts; those with a name or a pin keep their places [default: the map's own starts stay]
    #[arg(long, value_name = "N")]
    players: Option<i128>,

    /// Put the players in this many equal teams, with allies near each other [default: the map's own teams]
    #[arg(long, value_name = "N")]
    teams: Option<usize>,

    /// The fairness to reach: the weakest start's mean score, in percent of the strongest's
    #[arg(long, value_name = "PERCENT", default_value_t = Goal::USUAL_FAIRNESS.into())]
    fairness: i128,

    /// Only place the starts, and change no resource
    #[arg(long)]
    keep_tiles: bool,

    /// Also print the table of the closing games
    #[arg(long)]
    playtest: bool,

    /// Any 64-bit number; the same seed gives the same map [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<i128>,

    #[command(flatten)]
    judge: judge::Arguments,

    #[command(flatten)]
    force: Force,
}

impl Arguments {
    fn goal(&self) -> Result<Goal, Problem> {
        let players = self.players.map(|players| usize::try_from(players.max(0)).unwrap_or(usize::MAX));
        let seed = self.seed.map_or_else(|| Ok(Chance::fresh_seed()), Chance::seed)?;
        let fairness = f64::from(Recipe::share("fairness", self.fairness)?) / 100.0;
        Ok(Goal { teams: self.teams, fairness, keep_tiles: self.keep_tiles, ..Goal::new(players, seed) })
    }
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    let (goal, input, path) = (arguments.goal()?, &arguments.input, &arguments.output);
    map_file::check_new_name(path)?;
    let existing = arguments.force.allows(path)?;
    let document = context.open_document(input)?;
    let judge = match arguments.judge.game()? {
        None => fairness::usual_judge(document.map().rules(), &context.config)?,
        Some(Game::Empire) => Arc::new(EmpireJudge::load(&context.config)?),
        Some(Game::Freeciv) => Arc::new(judge::server(
            arguments.judge.server.as_deref(),
            ", or leave out --in freeciv",
            context,
        )?),
    };
    let balance = |progress: &Progress| {
        fairness::balance(document.map(), &goal, &*judge, &context.config, &|_| (), progress)
    };
    let Balanced { map, changed, closing, shortfall } =
        output::with_progress("Balancing", balance).map_err(|report| report.in_file(input.display()))?;
    let draft = document.draft().with_map(map.clone()).naming_rules(context.installed());
    output::with_progress("Writing", |progress| map_file::save(path, &draft, existing, progress))?;

    let standings = Standings::of(&map);
    output::results(|out| {
        let summary =
            format!("{}: {} changed, seed {}", path.display(), counted(changed.len(), "tile"), goal.seed);
        writeln!(out, "{}\n", text::printable(&summary))?;
        match closing {
            // A forecast has no games to show.
            Some(closing) if arguments.playtest && judge.kind() != JudgeKind::Forecast => {
                playtest::print(out, &closing)
            }
            closing => {
                starts::print(out, &map, &standings, closing.as_ref().and_then(Playtest::verdict).as_ref())
            }
        }
    })?;
    starts::warn(&map, &standings);
    if let Some(shortfall) = shortfall {
        output::report(&Problem::warning(text::printable(&shortfall)).into());
    }
    Ok(())
}
