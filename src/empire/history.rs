//! The record of a game, for graphs, a replay, and explaining how a start fared.

use serde::{Deserialize, Serialize};

use super::{City, PlayerId};
use crate::grid::{Grid, Position, Size};

/// One player's figures at the end of a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub score: i64,
    pub cities: usize,
    pub citizens: usize,
    /// The tiles inside its borders that score.
    pub land: usize,
    pub soldiers: usize,
    /// Before upkeep.
    pub income: i64,
}

/// An attack by a rival.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Encounter {
    pub turn: u32,
    pub rival: PlayerId,
    pub position: Position,
}

/// What befell one player. Each list is in the order of time.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chronicle {
    /// The turn and place of each city that it founded.
    pub founded: Vec<(u32, Position)>,
    /// The turn in which its first city first had 1 citizen, 2 citizens, and so on.
    pub capital_sizes: Vec<u32>,
    /// Each attack on one of its units or cities.
    pub attacked: Vec<Encounter>,
}

/// What happened to everyone. It holds what players have not seen, so it is for the end and for onlookers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    /// For each turn that has ended, each player's figures.
    pub standings: Vec<Vec<Standing>>,
    /// Each time that tiles changed hands: the turn, their new holder and the tiles.
    pub(super) claims: Vec<(u32, PlayerId, Vec<Position>)>,
    #[serde(default)]
    pub(super) chronicles: Vec<Chronicle>,
}

impl History {
    /// What befell `player`.
    pub fn chronicle(&self, player: PlayerId) -> &Chronicle {
        &self.chronicles[player.index()]
    }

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

    /// The turn in which `city` was founded, and by whom: its first claim is its own tile alone.
    pub fn founding(&self, city: &City) -> Option<(u32, PlayerId)> {
        let claim = self.claims.iter().find(|(.., tiles)| tiles[..] == [city.position]);
        claim.map(|&(turn, founder, _)| (turn, founder))
    }
}
