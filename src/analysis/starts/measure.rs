use crate::world::Rules;

/// 0.5 to the powers 0/8 to 7/8. They are written out, since `powf` differs between systems.
const EIGHTHS: [f64; 8] = [
    1.0,
    0.917_004_043_204_671_2,
    0.840_896_415_253_714_5,
    0.771_105_412_703_970_4,
    std::f64::consts::FRAC_1_SQRT_2,
    0.648_419_777_325_504_8,
    0.594_603_557_501_360_5,
    0.545_253_866_332_628_8,
];

/// How much a tile counts for a start so many `steps` away: half as much for every eight.
pub fn weight(steps: u32) -> f64 {
    1_u128.checked_shl(steps / 8).map_or(0.0, |halvings| EIGHTHS[steps as usize % 8] / halvings as f64)
}

/// What one start has: the tiles that it reaches in fewer steps than any other.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StartFigures {
    /// The number of its passable tiles.
    pub land: usize,
    /// The sum of their weights.
    pub room: f64,
    /// For each kind, the weighted sum over all its tiles.
    pub wealth: Vec<f64>,
    /// The steps to the nearest other start, if any can be walked to.
    pub rival: Option<usize>,
}

/// A figure in which the near tiles count most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Room,
    /// The rule set's kind of wealth at this place.
    Wealth(usize),
}

impl Measure {
    /// Every measure where there are so many `kinds` of wealth.
    pub fn all(kinds: usize) -> impl Iterator<Item = Self> {
        std::iter::once(Self::Room).chain((0..kinds).map(Self::Wealth))
    }

    /// The name shown to people.
    pub fn label(self, rules: &Rules) -> &str {
        match self {
            Self::Room => "Land nearby",
            Self::Wealth(kind) => rules.wealth_kinds()[kind].name(),
        }
    }

    /// Its value for `start`.
    pub fn of(self, start: &StartFigures) -> f64 {
        match self {
            Self::Room => start.room,
            Self::Wealth(kind) => start.wealth[kind],
        }
    }
}
