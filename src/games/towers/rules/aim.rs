use serde::{Deserialize, Serialize};

/// Which enemy a tower shoots at, of those in range that it can hurt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    #[default]
    First,
    Last,
    Strongest,
    Weakest,
}

impl Aim {
    /// In the order in which they are offered.
    pub const ALL: [Self; 4] = [Self::First, Self::Last, Self::Strongest, Self::Weakest];

    /// Its name for the player.
    pub fn name(self) -> &'static str {
        match self {
            Self::First => "First",
            Self::Last => "Last",
            Self::Strongest => "Strong",
            Self::Weakest => "Weak",
        }
    }

    /// The enemy that it picks.
    pub fn about(self) -> &'static str {
        match self {
            Self::First => "The enemy nearest the keep",
            Self::Last => "The enemy furthest from the keep",
            Self::Strongest => "The enemy with the most health left",
            Self::Weakest => "The enemy with the least health left",
        }
    }

    /// The one after it, round and round.
    pub fn next(self) -> Self {
        match self {
            Self::First => Self::Last,
            Self::Last => Self::Strongest,
            Self::Strongest => Self::Weakest,
            Self::Weakest => Self::First,
        }
    }
}
