use serde::{Deserialize, Serialize};

use super::{Gem, Item, Ware};
use crate::base::text::grouped;
use crate::grid::Direction;

/// What the player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Move(Direction),
    Shoot {
        direction: Direction,
        caves: usize,
    },
    Take(Wanted),
    GiveUp,
    /// Goes back into a dungeon that is won, for the places beyond the end cave.
    ExploreOn,
    /// Leaves by the end cave: down its stairs to the trader, or out of a dungeon that is won.
    UseExit,
    Buy(Ware),
    /// Goes on from the trader to the next level.
    Descend,
}

/// What to pick up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wanted {
    Everything,
    Arrow,
    Treasure,
    Gem(Gem),
}

impl From<Item> for Wanted {
    fn from(item: Item) -> Self {
        match item {
            Item::Arrow => Self::Arrow,
            Item::Gem { kind, .. } => Self::Gem(kind),
        }
    }
}

impl Wanted {
    pub(super) fn covers(self, item: Item) -> bool {
        match self {
            Self::Everything => true,
            Self::Treasure => item != Item::Arrow,
            Self::Arrow | Self::Gem(_) => self == item.into(),
        }
    }

    fn absence(self) -> String {
        match self {
            Self::Everything => "nothing to take".to_owned(),
            Self::Arrow => "no arrow".to_owned(),
            Self::Treasure => "no treasure".to_owned(),
            Self::Gem(gem) => format!("no {}", gem.name()),
        }
    }
}

/// Why an action was not taken. It costs the player nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("There is only rock to the {0}.")]
    Wall(Direction),
    #[error("You have no arrows. Look for more on the floor.")]
    NoArrows,
    #[error("An arrow flies 1 to {longest} caves.")]
    OutOfRange { longest: usize },
    #[error("There is {} here.", .0.absence())]
    Missing(Wanted),
    #[error("The way out is in the end cave.")]
    NoExit,
    #[error("There are no stairs here.")]
    NoStairs,
    #[error("Nothing is left to explore on for.")]
    NothingBeyond,
    #[error("There is no trader here. One waits below each level of an expedition.")]
    NoTrader,
    #[error("You are with the trader. Buy something, or go down to the next level.")]
    WithTrader,
    #[error("That costs {}, and you have {} to spend.", grouped(.price), grouped(.purse))]
    TooDear { price: usize, purse: usize },
    #[error("You can carry only one {}.", .0.name())]
    Carried(Ware),
    #[error("No deeper level can be dug.")]
    Bedrock,
    #[error("The game is over.")]
    Over,
}
