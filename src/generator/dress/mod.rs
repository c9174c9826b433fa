//! Running the later stages over a map that someone drew.

mod heights;
mod passes;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::climate::Climate;
use super::context::GeneratorContext;
use super::frame::Frame;
use super::layout::Layout;
use super::point::Point;
use super::region::Region;
use super::settings::Settings;
use super::{Recipe, Symmetry, resources, rivers, terrains};
use crate::base::{Config, Problem, Progress, Report};
use crate::grid::{Grid, Mask, Position};
use crate::world::{Map, Tile};

/// About how many tiles of the land are offered as places for ranges.
const MOST_PLACES: usize = 10_000;

/// What [`dress`] makes afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Layers {
    /// Deal the resources afresh, and keep all terrain
    Resources,
    /// Also give the land relief and climate, and keep the coast
    Land,
}

/// How to dress a map. The mask and the heights have the map's size.
#[derive(Clone, Copy)]
pub struct Dressing<'a> {
    pub layers: Layers,
    pub seed: u64,
    /// The tiles to dress, if not all. The usual shares of terrains and resources are then shares of these.
    pub within: Option<&'a Mask>,
    /// The relief to use in place of a new one: from 0 to 1 on land, and down to -1 at sea.
    pub heights: Option<&'a Grid<f32>>,
}

impl Dressing<'_> {
    /// Dresses the whole map.
    pub fn new(layers: Layers, seed: u64) -> Self {
        Self { layers, seed, within: None, heights: None }
    }

    /// The symmetry that `map` keeps: the fullest that it shares with the tiles to dress and the heights.
    ///
    /// A blank map has every symmetry, but nobody meant it to.
    pub fn symmetry(&self, map: &Map) -> Symmetry {
        let first = map[Position::default()];
        if self.heights.is_none() && map.tiles().all(|(_, tile)| tile == first) {
            return Symmetry::None;
        }
        Symmetry::fullest(map.topology(), |at, twin| {
            map[at] == map[twin]
                && self.within.is_none_or(|within| within.contains(at) == within.contains(twin))
                && self.heights.is_none_or(|heights| heights[at] == heights[twin])
        })
    }
}

/// `map` with what the generator would put on its land. The coast, the markers and any symmetry stay.
///
/// New ranges leave every start on passable ground, and cut no land off from the rest.
pub fn dress(map: &Map, dressing: Dressing<'_>, config: &Config, progress: &Progress) -> Result<Map, Report> {
    let (rules, size) = (map.rules(), map.size());
    let settings = Settings::load(config, rules)?;
    let recipe = Recipe { symmetry: dressing.symmetry(map), ..Recipe::new(size, dressing.seed) };
    let context =
        &mut GeneratorContext::new(&recipe, rules, &settings, Frame::of_map(map.topology()), progress);
    let region = dressing.within.map_or(Region::Everywhere, Region::Only);
    context.region = region;

    let bare = |at| if region.contains(at) { Tile::new(map[at].terrain()) } else { map[at] };
    let mut tiles = Grid::from_fn(size, bare);
    let land = Grid::from_fn(size, |at| !rules.terrain_of(map[at]).is_water());
    let layout = lay_out_ranges(context, &land);
    context.report(10)?;
    let height = match (dressing.heights, dressing.layers) {
        (Some(given), _) => heights::given(context, given),
        (None, Layers::Land) => heights::of_ranges(context, &land, &layout),
        (None, Layers::Resources) => heights::of_terrains(context, &tiles),
    };
    let height = height.folded(recipe.symmetry, 1.0);
    context.report(45)?;
    let climate = Climate::new(context, &land, height, layout.radius);
    context.report(60)?;
    if dressing.layers == Layers::Land {
        cover(context, map, &land, &climate, &mut tiles)?;
    }
    resources::scatter(context, &climate, &mut tiles)?;
    let kept = settings.never_dealt(rules);
    for (tile, (_, old)) in tiles.cells_mut().iter_mut().zip(map.tiles()) {
        *tile = Tile::from_parts(tile.terrain(), tile.resource_bits() | old.resource_bits() & kept);
    }
    if dressing.layers == Layers::Land {
        rivers::run(context, &climate, &mut tiles)?;
    }
    context.report(100)?;
    Ok(Map::from_fn(Arc::clone(rules), size, |at| tiles[at]).with_markers(Arc::clone(map.markers())))
}

/// Whether `map` has none of the resources that [`dress`] would deal it.
pub fn lacks_resources(map: &Map, config: &Config) -> bool {
    let rules = map.rules();
    Settings::load(config, rules).is_ok_and(|settings| {
        let dealt = !settings.never_dealt(rules) & ((1 << rules.resources().len()) - 1);
        dealt != 0 && !has_any(map, dealt)
    })
}

fn has_any(map: &Map, resource_bits: u32) -> bool {
    map.tiles().any(|(_, tile)| tile.resource_bits() & resource_bits != 0)
}

fn lay_out_ranges(context: &mut GeneratorContext<'_>, land: &Grid<bool>) -> Layout {
    let (frame, region, shape) = (context.frame, context.region, &context.settings.continents);
    let ours = || land.size().positions().filter(|&at| land[at] && region.contains(at));
    let count = ours().count();
    let places: Vec<Point> = ours().step_by(count / MOST_PLACES + 1).map(|at| frame.point(at)).collect();
    Layout::over_land(shape, frame, count as f32 * frame.tile * frame.tile, &places, &mut context.chance)
}

/// Gives the land new terrains. The sea gets them only if it is all alike, as then nobody has worked on it.
fn cover(
    context: &mut GeneratorContext<'_>,
    map: &Map,
    land: &Grid<bool>,
    climate: &Climate,
    tiles: &mut Grid<Tile>,
) -> Result<(), Problem> {
    terrains::share_out(context, land, false, climate, tiles)?;
    let mut sea = map.tiles().filter(|&(at, _)| !land[at]).map(|(_, tile)| tile.terrain());
    if sea.next().is_some_and(|first| sea.all(|terrain| terrain == first)) {
        terrains::share_out(context, land, true, climate, tiles)?;
    }
    passes::open(context, &map.markers().start_positions(), tiles);
    context.report(80)
}
