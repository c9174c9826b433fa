use std::fmt;

use serde::{Deserialize, Serialize};

/// How hard a game is. `config/towers-difficulties.ron` gives each its figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Difficulty {
    /// The game of the specification.
    #[default]
    Normal,
    Hard,
    Brutal,
}

impl Difficulty {
    /// From easiest to hardest.
    pub const ALL: [Self; 3] = [Self::Normal, Self::Hard, Self::Brutal];

    /// Its name for the player.
    pub fn name(self) -> &'static str {
        match self {
            Self::Normal => "Normal",
            Self::Hard => "Hard",
            Self::Brutal => "Brutal",
        }
    }
}

/// What the player chooses before the first wave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mode {
    pub difficulty: Difficulty,
    /// Whether the waves go on until the keep falls.
    pub endless: bool,
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.difficulty.name(), if self.endless { ", endless" } else { "" })
    }
}
