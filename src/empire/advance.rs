//! What players learn, and what they find in ruins.

use serde::{Deserialize, Serialize};

use super::{Item, Yield};

/// The sorts of terrain that advances tell apart. Every terrain of any rule set is one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Land {
    /// Any that is none of the others.
    Fields,
    /// Impassable land, and land with good cover.
    Highlands,
    Water,
    /// Land that yields next to nothing.
    Wastes,
}

impl Land {
    /// In the order of their discriminants.
    pub const ALL: [Self; 4] = [Self::Fields, Self::Highlands, Self::Water, Self::Wastes];

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fields => "fields",
            Self::Highlands => "highlands",
            Self::Water => "waters",
            Self::Wastes => "wastes",
        }
    }
}

/// An advance's place in the figures, counted through all the branches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct AdvanceId(pub u8);

/// Something to learn, and what it gives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Advance {
    pub name: String,
    /// Each tile of this sort yields `food` and `money` more.
    #[serde(default)]
    pub land: Option<Land>,
    #[serde(default)]
    pub food: i64,
    #[serde(default)]
    pub money: i64,
    /// What cannot be bought without it.
    #[serde(default)]
    pub unlocks: Vec<Item>,
    /// In percent, to the attack and defence of soldiers.
    #[serde(default)]
    pub strength: u32,
    #[serde(default)]
    pub free_boats: bool,
}

impl Advance {
    /// What it adds to each tile of its land.
    pub fn tile_bonus(&self) -> Yield {
        Yield { food: self.food, money: self.money, other: 0 }
    }
}

/// What all of a player's advances add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skills {
    tiles: [Yield; Land::ALL.len()],
    pub strength: u32,
    pub free_boats: bool,
}

impl Skills {
    /// These and `advance`.
    pub fn with(mut self, advance: &Advance) -> Self {
        if let Some(land) = advance.land {
            self.tiles[land as usize] += advance.tile_bonus();
        }
        self.strength += advance.strength;
        self.free_boats |= advance.free_boats;
        self
    }

    /// What they add to each tile of `land`.
    pub fn tile_bonus(&self, land: Land) -> Yield {
        self.tiles[land as usize]
    }
}

/// What ruins hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Find {
    Money(i64),
    /// One more for the finder's nearest city.
    Citizen,
    /// The next advance costs nothing.
    Learning,
}
