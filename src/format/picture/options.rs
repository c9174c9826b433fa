use std::fmt;

use super::sampling::Sampling;
use super::{Bitmap, bitmap};
use crate::grid::{Size, Tiling, Topology};

/// What a picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Meaning {
    /// Each tile takes the terrain of the nearest colour
    Colours,
    /// Dark is land, and light or clear is water
    Outline,
    /// Brighter is higher, and the lowest is sea
    Heights,
}

impl Meaning {
    /// What counts as land, for a message.
    pub(super) fn land_is(self, invert: bool) -> &'static str {
        match (self, invert) {
            (Self::Colours, _) => "every colour in the picture is nearest to that of a water terrain",
            (Self::Outline, false) | (Self::Heights, true) => "only dark areas count as land",
            (Self::Outline, true) | (Self::Heights, false) => "only light areas count as land",
        }
    }
}

/// A height from 0 for the lowest that a picture can show to `u16::MAX`. It displays as a percentage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(pub u16);

impl Level {
    /// The level at `percent` of the way up.
    pub fn from_percent(percent: f64) -> Self {
        Self((percent / 100.0 * f64::from(u16::MAX)).round() as u16)
    }

    /// How far up it is.
    pub fn percent(self) -> f64 {
        100.0 * f64::from(self.0) / f64::from(u16::MAX)
    }
}

impl fmt::Display for Level {
    /// With as few decimals as give back the same level.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rounded = |scale: f64| (self.percent() * scale).round() / scale;
        let exact =
            [1.0, 10.0, 100.0].map(rounded).into_iter().find(|&short| Self::from_percent(short) == *self);
        write!(f, "{}%", exact.unwrap_or(rounded(1000.0)))
    }
}

/// What decides where the land of an outline or of heights ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coast {
    /// The picture does.
    Guessed,
    /// For heights: all up to this level is sea.
    Level(Level),
    /// This percentage is land.
    Land(u8),
}

/// How to make a map of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PictureOptions {
    /// The picture is stretched over all of it.
    pub size: Size,
    pub tiling: Tiling,
    pub meaning: Meaning,
    pub coast: Coast,
    /// For an outline or heights: whether dark and light change places.
    pub invert: bool,
    /// For an outline: whether all that a closed line surrounds is land.
    pub fill: bool,
    /// For colours: whether blank paper is sea.
    pub white_is_sea: bool,
    /// The seed with which the generator adds what the picture does not show, if it is to.
    pub dress: Option<u64>,
}

impl PictureOptions {
    /// The longer side of a map, unless the user gives a size.
    const USUAL_SIDE: usize = 100;

    /// A bare map of the picture's shape.
    pub fn new(bitmap: &Bitmap, meaning: Meaning) -> Self {
        let tiling = Tiling::default();
        Self {
            size: bitmap.size_within(Self::USUAL_SIDE, tiling),
            tiling,
            meaning,
            coast: Coast::Guessed,
            invert: false,
            fill: false,
            white_is_sea: false,
            dress: None,
        }
    }

    /// The same on another grid, with the picture's shape and as long a longer side.
    pub fn on_grid(self, tiling: Tiling, bitmap: &Bitmap) -> Self {
        Self { size: bitmap.size_within(self.size.rows.max(self.size.columns), tiling), tiling, ..self }
    }

    /// The same with about `most` tiles, if it has more.
    pub fn shrunk_to(self, most: usize) -> Self {
        let factor = (most as f64 / self.size.cells() as f64).sqrt().min(1.0);
        let [rows, columns] =
            [self.size.rows, self.size.columns].map(|side| (side as f64 * factor).ceil() as usize);
        Self { size: bitmap::fit_to_wrap(Size::new(rows, columns), self.tiling), ..self }
    }

    /// What the picture is taken for, in words.
    pub fn reading(&self) -> &'static str {
        match self.meaning {
            Meaning::Colours if self.white_is_sea => "colours on white paper",
            Meaning::Colours => "colours",
            Meaning::Outline if self.fill => "an outline whose closed lines are filled",
            Meaning::Outline if self.invert => "an outline of light on dark",
            Meaning::Outline => "an outline",
            Meaning::Heights => "heights",
        }
    }

    pub(super) fn sampling(&self, bitmap: &Bitmap) -> Sampling {
        Sampling::new(bitmap.size(), Topology::new(self.size, self.tiling))
    }
}
