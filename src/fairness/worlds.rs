//! New worlds with fair starts.

use std::sync::Arc;

use super::{Balanced, Goal, balance, placing, usual_judge};
use crate::base::{Cancelled, Config, Progress, Report};
use crate::generator::{self, Recipe};
use crate::world::Rules;

/// The world of `recipe`, balanced for its players if it has any. Its coasts may move to make room for them.
pub fn generate(
    recipe: &Recipe,
    rules: &Arc<Rules>,
    config: &Config,
    progress: &Progress,
) -> Result<Balanced, Report> {
    let (players, teams) = (recipe.players.map(usize::from), recipe.teams.map(usize::from));
    teams.map_or(Ok(()), |teams| placing::check_teams(players.unwrap_or(0), teams))?;
    let map = generator::generate(recipe, rules, config, progress)?;
    if players.is_none() {
        return Ok(Balanced { map, changed: Vec::new(), closing: None, shortfall: None });
    }
    let goal = Goal { teams, shapes_land: true, ..Goal::new(players, recipe.seed) };
    let balanced = balance(&map, &goal, &*usual_judge(rules, config)?, config, &|_| (), progress)?;
    // Half a search would not be the world of this seed.
    if progress.is_cancelled() { Err(Cancelled.into()) } else { Ok(balanced) }
}
