//! Finding the ground of a world: the seed's own, a variant of it, or one with so many continents.

use super::context::GeneratorContext;
use super::continents;
use super::layout::Layout;
use super::relief::Relief;
use super::settings::Shape;
use crate::base::{Chance, Problem, text};

/// Plans are tried in no more tiles than this, so that a preview picks the same one as its map.
const TRIAL_TILES: usize = 10_000;

/// How many plans are tried for a number of continents, and how many coasts for a variant of one.
const MOST_TRIES: (usize, u64) = (200, 12);

/// How many that passed their trial may fail at full size, where a try takes long.
const MOST_LATE_FAILURES: usize = 12;

/// The radius of an average landmass, and the relief.
type Ground = (f32, Relief);

/// The ground that the recipe asks for.
pub fn lay(context: &mut GeneratorContext<'_>, shape: &Shape) -> Result<Ground, Problem> {
    let (recipe, variant) = (context.recipe, u64::from(context.recipe.variant));
    let Some(wanted) = recipe.continents.map(usize::from) else {
        return draw(context, shape, recipe.seed, variant);
    };
    let is_right = |context: &GeneratorContext<'_>, (_, relief): &Ground| {
        continents::sizes(&relief.land, context.frame.topology, context.rules.diagonals()).len() == wanted
    };
    let mut trial = context.in_at_most(TRIAL_TILES);
    let mut passes =
        |plan, variant| draw(&mut trial, shape, plan, variant).map(|ground| is_right(&trial, &ground));
    let (mut plans, mut late_failures) = (Chance::new(recipe.seed), 0);
    for plan in (0..MOST_TRIES.0).map(|_| plans.bits()) {
        if late_failures >= MOST_LATE_FAILURES || !passes(plan, 0)? {
            continue;
        }
        for variant in (0..MOST_TRIES.1).map(|attempt| variant | attempt << 32) {
            if variant == 0 || passes(plan, variant)? {
                let ground = draw(context, shape, plan, variant)?;
                if context.is_preview() || is_right(context, &ground) {
                    return Ok(ground);
                }
                late_failures += 1;
            }
        }
    }
    let wanted = text::counted(wanted, "continent");
    Err(Problem::error(format!("no world of {wanted} was found; try a larger map, or another share of land")))
}

fn draw(
    context: &mut GeneratorContext<'_>,
    shape: &Shape,
    plan: u64,
    variant: u64,
) -> Result<Ground, Problem> {
    context.chance = Chance::new(plan);
    let layout = Layout::new(shape, context.frame, context.recipe, &mut context.chance);
    context.report(2)?;
    context.vary(variant);
    Ok((layout.radius, Relief::new(context, shape, &layout)?))
}
