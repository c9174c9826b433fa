//! How much of the land or of the sea each terrain gets.

use super::Recipe;
use super::settings::{Habitat, Likes};
use crate::base::{Problem, text};
use crate::world::{Rules, TerrainId};

/// Terrains, in the order in which they choose their tiles.
type Claims<'a> = [(TerrainId, &'a Habitat)];

/// The terrain that a recipe's `mountains` means: the first of those that like height most.
pub fn mountains(land: &Claims<'_>) -> Option<TerrainId> {
    fondest(land, |likes| *likes.height)
}

/// The terrain that a recipe's `desert` means: the first other one of those that like dryness most.
pub fn desert(land: &Claims<'_>) -> Option<TerrainId> {
    fondest(land, |likes| *likes.dryness).filter(|&desert| mountains(land) != Some(desert))
}

fn fondest(land: &Claims<'_>, liking: impl Fn(&Likes) -> f32) -> Option<TerrainId> {
    let fond = land.iter().filter(|(_, habitat)| *habitat.share > 0.0 && liking(&habitat.likes) > 0.0);
    fond.rev().max_by(|a, b| liking(&a.1.likes).total_cmp(&liking(&b.1.likes))).map(|&(id, _)| id)
}

/// The shares that a recipe sets, and what they leave to the other terrains.
pub struct Portions {
    /// In percent.
    set: Vec<(TerrainId, u8)>,
    /// The part that is left, and the sum of the usual shares that divide it.
    rest: (f64, f64),
}

impl Portions {
    /// The usual ones.
    pub fn usual(claims: &Claims<'_>) -> Self {
        Self::with(Vec::new(), claims)
    }

    /// Those of the `land` in a world of `recipe`, unless the rules cannot have them.
    pub fn of_land(land: &Claims<'_>, recipe: &Recipe, rules: &Rules) -> Result<Self, Problem> {
        let refusal =
            |lack: &str| Problem::error(format!("the rule set {} has {lack}", text::quoted(rules.name())));
        let mut set = Vec::new();
        for (what, percent, terrain) in
            [("mountains", recipe.mountains, mountains(land)), ("desert", recipe.desert, desert(land))]
        {
            match (terrain, percent) {
                (Some(terrain), Some(percent)) => set.push((terrain, percent)),
                (None, Some(1..)) => return Err(refusal(&format!("no terrain that is placed as {what}"))),
                _ => {}
            }
        }
        let portions = Self::with(set, land);
        if !portions.set.is_empty() && portions.rest.0 > 0.0 && portions.rest.1 == 0.0 {
            return Err(refusal("no other terrain for the rest of the land"));
        }
        Ok(portions)
    }

    fn with(set: Vec<(TerrainId, u8)>, claims: &Claims<'_>) -> Self {
        let others = claims.iter().filter(|(id, _)| set.iter().all(|(fixed, _)| fixed != id));
        let taken: f64 = set.iter().map(|&(_, percent)| f64::from(percent)).sum();
        let rest = (1.0 - taken / 100.0, others.map(|(_, habitat)| f64::from(*habitat.share)).sum());
        Self { set, rest }
    }

    /// How many of `area` tiles go to `terrain`, which has a share in its `habitat`.
    pub fn tiles(&self, terrain: TerrainId, habitat: &Habitat, area: usize) -> f64 {
        match self.set.iter().find(|&&(id, _)| id == terrain) {
            Some(&(_, percent)) => area as f64 * f64::from(percent) / 100.0,
            None if self.rest.0 == 0.0 => 0.0,
            None => area as f64 * self.rest.0 * f64::from(*habitat.share) / self.rest.1,
        }
    }
}
