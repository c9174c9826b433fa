//! `map4x generate`.

use std::path::PathBuf;

use super::starts;
use super::{Context, Failure, output};
use crate::analysis::starts::Standings;
use crate::base::{Chance, text};
use crate::format::map4x;
use crate::generator::{self, Goal, Recipe, Style, Symmetry};
use crate::grid::Size;
use crate::platform::{map_file, saving};
use crate::terminal::Force;

/// The numbers are wide and signed so that an impossible one is bad input, and not bad usage.
#[derive(Debug, clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// The number of rows
    rows: i128,

    /// The number of columns
    columns: i128,

    /// The .map4x file to write
    file: PathBuf,

    /// The kind of world
    #[arg(long, value_enum, default_value_t)]
    style: Style,

    /// Any 64-bit number; the same seed gives the same map [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<i128>,

    /// The share of tiles that are not water [default: the style's own]
    #[arg(long, value_name = "PERCENT")]
    land: Option<i128>,

    /// The share of tiles that hold any resource [default: the style's own]
    #[arg(long, value_name = "PERCENT")]
    resources: Option<i128>,

    /// How one part repeats in the others, for a fair game between two or four
    #[arg(long, value_enum, default_value_t)]
    symmetry: Symmetry,

    /// Give the world this many balanced starts, from 2 to 16; coasts may move to make room
    #[arg(long, value_name = "N")]
    players: Option<i128>,

    #[command(flatten)]
    force: Force,

    #[arg(from_global)]
    rules: Option<PathBuf>,
}

impl Arguments {
    fn recipe(&self) -> Result<Recipe, Failure> {
        let side = |length: i128| usize::try_from(length.max(0)).unwrap_or(usize::MAX);
        let share =
            |what, percent: Option<i128>| percent.map(|percent| Recipe::share(what, percent)).transpose();
        Ok(Recipe {
            size: Size::new(side(self.rows), side(self.columns)),
            style: self.style,
            seed: self.seed.map_or_else(|| Ok(Chance::fresh_seed()), Chance::seed)?,
            land: share("land", self.land)?,
            resources: share("resources", self.resources)?,
            symmetry: self.symmetry,
            players: self.players.map(Recipe::players).transpose()?,
        })
    }
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    let (recipe, path, rules) = (arguments.recipe()?, &arguments.file, context.rules());
    map_file::check_new_name(path)?;
    let existing = arguments.force.allows(path)?;
    let faults = generator::check_settings(&context.config, &context.all_rules());
    if !faults.has_errors() {
        output::report(&faults);
    }
    let mut map = output::with_progress("Generating", |progress| {
        generator::generate(&recipe, rules, &context.config, progress)
    })?;
    map.name_rules(context.installed());
    let chosen_rules = arguments.rules.as_ref().map(|rules| rules.to_string_lossy());
    let comment = recipe.comment(chosen_rules.as_deref(), &context.config);
    output::with_progress("Writing", |progress| {
        saving::write(path, existing, |out| map4x::write(&map, Some(&comment), out, progress))
    })?;
    let mut summary = format!("{}: {}, {}, seed {}", path.display(), recipe.size, recipe.style, recipe.seed);
    if recipe.players.is_some() {
        let standings = Standings::of(&map);
        summary += &format!(", {}", starts::summary(&standings));
        if standings.overall().is_some_and(|fairness| fairness < Goal::new(None, 0).fairness) {
            output::note("This world is too uneven to balance fully; try another seed, or more land.");
        }
    }
    Ok(output::results(|out| writeln!(out, "{}", text::printable(&summary)))?)
}
