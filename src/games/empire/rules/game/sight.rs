//! What one player has seen.
//!
//! A tile in sight is read from the game itself. It is copied into memory only as it goes out of sight.

use crate::base::Chance;
use crate::games::empire::rules::board::{Board, Cell, Ground};
use crate::games::empire::rules::{CitySighting, PlayerId};
use crate::world::Tile;

/// One player's knowledge of one tile.
#[derive(Clone, Copy, Debug)]
pub struct Memory {
    pub tile: Tile,
    pub owner: Option<PlayerId>,
    pub has_city: bool,
    pub is_explored: bool,
    /// How many of the player's units and cities see it now.
    pub watchers: u8,
}

/// One player's knowledge of the map.
#[derive(Clone, Debug)]
pub struct Sight {
    pub cells: Vec<Memory>,
    /// Each city as it was when it last went out of sight.
    pub cities: Vec<CitySighting>,
    /// The order in which the player's searches try the four sides. It is random, so no direction is favoured.
    pub sides: [isize; 4],
}

impl Sight {
    pub fn new(board: &Board, chance: &mut Chance) -> Self {
        let memory = |(&tile, &ground)| {
            let is_explored = ground == Ground::Outside;
            Memory { tile, owner: None, has_city: false, is_explored, watchers: 0 }
        };
        let mut sides = board.sides;
        chance.shuffle(&mut sides);
        Self { cells: board.tiles.iter().zip(&board.ground).map(memory).collect(), cities: Vec::new(), sides }
    }

    pub fn sees(&self, cell: Cell) -> bool {
        self.cells[cell].watchers > 0
    }

    pub fn remember_city(&mut self, sighting: CitySighting) {
        match self.cities.iter_mut().find(|known| known.id == sighting.id) {
            Some(known) => *known = sighting,
            None => self.cities.push(sighting),
        }
    }
}
