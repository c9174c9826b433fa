use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::base::text::{grouped, quoted};

/// An amount of money, kept in hundredths of a gold piece. Files give it in gold pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Coins(u64);

/// Why an amount cannot be read or spent, as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CoinError {
    #[error("{0} is not an amount. Give one such as 12 or 6.50.")]
    NoAmount(String),
    #[error("That takes {wanted}, and you have only {held}.")]
    TooLittle { held: Coins, wanted: Coins },
}

impl Coins {
    pub const NONE: Self = Self(0);

    /// Up to here a float holds every hundredth exactly enough to give it back.
    const MOST: u64 = 100_000_000_000_000;

    /// So many whole gold pieces.
    pub fn pieces(pieces: u32) -> Self {
        Self(u64::from(pieces) * 100)
    }

    /// What a shop pays for something of this price: a quarter, rounded down.
    pub fn resale(self) -> Self {
        Self(self.0 / 4)
    }

    /// Takes `amount` out of these coins, if they are enough.
    pub fn spend(&mut self, amount: Self) -> Result<Self, CoinError> {
        self.0 = self.0.checked_sub(amount.0).ok_or(CoinError::TooLittle { held: *self, wanted: amount })?;
        Ok(amount)
    }
}

impl Add for Coins {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self((self.0 + other.0).min(Self::MOST))
    }
}

impl AddAssign for Coins {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Coins {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::NONE, Add::add)
    }
}

impl FromStr for Coins {
    type Err = CoinError;

    /// Reads `12`, `6.5` or `1,000.25 gold`. A comma only groups thousands, so `6,5` is refused.
    fn from_str(typed: &str) -> Result<Self, CoinError> {
        let number = typed.trim().trim_end_matches(" gold");
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        let pieces = whole.replace(',', "");
        let digits = format!("{pieces}{fraction:0<2}");
        let well_formed = number.contains(|c: char| c.is_ascii_digit())
            && digits.bytes().all(|byte| byte.is_ascii_digit())
            && fraction.len() <= 2
            && (whole == pieces || whole == grouped(&pieces));
        let hundredths = digits.parse().ok().filter(|&hundredths| well_formed && hundredths <= Self::MOST);
        hundredths.map(Self).ok_or_else(|| CoinError::NoAmount(quoted(typed)))
    }
}

impl TryFrom<f64> for Coins {
    type Error = String;

    fn try_from(pieces: f64) -> Result<Self, String> {
        pieces.to_string().parse().map_err(|_| {
            format!("expected an amount from 0 to {}, with at most two decimals", Self(Self::MOST))
        })
    }
}

impl From<Coins> for f64 {
    fn from(coins: Coins) -> Self {
        coins.0 as f64 / 100.0
    }
}

impl fmt::Display for Coins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (grouped(self.0 / 100), self.0 % 100) {
            (pieces, 0) => write!(f, "{pieces} gold"),
            (pieces, hundredths) => write!(f, "{pieces}.{hundredths:02} gold"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_read_exactly_or_not_at_all() {
        for (typed, hundredths) in [("12", 1200), ("6.5", 650), (".07", 7), (" 1,000.25 gold", 100_025)] {
            assert_eq!(typed.parse(), Ok(Coins(hundredths)));
        }
        for typed in ["", ".", "-1", "+1", "6,5", "1.005", "1e3", "NaN", "1.2.3", "½", &"9".repeat(30)] {
            assert!(typed.parse::<Coins>().is_err(), "{typed}");
        }
    }

    #[test]
    fn every_hundredth_survives_a_file() {
        for coins in (0..300).chain(Coins::MOST - 300..=Coins::MOST).map(Coins) {
            assert_eq!(Coins::try_from(f64::from(coins)), Ok(coins));
        }
    }
}
