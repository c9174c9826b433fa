//! The part of `map4x convert` that reads a picture.

use std::path::Path;

use super::grid_options::GridOptions;
use super::{Context, Failure, output};
use crate::base::{Chance, Problem, text};
use crate::editor::Document;
use crate::format::picture::{self, Bitmap, Coast, Histogram, Level, Meaning, PictureOptions};
use crate::generator::Recipe;
use crate::grid::{Size, Tiling};
use crate::platform::exchange;
use crate::world::Map;

/// The numbers are wide and signed so that an impossible one is bad input, and not bad usage.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Reading a picture")]
pub struct PictureArguments {
    /// The map's size, such as 40x60 [default: the picture's shape, at most 100 tiles long]
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = parse_size)]
    size: Option<Size>,

    #[command(flatten)]
    grid: GridOptions,

    /// What the picture shows [default: a guess]
    #[arg(long, value_name = "WHAT")]
    read: Option<Meaning>,

    /// The share of land, for heights or an outline with greys [default: as the picture suggests]
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    land: Option<i128>,

    /// For heights: all up to this percentage of the brightness is sea [default: as the picture suggests]
    #[arg(long, value_name = "PERCENT", conflicts_with = "land", allow_negative_numbers = true, value_parser = parse_percent)]
    sea_level: Option<f64>,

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
    /// Each flag that is given, and the meanings that it has a use with.
    fn given(&self) -> impl Iterator<Item = (&'static str, &'static [Meaning])> {
        use Meaning::{Colours, Heights, Outline};
        const ANY: &[Meaning] = &[Colours, Outline, Heights];
        let flags: [(&str, bool, &[Meaning]); _] = [
            ("--size", self.size.is_some(), ANY),
            ("--grid or --wrap", self.grid.tiling() != Tiling::default(), ANY),
            ("--read", self.read.is_some(), ANY),
            ("--dress", self.dress, ANY),
            ("--land", self.land.is_some(), &[Outline, Heights]),
            ("--invert", self.invert, &[Outline, Heights]),
            ("--sea-level", self.sea_level.is_some(), &[Heights]),
            ("--fill", self.fill, &[Outline]),
            ("--white-is-sea", self.white_is_sea, &[Colours]),
        ];
        flags.into_iter().filter_map(|(flag, is_given, meanings)| is_given.then_some((flag, meanings)))
    }

    /// What `--read` says, or else a flag that has a use with only one meaning.
    fn meaning(&self) -> Option<Meaning> {
        self.read
            .or_else(|| self.given().find_map(|(_, meanings)| (meanings.len() == 1).then_some(meanings[0])))
    }

    /// Refuses the flags that have no use with `input`.
    pub fn check(&self, input: &Path) -> Result<(), Failure> {
        match self.given().next() {
            Some((flag, _)) if !picture::is_picture(input) => {
                Err(Failure::Usage(format!("{flag} is only for reading a picture")))
            }
            _ => self.meaning().map_or(Ok(()), |meaning| self.check_use(meaning)),
        }
    }

    fn check_use(&self, meaning: Meaning) -> Result<(), Failure> {
        let Some((flag, meanings)) = self.given().find(|(_, meanings)| !meanings.contains(&meaning)) else {
            return Ok(());
        };
        let words = meanings.iter().filter_map(clap::ValueEnum::to_possible_value);
        let words = text::listed(words.map(|word| format!("--read {}", word.get_name())), "or");
        Err(Failure::Usage(format!("{flag} needs {words}")))
    }

    fn coast(&self) -> Result<Coast, Failure> {
        Ok(match (self.land, self.sea_level) {
            (Some(percent), _) => Coast::Land(Recipe::share("land", percent)?),
            (None, Some(percent)) if (0.0..=100.0).contains(&percent) => {
                Coast::Level(Level::from_percent(percent))
            }
            (None, Some(percent)) => {
                return Err(Problem::error(format!("the sea level is {percent}; expected 0 to 100")).into());
            }
            (None, None) => Coast::Guessed,
        })
    }

    /// The map that the picture at `path` shows.
    pub fn import(&self, path: &Path, context: &Context) -> Result<Document, Failure> {
        self.size.map(Map::check_size).transpose().map_err(Problem::error)?;
        self.size.map(|size| self.grid.tiling().check(size)).transpose().map_err(Problem::error)?;
        let coast = self.coast()?;
        let seed = self.seed.map_or_else(|| Ok(Chance::fresh_seed()), Chance::seed)?;
        let bitmap = exchange::read_picture(path)?;
        let usual = match self.meaning() {
            Some(meaning) => PictureOptions::new(&bitmap, meaning),
            None => PictureOptions::guessed(&bitmap),
        };
        self.check_use(usual.meaning)?;
        let usual = usual.on_grid(self.grid.tiling(), &bitmap);
        let (size, dress) = (self.size.unwrap_or(usual.size), self.dress.then_some(seed));
        let options = PictureOptions {
            size,
            coast,
            dress,
            invert: self.invert || usual.invert,
            fill: self.fill || usual.fill,
            white_is_sea: self.white_is_sea || usual.white_is_sea,
            ..usual
        };
        let map = output::with_progress(&format!("Reading {}", path.display()), |progress| {
            picture::to_map(&bitmap, &options, context.rules(), &context.config, progress)
        })?;
        let land = picture::land_percent(&map);
        output::report(&picture::warnings(&bitmap, &options, land).in_file(path.display()));
        if self.meaning().is_none() {
            output::note(&format!("Taken for {}. To choose, use --read.", options.reading()));
        }
        note_sea_level(&bitmap, &options);
        let seed = dress.map(|seed| format!(", dressed with seed {seed}")).unwrap_or_default();
        output::note(&format!("{size} tiles, {land:.0}% land{seed}"));
        Ok(Document::unsaved(map))
    }
}

/// Says which sea level was taken, if it was not given.
fn note_sea_level(bitmap: &Bitmap, options: &PictureOptions) {
    if (options.meaning, options.coast) == (Meaning::Heights, Coast::Guessed) {
        let histogram = Histogram::of(bitmap, options.invert);
        let why = if histogram.flat_sea().is_some() {
            "where the picture is flat"
        } else {
            "a guess, as there is no flat sea"
        };
        output::note(&format!(
            "The sea level is {}: {why}. To set it, use --sea-level.",
            histogram.sea_level()
        ));
    }
}

fn parse_percent(text: &str) -> Result<f64, &'static str> {
    text.trim_end_matches('%')
        .replace(',', ".")
        .parse()
        .map_err(|_| "expected a percentage, as in 20 or 12.5")
}

fn parse_size(text: &str) -> Result<Size, &'static str> {
    let sides = text.split_once(['x', 'X', '×', '*']);
    let size = sides
        .and_then(|(rows, columns)| Some(Size::new(rows.trim().parse().ok()?, columns.trim().parse().ok()?)));
    size.ok_or("expected the rows and then the columns, as in 40x60")
}
