//! Which resources belong where, for those who change a map after it is made.

use super::settings::Settings;
use crate::base::{Config, Report};
use crate::world::{ResourceId, Rules, Tile};

/// A resource belongs on a terrain where it has at least this share of its greatest weight.
const LEAST_BELONGING: f32 = 0.07;

/// Which resources of a rule set may come and go.
pub struct Belonging {
    /// For each terrain, the harmless resources that belong on it, with how well they do from 0 to 1.
    on_terrain: Vec<Vec<(ResourceId, f64)>>,
    /// The bits of the resources that may be taken away, and of those that run as rivers.
    removable: u32,
    flowing: u32,
}

impl Belonging {
    /// What `config/generator.ron` says of `rules`.
    pub fn load(config: &Config, rules: &Rules) -> Result<Self, Report> {
        let settings = Settings::load(config, rules)?;
        let on_terrain = vec![Vec::new(); rules.terrains().len()];
        let mut belonging = Self { on_terrain, removable: 0, flowing: settings.flowing(rules) };
        for id in rules.resource_ids() {
            let deposit = settings.deposit(rules.resource(id));
            let weights = Vec::from_iter(rules.terrains().iter().map(|terrain| deposit.weight_on(terrain)));
            let greatest = weights.iter().copied().fold(0.0, f32::max);
            // What the generator never deals, somebody put there on purpose.
            if greatest > 0.0 {
                belonging.removable |= 1 << id.0;
            }
            if greatest > 0.0 && !rules.resource(id).is_danger() && deposit.near.is_empty() {
                for (terrain, weight) in rules.terrain_ids().zip(weights) {
                    if weight >= LEAST_BELONGING * greatest && rules.allows(terrain, id) {
                        belonging.on_terrain[terrain.index()].push((id, f64::from(weight / greatest)));
                    }
                }
            }
        }
        Ok(belonging)
    }

    /// What `tile` may become, and how well that suits its terrain: bare, without one resource, or with one in place of all.
    pub fn options(&self, tile: Tile) -> Vec<(Tile, f64)> {
        let bare = Tile::from_parts(tile.terrain(), tile.resource_bits() & !self.removable);
        let fewer = tile.resources().filter(|&id| !bare.has(id)).map(|id| (tile.without(id), 0.5));
        let other = self.on_terrain[tile.terrain().index()].iter().map(|&(id, fit)| (bare.with(id), fit));
        fewer.chain([(bare, 0.5)]).chain(other).filter(|&(option, _)| option != tile).collect()
    }

    /// Whether a river runs over `tile`.
    pub fn has_river(&self, tile: Tile) -> bool {
        tile.resource_bits() & self.flowing != 0
    }
}
