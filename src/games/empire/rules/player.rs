//! Who plays, and how they are doing.

use serde::{Deserialize, Serialize};

/// A player's place among the seats, which is also that of its start on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PlayerId(pub u8);

impl PlayerId {
    /// The place, for indexing.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Strength {
    Easy,
    Normal,
    Hard,
}

impl Strength {
    /// The weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

/// Who gives a player's orders. The rules are the same for both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Controller {
    Person,
    Bot(Strength),
}

/// A place at the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub name: String,
    pub controller: Controller,
}

/// One side in a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub controller: Controller,
    pub money: i64,
    /// All the wealth so far that is neither money nor food.
    pub other_wealth: i64,
    /// Whether it has lost its last city, or its last settler before it had one.
    pub is_out: bool,
}

/// A player's money each turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Budget {
    /// From the tiles that are worked.
    pub tiles: i64,
    pub stipend: i64,
    pub unit_upkeep: i64,
    pub building_upkeep: i64,
}

impl Budget {
    /// What comes in.
    pub fn income(self) -> i64 {
        self.tiles + self.stipend
    }

    /// What is left after upkeep.
    pub fn net(self) -> i64 {
        self.income() - self.unit_upkeep - self.building_upkeep
    }
}

/// A player's points, by what they are for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub citizens: i64,
    pub land: i64,
    pub temples: i64,
    pub other_wealth: i64,
}

impl Score {
    /// All the points.
    pub fn total(self) -> i64 {
        self.citizens + self.land + self.temples + self.other_wealth
    }
}
