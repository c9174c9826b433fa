//! Readers that refuse an absurd number where it stands, so that no sum in the game can overflow.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// A whole number from `LEAST` to `MOST`.
pub fn within<'de, D: Deserializer<'de>, const LEAST: u32, const MOST: u32>(
    source: D,
) -> Result<u32, D::Error> {
    checked(source, LEAST..=MOST)
}

/// A price, an amount of damage or the like.
pub fn amount<'de, D: Deserializer<'de>>(source: D) -> Result<u32, D::Error> {
    checked(source, 0..=1_000_000)
}

/// A length in cells.
pub fn length<'de, D: Deserializer<'de>>(source: D) -> Result<f32, D::Error> {
    checked(source, 0.0..=64.0)
}

/// Cells per update, at which a shot neither hangs in the air nor skips an enemy.
pub fn speed<'de, D: Deserializer<'de>>(source: D) -> Result<f32, D::Error> {
    checked(source, 0.02..=0.8)
}

fn checked<'de, D, T>(source: D, allowed: RangeInclusive<T>) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + PartialOrd + Display,
{
    let number = T::deserialize(source)?;
    if allowed.contains(&number) {
        return Ok(number);
    }
    Err(D::Error::custom(format!(
        "expected a number from {} to {}, found {number}",
        allowed.start(),
        allowed.end()
    )))
}
