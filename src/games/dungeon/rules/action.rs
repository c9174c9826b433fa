use super::{Gem, Item};
use crate::grid::Direction;

/// What the player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Shoot { direction: Direction, caves: usize },
    Take(Wanted),
    GiveUp,
}

/// What to pick up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    #[error("The game is over.")]
    Over,
}
