use std::fmt;

use super::with_twins;
use crate::base::{Chance, Problem};
use crate::generator::Symmetry;
use crate::grid::{Mask, Position};

const MILLION: u32 = 1_000_000;

/// A part of some tiles, in millionths, and the seed that says which. The default is all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    millionths: u32,
    pub seed: u64,
}

impl Default for Share {
    fn default() -> Self {
        Self { millionths: MILLION, seed: 0 }
    }
}

impl Share {
    /// `percent` of the tiles, which is from 0 to 100.
    pub fn new(percent: f64, seed: u64) -> Result<Self, Problem> {
        if !(0.0..=100.0).contains(&percent) {
            return Err(Problem::error(format!("{percent}% is impossible: a share is from 0 to 100")));
        }
        Ok(Self { millionths: (percent * f64::from(MILLION / 100)).round() as u32, seed })
    }

    /// From 0 to 100.
    pub fn percent(self) -> f64 {
        f64::from(self.millionths) / f64::from(MILLION / 100)
    }

    /// Whether it leaves nothing to chance.
    pub fn is_all(self) -> bool {
        self.millionths == MILLION
    }

    /// Just this share of `tiles`, to the nearest tile. Any choice of so many is as likely as any other.
    pub fn drawn_from(self, mut tiles: Mask) -> Mask {
        if self.is_all() {
            return tiles;
        }
        let (mut chance, mut left) = (Chance::new(self.seed), tiles.count());
        let mut wanted = (left * self.millionths as usize + MILLION as usize / 2) / MILLION as usize;
        tiles.thin(|| {
            let is_drawn = chance.below(left) < wanted;
            left -= 1;
            wanted -= usize::from(is_drawn);
            is_drawn
        });
        tiles
    }

    /// The same, but twins under `symmetry` are drawn together, and count as one.
    pub fn drawn_in_twins(self, tiles: Mask, symmetry: Symmetry) -> Mask {
        if self.is_all() || symmetry == Symmetry::None {
            return self.drawn_from(tiles);
        }
        let (size, mut firsts) = (tiles.size(), tiles.clone());
        let is_first = |at| symmetry.twins(size, at).all(|twin| at <= twin || !tiles.contains(twin));
        let mut answers = tiles.positions_in(size.area()).map(is_first);
        firsts.thin(|| answers.next() == Some(true));
        let mut drawn = with_twins(self.drawn_from(firsts), symmetry);
        drawn.intersect(&tiles);
        drawn
    }

    /// Whether the tile at `position` is in the share, when the tiles come one by one as under a brush.
    /// Asking again gives the same answer, so a slow stroke is no denser than a quick one.
    pub fn has(self, position: Position) -> bool {
        let place = (position.row as u64) << 32 | position.column as u64;
        scrambled(scrambled(self.seed) ^ place) % u64::from(MILLION) < u64::from(self.millionths)
    }
}

/// Displays as `12.5%`.
impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.percent())
    }
}

/// The finishing step of the SplitMix64 generator, after which near numbers have nothing in common.
fn scrambled(number: u64) -> u64 {
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}
