use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::Chance;
use crate::base::text::quoted;

/// Dice to roll and add up, written `2d6` or `1d8+2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Dice {
    count: u8,
    sides: u8,
    bonus: u8,
}

impl Dice {
    pub const D20: Self = Self::new(1, 20, 0);

    pub const fn new(count: u8, sides: u8, bonus: u8) -> Self {
        Self { count, sides, bonus }
    }

    pub fn roll(self, chance: &mut Chance) -> i32 {
        (0..self.count).map(|_| chance.between(1, self.sides.into())).sum::<i32>() + i32::from(self.bonus)
    }

    pub fn mean(self) -> f64 {
        f64::from(self.count) * (f64::from(self.sides) + 1.0) / 2.0 + f64::from(self.bonus)
    }

    fn read(text: &str) -> Option<Self> {
        let (dice, bonus) = text.split_once('+').unwrap_or((text, "0"));
        let (count, sides) = dice.split_once(['d', 'D'])?;
        let [count, sides, bonus] = [count, sides, bonus].map(|number| number.trim().parse().ok());
        Some(Self::new(count?, sides?, bonus?)).filter(|dice| dice.count > 0 && dice.sides > 0)
    }
}

impl TryFrom<String> for Dice {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::read(&text).ok_or_else(|| {
            format!(
                "{} is no roll; expected the likes of 2d6 or 1d8+2, with numbers up to 255",
                quoted(&text)
            )
        })
    }
}

impl From<Dice> for String {
    fn from(dice: Dice) -> Self {
        dice.to_string()
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}d{}", self.count, self.sides)?;
        if self.bonus > 0 { write!(f, "+{}", self.bonus) } else { Ok(()) }
    }
}
