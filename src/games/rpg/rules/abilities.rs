use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Line;
use super::dice::Dice;
use crate::base::Chance;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ability {
    Strength,
    Dexterity,
    Constitution,
}

impl Ability {
    pub const ALL: [Self; 3] = [Self::Strength, Self::Dexterity, Self::Constitution];

    pub fn name(self) -> &'static str {
        match self {
            Self::Strength => "Strength",
            Self::Dexterity => "Dexterity",
            Self::Constitution => "Constitution",
        }
    }
}

/// A score for each [`Ability`], in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Abilities(pub [u8; 3]);

impl Abilities {
    pub const SCORES: RangeInclusive<u8> = 8..=20;
    const ROLL: Dice = Dice::new(4, 4, 4);

    pub fn roll(chance: &mut Chance) -> Self {
        Self(Ability::ALL.map(|_| Self::ROLL.roll(chance) as u8))
    }

    pub fn score(self, ability: Ability) -> u8 {
        self.0[ability as usize]
    }

    pub fn modifier(self, ability: Ability) -> i32 {
        (i32::from(self.score(ability)) - 10).div_euclid(2)
    }

    pub fn can_raise(self, ability: Ability) -> bool {
        self.score(ability) < *Self::SCORES.end()
    }

    pub fn raise(&mut self, ability: Ability) {
        self.0[ability as usize] += u8::from(self.can_raise(ability));
    }

    /// `Strength: 15 (+2)` and the other two.
    pub fn lines(self) -> [Line; 3] {
        let shown = |ability| format!("{} ({:+})", self.score(ability), self.modifier(ability));
        Ability::ALL.map(|ability| Line::fact(ability.name(), shown(ability)))
    }
}
