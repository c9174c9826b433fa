//! The figures by which worlds are compared.

use super::settings::Settings;
use super::{continents, portions, terrains};
use crate::base::{Config, Report};
use crate::grid::Grid;
use crate::world::{Map, TerrainId};

/// What a world is made of. Shares are in percent, and are those that a recipe can set.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Survey {
    /// Of the tiles, for each terrain.
    pub terrains: Vec<f32>,
    /// Of the tiles.
    pub land: f32,
    /// Of the tiles, those that hold any but a river.
    pub resources: f32,
    /// Of the land, if the rules have a terrain for them.
    pub mountains: Option<f32>,
    /// Of the land, if the rules have a terrain for it.
    pub desert: Option<f32>,
    /// Of the land, the tiles that share an edge with water.
    pub coast: f32,
    /// How many land masses have at least [`Self::LEAST_CONTINENT`] of the land.
    pub continents: usize,
    /// Of the land, that in the largest continent.
    pub largest: f32,
}

impl Survey {
    /// The least share of the land that makes a land mass a continent.
    pub const LEAST_CONTINENT: usize = continents::LEAST_SHARE;

    /// Measures `map`. Fails on faulty settings.
    pub fn of(map: &Map, config: &Config) -> Result<Self, Report> {
        let (rules, topology, all) = (map.rules(), map.topology(), map.size().cells());
        let settings = Settings::load(config, rules)?;
        let is_land = Grid::from_fn(map.size(), |at| !rules.terrain_of(map[at]).is_water());
        let (mut terrains, mut land, mut coast, mut holders) = (vec![0; rules.terrains().len()], 0, 0, 0);
        let rivers = settings.flowing(rules);
        for (at, tile) in map.tiles() {
            terrains[tile.terrain().index()] += 1;
            land += usize::from(is_land[at]);
            coast += usize::from(is_land[at] && topology.sides(at).any(|side| !is_land[side]));
            holders += usize::from(tile.resource_bits() & !rivers != 0);
        }
        let percent = |part: usize, whole: usize| 100.0 * part as f32 / whole.max(1) as f32;
        let of_land = |terrain: TerrainId| percent(terrains[terrain.index()], land);
        let claims = terrains::claims(rules, &settings, false);
        let continents = continents::sizes(&is_land, topology, rules.diagonals());
        Ok(Self {
            terrains: terrains.iter().map(|&tiles| percent(tiles, all)).collect(),
            land: percent(land, all),
            resources: percent(holders, all),
            mountains: portions::mountains(&claims).map(of_land),
            desert: portions::desert(&claims).map(of_land),
            coast: percent(coast, land),
            continents: continents.len(),
            largest: percent(continents.into_iter().max().unwrap_or(0), land),
        })
    }
}
