//! Seeded maps: worlds with coasts, ranges and climates, or plain noise.
//!
//! A world is made in stages. `layout` scatters landmasses and ranges, `relief` roughens them into
//! heights, `climate` lets the wind blow over them, and `terrains`, `resources` and `rivers` give each tile what
//! `config/generator.ron` says belongs there.
//!
//! A seed must give the same map on every system. So the only arithmetic here is that which IEEE 754
//! defines to the last bit: no sines, powers or exponentials.

mod bare;
mod belonging;
mod climate;
mod context;
mod continents;
mod dress;
mod field;
mod frame;
mod ground;
mod layout;
mod noise;
mod point;
mod portions;
mod random;
mod recipe;
mod region;
mod relief;
mod resources;
mod rivers;
mod settings;
mod shares;
mod stages;
mod style;
mod survey;
mod symmetry;
mod terrains;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use bare::{bare, level_below, open_sea};
pub use belonging::Belonging;
pub use dress::{Dressing, Layers, dress, lacks_resources};
pub use recipe::Recipe;
pub use settings::{Likes, Placement};
pub use style::Style;
pub use survey::Survey;
pub use symmetry::Symmetry;

use crate::base::{Config, Progress, Report};
use crate::world::{Map, Markers, Rules};
use context::GeneratorContext;

/// The faults of the user's `generator.ron`, and a warning for each code in it that none of `sets` has.
pub fn check_settings(config: &Config, sets: &[Arc<Rules>]) -> Report {
    settings::Settings::check(config, sets)
}

/// For each terrain of `rules`, the bits of the resources that the generator never puts there.
pub fn misfits(rules: &Rules, config: &Config) -> Result<Vec<u32>, Report> {
    let settings = settings::Settings::load(config, rules)?;
    let misfits_on = |terrain| {
        let never =
            rules.resource_ids().filter(|&id| settings.deposit(rules.resource(id)).weight_on(terrain) == 0.0);
        never.fold(0, |bits, id| bits | 1 << id.0)
    };
    Ok(rules.terrains().iter().map(misfits_on).collect())
}

/// The land that `recipe` describes, without starts: `fairness::generate` adds those. Fails on an impossible recipe, faulty settings or cancellation.
pub fn generate(
    recipe: &Recipe,
    rules: &Arc<Rules>,
    config: &Config,
    progress: &Progress,
) -> Result<Map, Report> {
    preview(recipe, usize::MAX, rules, config, progress)
}

/// The world of [`generate`] in about `most_tiles` tiles. A map that has no more comes out exactly;
/// any other comes on squares.
pub fn preview(
    recipe: &Recipe,
    most_tiles: usize,
    rules: &Arc<Rules>,
    config: &Config,
    progress: &Progress,
) -> Result<Map, Report> {
    recipe.check(rules)?;
    let settings = settings::Settings::load(config, rules)?;
    let frame = frame::Frame::of_map(recipe.topology()).with_at_most(most_tiles);
    let tiles = stages::run(&mut GeneratorContext::new(recipe, rules, &settings, frame, progress))?;
    let rows = tiles.cells().chunks(frame.size.columns).map(Arc::from);
    let markers = Markers { tiling: frame.topology.tiling(), ..Markers::default() };
    Ok(Map::from_rows(Arc::clone(rules), rows.collect()).with_markers(markers))
}
