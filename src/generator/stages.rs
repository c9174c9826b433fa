//! The order of the generator's stages.

use super::climate::Climate;
use super::context::GeneratorContext;
use super::relief::Relief;
use super::settings::Shape;
use super::{ground, random, resources, rivers, terrains};
use crate::base::Problem;
use crate::grid::Grid;
use crate::world::Tile;

/// Runs every stage.
pub fn run(context: &mut GeneratorContext<'_>) -> Result<Grid<Tile>, Problem> {
    let tiles = match context.settings.shape(context.recipe.style) {
        Some(shape) => world(context, shape)?,
        None => random::tiles(context)?,
    };
    context.report(100)?;
    Ok(tiles)
}

fn world(context: &mut GeneratorContext<'_>, shape: &Shape) -> Result<Grid<Tile>, Problem> {
    let (radius, Relief { land, height }) = ground::lay(context, shape)?;
    context.report(50)?;
    let climate = Climate::new(context, &land, height, radius);
    context.report(65)?;
    let mut tiles = terrains::cover(context, &land, &climate)?;
    context.report(80)?;
    resources::scatter(context, &climate, &mut tiles)?;
    rivers::run(context, &climate, &mut tiles)?;
    Ok(tiles)
}
