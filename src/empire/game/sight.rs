//! What a player has seen. The players of a team share one [`Sight`].
//!
//! A tile in sight is read from the game itself. It is copied into memory only as it goes out of sight.

use rustc_hash::FxHashMap;

use crate::base::Chance;
use crate::empire::board::Board;
use crate::empire::geometry::Cell;
use crate::empire::{CitySighting, PlayerId};
use crate::world::Tile;

/// One side's knowledge of one tile.
#[derive(Clone, Copy, Debug, Default)]
pub struct Memory {
    pub owner: Option<PlayerId>,
    pub has_city: bool,
    pub has_ruins: bool,
    /// How many of the side's units and cities see it now.
    pub watchers: u8,
}

/// One side's knowledge of the map.
#[derive(Clone, Debug)]
pub struct Sight {
    pub cells: Vec<Memory>,
    /// The tiles that it has seen changed by workers.
    pub changed: FxHashMap<Cell, Tile>,
    /// Each city as it was when it last went out of sight.
    pub cities: Vec<CitySighting>,
    /// The order in which its searches try the steps from a tile. It is random, so no direction is favoured.
    pub ways: Vec<u8>,
}

impl Sight {
    pub fn new(board: &Board, chance: &mut Chance) -> Self {
        let mut ways = Vec::from_iter(0..board.grid.ways as u8);
        chance.shuffle(&mut ways);
        let cells = vec![Memory::default(); board.grid.cells()];
        Self { cells, changed: FxHashMap::default(), cities: Vec::new(), ways }
    }

    pub fn remember_city(&mut self, sighting: CitySighting) {
        match self.cities.iter_mut().find(|known| known.id == sighting.id) {
            Some(known) => *known = sighting,
            None => self.cities.push(sighting),
        }
    }
}
