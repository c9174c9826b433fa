use super::frame::Frame;
use super::region::Region;
use super::settings::Settings;
use super::{Recipe, shares};
use crate::base::{Chance, Problem, Progress};
use crate::grid::{Grid, Position};
use crate::world::{Rules, TerrainId};

/// The inputs and the random stream that all stages of one map share.
pub struct GeneratorContext<'a> {
    pub recipe: &'a Recipe,
    pub rules: &'a Rules,
    pub settings: &'a Settings,
    /// The tiles being made: the map's, or the fewer ones of a preview.
    pub frame: Frame,
    /// The tiles that the stages may change.
    pub region: Region<'a>,
    pub chance: Chance,
    progress: &'a Progress,
}

impl<'a> GeneratorContext<'a> {
    /// A context at the start of the recipe's seed.
    pub fn new(
        recipe: &'a Recipe,
        rules: &'a Rules,
        settings: &'a Settings,
        frame: Frame,
        progress: &'a Progress,
    ) -> Self {
        Self {
            recipe,
            rules,
            settings,
            frame,
            region: Region::Everywhere,
            chance: Chance::new(recipe.seed),
            progress,
        }
    }

    /// A context for the same recipe, whose map has about `tiles` tiles at most.
    pub fn in_at_most(&self, tiles: usize) -> Self {
        let frame = Frame::of_map(self.recipe.topology()).with_at_most(tiles);
        Self::new(self.recipe, self.rules, self.settings, frame, self.progress)
    }

    /// Whether the tiles being made are not the map's own.
    pub fn is_preview(&self) -> bool {
        self.frame.topology != self.recipe.topology()
    }

    /// Leaves the seed's own draws for those of `variant`, unless that is 0.
    pub fn vary(&mut self, variant: u64) {
        if variant != 0 {
            self.chance = Chance::new(self.chance.bits() ^ variant);
        }
    }

    /// Reports that `percent` of the work is done, and fails if it was called off.
    pub fn report(&self, percent: usize) -> Result<(), Problem> {
        self.progress.report(percent, 100).map_err(Problem::error)
    }

    /// The terrains that are water, or those that are not. One with no place in a world counts only if none has.
    pub fn terrains(&self, water: bool) -> Vec<TerrainId> {
        let all = self.rules.terrain_ids().filter(|&id| self.rules.terrain(id).is_water() == water);
        let (placed, others): (Vec<_>, Vec<_>) = all.partition(|&id| {
            let (_, habitat) = self.settings.habitat(self.rules.terrain(id));
            *habitat.share > 0.0 || habitat.pools > 0
        });
        if placed.is_empty() { others } else { placed }
    }

    /// The number of tiles that make `percent` of the map.
    pub fn tiles_in(&self, percent: f32) -> f64 {
        self.frame.size.cells() as f64 * f64::from(percent) / 100.0
    }

    /// The `wanted` tiles of highest score, in the recipe's symmetry. A tile with no score is left out.
    pub fn best(&self, wanted: f64, score: impl FnMut(Position) -> Option<f32>) -> Grid<bool> {
        shares::best(self.frame.size, self.recipe.symmetry, wanted, score)
    }

    /// A separate random stream, for a stage whose number of draws depends on the number of tiles.
    pub fn fork(&mut self) -> Chance {
        Chance::new(self.chance.bits())
    }
}
