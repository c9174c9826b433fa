use super::climate::Climate;
use super::frame::Frame;
use super::layout::Layout;
use super::relief::Relief;
use super::settings::{Settings, Shape};
use super::{Recipe, random, resources, shares, terrains};
use crate::base::{Chance, Problem, Progress};
use crate::grid::{Grid, Position};
use crate::world::{Rules, TerrainId, Tile};

/// What every stage of one map works with.
pub struct GeneratorContext<'a> {
    pub recipe: &'a Recipe,
    pub rules: &'a Rules,
    pub settings: &'a Settings,
    /// The tiles being made: the map's, or the fewer ones of a preview.
    pub frame: Frame,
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
        Self { recipe, rules, settings, frame, chance: Chance::new(recipe.seed), progress }
    }

    /// Runs every stage.
    pub fn tiles(mut self) -> Result<Grid<Tile>, Problem> {
        let tiles = match self.settings.shape(self.recipe.style) {
            Some(shape) => self.world(shape)?,
            None => random::tiles(&mut self)?,
        };
        self.report(100)?;
        Ok(tiles)
    }

    fn world(&mut self, shape: &Shape) -> Result<Grid<Tile>, Problem> {
        let layout = Layout::new(shape, self.frame, self.recipe.symmetry, &mut self.chance);
        self.report(2)?;
        let Relief { land, height } = Relief::new(self, shape, &layout)?;
        self.report(50)?;
        let climate = Climate::new(self, &land, height, layout.radius);
        self.report(65)?;
        let mut tiles = terrains::cover(self, &land, &climate)?;
        self.report(80)?;
        resources::scatter(self, &climate, &mut tiles)?;
        Ok(tiles)
    }

    /// Reports that `percent` of the work is done, and fails if it was called off.
    pub fn report(&self, percent: usize) -> Result<(), Problem> {
        self.progress.report(percent, 100).map_err(Problem::error)
    }

    /// The terrains that are water, or those that are not.
    pub fn terrains(&self, water: bool) -> Vec<TerrainId> {
        self.rules.terrain_ids().filter(|&id| self.rules.terrain(id).is_water() == water).collect()
    }

    /// So many percent of the tiles.
    pub fn tiles_in(&self, percent: f32) -> f64 {
        self.frame.size.cells() as f64 * f64::from(percent) / 100.0
    }

    /// The `wanted` tiles of highest score, in the recipe's symmetry. A tile with no score is left out.
    pub fn best(&self, wanted: f64, score: impl FnMut(Position) -> Option<f32>) -> Grid<bool> {
        shares::best(self.frame.size, self.recipe.symmetry, wanted, score)
    }

    /// Chance of its own for a stage whose number of draws follows the number of tiles.
    pub fn fork(&mut self) -> Chance {
        Chance::new(self.chance.bits())
    }
}
