//! What grids are called in commands and on screen.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::{Shape, Tiling, Wrap};

impl Shape {
    /// The tiles in plain words, such as `flat-topped hexagons`.
    pub fn description(self) -> &'static str {
        match self {
            Self::Square => "squares",
            Self::HexColumns => "flat-topped hexagons",
            Self::HexRows => "pointy-topped hexagons",
            Self::Diamond => "diamonds",
        }
    }
}

impl Wrap {
    /// The word in commands.
    pub fn word(self) -> &'static str {
        match (self.x, self.y) {
            (false, false) => "none",
            (true, false) => "x",
            (false, true) => "y",
            (true, true) => "xy",
        }
    }

    /// The same in plain words, such as `wrapping east to west`.
    pub fn description(self) -> &'static str {
        match (self.x, self.y) {
            (false, false) => "not wrapping",
            (true, false) => "wrapping east to west",
            (false, true) => "wrapping south to north",
            (true, true) => "wrapping both ways",
        }
    }
}

impl Tiling {
    /// The tiles and any wrapping, in plain words.
    pub fn description(self) -> String {
        let shape = self.shape.description();
        if self.wrap == Wrap::default() {
            shape.to_owned()
        } else {
            format!("{shape}, {}", self.wrap.description())
        }
    }
}

impl ValueEnum for Shape {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.word()).help(self.description()))
    }
}

impl ValueEnum for Wrap {
    fn value_variants<'a>() -> &'a [Self] {
        &[
            Self { x: false, y: false },
            Self { x: true, y: false },
            Self { x: false, y: true },
            Self { x: true, y: true },
        ]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.word()).help(self.description()))
    }
}
