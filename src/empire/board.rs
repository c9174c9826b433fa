//! What never changes in a game, laid out for speed.

use std::sync::Arc;

use super::geometry::{Cell, Geometry};
use super::{Currencies, EmpireConfig, Land, Yield};
use crate::grid::Position;
use crate::world::{Map, Terrain, Tile};

/// How a tile can be crossed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Land,
    Sea,
    /// Impassable land. It can be claimed and worked.
    Barrier,
}

impl Ground {
    fn of(terrain: &Terrain) -> Self {
        match (terrain.is_passable(), terrain.is_water()) {
            (true, _) => Self::Land,
            (false, true) => Self::Sea,
            (false, false) => Self::Barrier,
        }
    }
}

/// The map as it was at the start, with the figures of the game. Many games can share one.
#[derive(Debug)]
pub struct Board {
    pub map: Map,
    pub config: Arc<EmpireConfig>,
    pub grid: Arc<Geometry>,
    pub currencies: Currencies,
    pub ground: Vec<Ground>,
    pub tiles: Vec<Tile>,
    /// The bits of the resources that are dangers.
    pub dangers: u32,
    /// For each terrain, the sort of land that advances take it for.
    pub lands: Vec<Land>,
    yields: Vec<Yield>,
    /// For each terrain, its bonus to defence.
    cover: Vec<u32>,
}

impl Board {
    /// `grid` is that of `map`.
    pub fn new(map: Map, config: Arc<EmpireConfig>, grid: Arc<Geometry>) -> Self {
        let (rules, tiles) = (map.rules(), Vec::from_iter(map.tiles().map(|(_, tile)| tile)));
        let (currencies, terrains) = (Currencies::of(rules), rules.terrains());
        let dangers = rules.resource_ids().filter(|&id| rules.resource(id).is_danger());
        Self {
            currencies,
            ground: tiles.iter().map(|&tile| Ground::of(rules.terrain_of(tile))).collect(),
            dangers: dangers.map(|id| 1 << id.0).sum(),
            lands: terrains.iter().map(|terrain| config.land_of(terrain)).collect(),
            yields: tiles.iter().map(|&tile| currencies.split(rules.wealth_of(tile))).collect(),
            cover: terrains.iter().map(|terrain| config.cover_of(terrain)).collect(),
            tiles,
            map,
            config,
            grid,
        }
    }

    /// The cell of `position`, which is on the map.
    pub fn cell(&self, position: Position) -> Cell {
        self.grid.cell(position)
    }

    /// The cell of `position`, unless that is off the map.
    pub fn find(&self, position: Position) -> Option<Cell> {
        self.map.size().contains(position).then(|| self.cell(position))
    }

    pub fn position(&self, cell: Cell) -> Position {
        self.grid.position(cell)
    }

    /// What `cell` yields when it holds `tile`, before any advance.
    pub fn yield_of(&self, cell: Cell, tile: Tile) -> Yield {
        if tile == self.tiles[cell] {
            self.yields[cell]
        } else {
            self.currencies.split(self.map.rules().wealth_of(tile))
        }
    }

    /// `tile` without its dangers.
    pub fn cleaned(&self, tile: Tile) -> Tile {
        Tile::from_parts(tile.terrain(), tile.resource_bits() & !self.dangers)
    }

    pub fn land(&self, cell: Cell) -> Land {
        self.lands[self.tiles[cell].terrain().index()]
    }

    /// The bonus to the defence of a unit on `cell`, in percent.
    pub fn cover(&self, cell: Cell) -> u32 {
        self.cover[self.tiles[cell].terrain().index()]
    }
}
