//! `map4x generate`.

use std::path::PathBuf;

use super::grid_options::GridOptions;
use super::{Context, Failure, output};
use crate::base::{Chance, text};
use crate::fairness::{self, Balanced, Playtest};
use crate::format::map4x;
use crate::generator::{self, Recipe, Style, Symmetry};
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

    #[command(flatten)]
    grid: GridOptions,

    /// Any 64-bit number; the same seed gives the same map [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<i128>,

    /// Another world with the seed's land in the same places, but other coasts and climate
    #[arg(long, value_name = "N", default_value_t = 0)]
    variant: i128,

    /// How many land masses have 3% of the land or more, from 1 to 12 [default: as they fall]
    #[arg(long, value_name = "N")]
    continents: Option<i128>,

    /// The share of the land that is mountains [default: the usual one]
    #[arg(long, value_name = "PERCENT")]
    mountains: Option<i128>,

    /// The share of the land that is desert [default: the usual one]
    #[arg(long, value_name = "PERCENT")]
    desert: Option<i128>,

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

    /// Put the players in this many equal teams, with allies near each other
    #[arg(long, value_name = "N", requires = "players")]
    teams: Option<u8>,

    #[command(flatten)]
    force: Force,
}

impl Arguments {
    fn recipe(&self) -> Result<Recipe, Failure> {
        let side = |length: i128| usize::try_from(length.max(0)).unwrap_or(usize::MAX);
        let share =
            |what, percent: Option<i128>| percent.map(|percent| Recipe::share(what, percent)).transpose();
        Ok(Recipe {
            size: Size::new(side(self.rows), side(self.columns)),
            tiling: self.grid.tiling(),
            style: self.style,
            seed: self.seed.map_or_else(|| Ok(Chance::fresh_seed()), Chance::seed)?,
            variant: Recipe::variant(self.variant)?,
            continents: self.continents.map(Recipe::continents).transpose()?,
            mountains: share("mountains", self.mountains)?,
            desert: share("desert", self.desert)?,
            land: share("land", self.land)?,
            resources: share("resources", self.resources)?,
            symmetry: self.symmetry,
            players: self.players.map(Recipe::players).transpose()?,
            teams: self.teams,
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
    let Balanced { mut map, closing, shortfall, .. } = output::with_progress("Generating", |progress| {
        fairness::generate(&recipe, rules, &context.config, progress)
    })?;
    map.name_rules_in_new_file(context.installed());
    let comment = recipe.comment(context.rules_argument.is_some().then(|| rules.name()), &context.config);
    output::with_progress("Writing", |progress| {
        saving::write(path, existing, |out| map4x::write(&map, Some(&comment), out, progress))
    })?;
    let mut summary = format!("{}: {}, {}, seed {}", path.display(), recipe.size, recipe.style, recipe.seed);
    if recipe.players.is_some() {
        summary += &format!(", {}", text::counted(map.markers().starts.len(), "start"));
    }
    if let Some(verdict) = closing.as_ref().and_then(Playtest::verdict) {
        summary += &format!(". {}", verdict.headline());
    }
    if let Some(shortfall) = shortfall {
        output::note(&text::printable(&shortfall));
    }
    Ok(output::results(|out| writeln!(out, "{}", text::printable(&summary)))?)
}
