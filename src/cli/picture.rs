//! The part of `map4x convert` that reads a picture.

use std::path::Path;

use super::{Context, Failure, output};
use crate::base::{Chance, Problem, text};
use crate::editor::Document;
use crate::format::picture::{self, Meaning, PictureOptions};
use crate::generator::Recipe;
use crate::grid::Size;
use crate::platform::exchange;
use crate::world::Map;

/// The numbers are wide and signed so that an impossible one is bad input, and not bad usage.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Reading a picture")]
pub struct PictureArguments {
    /// The map's size, such as 40x60 [default: the picture's shape, at most 100 tiles long]
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = parse_size)]
    size: Option<Size>,

    /// What the picture shows [default: colours]
    #[arg(long, value_name = "WHAT")]
    read: Option<Meaning>,

    /// The share of land, for heights or an outline with greys [default: as the picture suggests]
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    land: Option<i128>,

    /// Swap dark and light, for an outline or heights
    #[arg(long)]
    invert: bool,

    /// Take all that a closed line surrounds for land, for an outline
    #[arg(long)]
    fill: bool,

    /// Take white paper for sea, for colours
    #[arg(long)]
    white_is_sea: bool,

    /// Let the generator add what the picture does not show: relief, climate and resources
    #[arg(long)]
    dress: bool,

    /// Any 64-bit number, for --dress [default: a random one]
    #[arg(long, value_name = "N", requires = "dress", allow_negative_numbers = true)]
    seed: Option<i128>,
}

impl PictureArguments {
    /// Refuses the flags that have no use with `input`.
    pub fn check(&self, input: &Path) -> Result<(), Failure> {
        use Meaning::{Colours, Heights, Outline};
        let flags: [(&str, bool, &[Meaning]); 7] = [
            ("--size", self.size.is_some(), &[Colours, Outline, Heights]),
            ("--read", self.read.is_some(), &[Colours, Outline, Heights]),
            ("--dress", self.dress, &[Colours, Outline, Heights]),
            ("--land", self.land.is_some(), &[Outline, Heights]),
            ("--invert", self.invert, &[Outline, Heights]),
            ("--fill", self.fill, &[Outline]),
            ("--white-is-sea", self.white_is_sea, &[Colours]),
        ];
        for (flag, _, meanings) in flags.into_iter().filter(|&(_, is_given, _)| is_given) {
            if !picture::is_picture(input) {
                return Err(Failure::Usage(format!("{flag} is only for reading a picture")));
            } else if !meanings.contains(&self.read.unwrap_or_default()) {
                let words = meanings.iter().filter_map(clap::ValueEnum::to_possible_value);
                let words = text::listed(words.map(|word| format!("--read {}", word.get_name())), "or");
                return Err(Failure::Usage(format!("{flag} needs {words}")));
            }
        }
        Ok(())
    }

    /// The map that the picture at `path` shows.
    pub fn import(&self, path: &Path, context: &Context) -> Result<Document, Failure> {
        self.size.map(Map::check_size).transpose().map_err(Problem::error)?;
        let land = self.land.map(|percent| Recipe::share("land", percent)).transpose()?;
        let seed = self.seed.map_or_else(|| Ok(Chance::fresh_seed()), Chance::seed)?;
        let bitmap = exchange::read_picture(path)?;
        let usual = PictureOptions::new(&bitmap, self.read.unwrap_or_default());
        let Self { invert, fill, white_is_sea, .. } = *self;
        let (size, dress) = (self.size.unwrap_or(usual.size), self.dress.then_some(seed));
        let options = PictureOptions { size, land, invert, fill, white_is_sea, dress, ..usual };
        let map = output::with_progress(&format!("Reading {}", path.display()), |progress| {
            picture::to_map(&bitmap, &options, context.rules(), &context.config, progress)
        })?;
        let land = picture::land_percent(&map);
        output::report(&picture::warnings(&bitmap, &options, land).in_file(path.display()));
        let seed = dress.map(|seed| format!(", dressed with seed {seed}")).unwrap_or_default();
        output::note(&format!("{size} tiles, {land:.0}% land{seed}"));
        Ok(Document::unsaved(map))
    }
}

fn parse_size(text: &str) -> Result<Size, &'static str> {
    let sides = text.split_once(['x', 'X', '×', '*']);
    let size = sides
        .and_then(|(rows, columns)| Some(Size::new(rows.trim().parse().ok()?, columns.trim().parse().ok()?)));
    size.ok_or("expected the rows and then the columns, as in 40x60")
}
