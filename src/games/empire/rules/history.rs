//! The record of a game, for graphs and a replay of the borders.

use serde::{Deserialize, Serialize};

use super::PlayerId;
use crate::grid::{Grid, Position, Size};

/// One player's figures at the end of a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub score: i64,
    pub cities: usize,
    pub citizens: usize,
    /// The passable tiles inside its borders.
    pub land: usize,
    pub soldiers: usize,
    /// Before upkeep.
    pub income: i64,
}

/// What happened to everyone. It holds what players have not seen, so it is for the end and for onlookers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    /// For each turn that has ended, each player's figures.
    pub standings: Vec<Vec<Standing>>,
    /// Each time that tiles changed hands: the turn, their new holder and the tiles.
    pub(super) claims: Vec<(u32, PlayerId, Vec<Position>)>,
}

impl History {
    /// Who held each tile of a map of `size` at the end of `turn`.
    pub fn borders(&self, size: Size, turn: u32) -> Grid<Option<PlayerId>> {
        let mut borders = Grid::filled(size, None);
        for (_, holder, tiles) in self.claims.iter().take_while(|(when, ..)| *when <= turn) {
            for &tile in tiles {
                borders[tile] = Some(*holder);
            }
        }
        borders
    }
}
