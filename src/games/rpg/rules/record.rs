use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::text::counted;

/// How long a journey has taken, and what it has cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Steps, rounds of a fight, potions and rests.
    pub turns: u32,
    pub deaths: u32,
    /// False for a journey that began before these were counted.
    pub is_whole: bool,
}

/// A world's best victory: the one with the fewest deaths, and of those the fewest turns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub hero: String,
    pub record: Record,
}

impl Record {
    /// The record of a new journey.
    pub const NEW: Self = Self { turns: 0, deaths: 0, is_whole: true };

    /// Whether a victory with this record takes the place of `best`.
    pub fn beats(self, best: Option<&Best>) -> bool {
        self.is_whole
            && best.is_none_or(|best| (self.deaths, self.turns) < (best.record.deaths, best.record.turns))
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let deaths =
            if self.deaths == 0 { "no deaths".to_owned() } else { counted(self.deaths as usize, "death") };
        let since = if self.is_whole { "" } else { " since counting began" };
        write!(f, "{} and {deaths}{since}", counted(self.turns as usize, "turn"))
    }
}

impl fmt::Display for Best {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, with {}", self.hero, self.record)
    }
}
