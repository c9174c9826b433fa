//! Making a map from a PNG or JPEG picture.

mod bitmap;
mod colours;
mod decoding;
mod guess;
mod heights;
mod levels;
mod lighting;
mod options;
mod outline;
mod sampling;
mod shrinking;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use bitmap::Bitmap;
pub use decoding::{EXTENSIONS, LARGEST_FILE, decode, is_picture};
pub use heights::Histogram;
pub use options::{Coast, Level, Meaning, PictureOptions};

use crate::art::Art;
use crate::base::{Config, Problem, Progress, Report};
use crate::generator::{self, Dressing, Layers};
use crate::world::{Map, Rules};

/// A share of land that misses the wanted one by more percentage points than this gets a warning.
const LAND_TOLERANCE: f64 = 2.0;

/// So does a picture that is stretched by more than this factor.
const STRETCH_TOLERANCE: f64 = 1.15;

/// The map that `bitmap` shows.
pub fn to_map(
    bitmap: &Bitmap,
    options: &PictureOptions,
    rules: &Arc<Rules>,
    config: &Config,
    progress: &Progress,
) -> Result<Map, Report> {
    Map::check_size(options.size).map_err(Problem::error)?;
    options.tiling.check(options.size).map_err(Problem::error)?;
    let (bare, heights) = match options.meaning {
        Meaning::Colours => {
            let sea = generator::open_sea(rules, config)?;
            // Faulty art has the same stand-ins as in the window.
            let (art, _) = Art::new(config, rules);
            (colours::read(bitmap, options, rules, &art, sea, progress)?, None)
        }
        Meaning::Outline => {
            let land = outline::read(bitmap, options, progress)?;
            (generator::bare(&land, None, rules, config)?, None)
        }
        Meaning::Heights => {
            let (land, heights) = heights::read(bitmap, options, progress)?;
            (generator::bare(&land, Some(&heights), rules, config)?, Some(heights))
        }
    };
    let bare = bare.with_tiling(options.tiling);
    let Some(seed) = options.dress else { return Ok(bare) };
    let layers = if options.meaning == Meaning::Colours { Layers::Resources } else { Layers::Land };
    let dressing = Dressing { heights: heights.as_ref(), ..Dressing::new(layers, seed) };
    generator::dress(&bare, dressing, config, progress)
}

/// The percentage of `map` that is land.
pub fn land_percent(map: &Map) -> f64 {
    let land = map.tiles().filter(|&(_, tile)| !map.rules().terrain_of(tile).is_water()).count();
    100.0 * land as f64 / map.size().cells() as f64
}

/// What the user may not have meant, given that the map came out with the percentage `land`.
pub fn warnings(bitmap: &Bitmap, options: &PictureOptions, land: f64) -> Report {
    let mut warnings = Report::default();
    let mut warn = |message: String| warnings.push(Problem::warning(message));
    match options.coast {
        Coast::Land(wanted) if (land - f64::from(wanted)).abs() > LAND_TOLERANCE => {
            warn(format!("{land:.0}% is land, not {wanted}%, since many tiles are equally bright"));
        }
        Coast::Guessed | Coast::Level(_) if land == 0.0 => {
            warn(format!("the map has no land: {}", options.meaning.land_is(options.invert)));
        }
        _ => {}
    }
    let (size, fitting) = (options.size, bitmap.size_with_rows(options.size.rows, options.tiling));
    let [fewer, more] = [size.columns.min(fitting.columns), size.columns.max(fitting.columns)];
    if more > fewer + 1 && more as f64 > STRETCH_TOLERANCE * fewer as f64 {
        warn(format!("the picture is stretched to {size}; {fitting} would keep its shape"));
    }
    warnings
}
