//! Terrain without climate or chance, for a coast or a relief that comes from elsewhere.

use std::sync::Arc;

use super::settings::Settings;
use super::terrains;
use crate::base::{Config, Problem, Report, text};
use crate::grid::Grid;
use crate::world::{Map, Rules, TerrainId, Tile};

/// A map of the commonest land and sea. Given `heights`, the terrains that like height take their usual shares of
/// the highest tiles.
pub fn bare(
    land: &Grid<bool>,
    heights: Option<&Grid<f32>>,
    rules: &Arc<Rules>,
    config: &Config,
) -> Result<Map, Report> {
    let (size, settings) = (land.size(), Settings::load(config, rules)?);
    let mut tiles = Grid::filled(size, Tile::new(TerrainId::default()));
    for water in [false, true] {
        let mut free = Vec::from_iter((0..size.cells()).filter(|&index| land.cells()[index] != water));
        let (mut claims, area) = (terrains::claims(rules, &settings, water), free.len());
        let all_shares: f64 = claims.iter().map(|(_, habitat)| f64::from(*habitat.share)).sum();
        let commonest = match claims.pop() {
            Some((commonest, _)) => commonest,
            None if free.is_empty() => continue,
            None => {
                let (name, lack) = (text::quoted(rules.name()), if water { "sea" } else { "land" });
                return Err(Problem::error(format!("the rule set {name} has no terrain for {lack}")).into());
            }
        };
        free.iter().for_each(|&index| tiles.cells_mut()[index] = Tile::new(commonest));
        let Some(heights) = heights else { continue };
        for (terrain, habitat) in claims.into_iter().filter(|(_, habitat)| *habitat.likes.height > 0.0) {
            let wanted = (area as f64 * f64::from(*habitat.share) / all_shares) as usize;
            let cut = level_below(free.iter().map(|&index| heights.cells()[index]).collect(), wanted);
            for index in free.extract_if(.., |&mut index| heights.cells()[index] > cut) {
                tiles.cells_mut()[index] = Tile::new(terrain);
            }
        }
    }
    Ok(Map::from_rows(Arc::clone(rules), tiles.cells().chunks(size.columns).map(Arc::from).collect()))
}

/// The commonest water, if the rules have any.
pub fn open_sea(rules: &Rules, config: &Config) -> Result<Option<TerrainId>, Report> {
    Ok(terrains::claims(rules, &Settings::load(config, rules)?, true).pop().map(|(id, _)| id))
}

/// The level that leaves as near to `wanted` of `levels` above it as any can. Equals stay on one side.
pub fn level_below(mut levels: Vec<f32>, wanted: usize) -> f32 {
    if wanted >= levels.len() {
        return levels.into_iter().fold(f32::MAX, f32::min).next_down();
    }
    let cut = *levels.select_nth_unstable_by(wanted, |a, b| b.total_cmp(a)).1;
    let miss = |cut: f32| levels.iter().filter(|&&level| level > cut).count().abs_diff(wanted);
    if miss(cut.next_down()) < miss(cut) { cut.next_down() } else { cut }
}
