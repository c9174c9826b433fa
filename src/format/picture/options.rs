use super::Bitmap;
use crate::grid::Size;

/// What a picture shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Meaning {
    /// Each tile takes the terrain of the nearest colour
    #[default]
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

/// How to make a map of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PictureOptions {
    /// The picture is stretched over all of it.
    pub size: Size,
    pub meaning: Meaning,
    /// For an outline or heights: the percentage of land, or `None` to go by the picture.
    pub land: Option<u8>,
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
        let size = bitmap.size_within(Self::USUAL_SIDE);
        Self { size, meaning, land: None, invert: false, fill: false, white_is_sea: false, dress: None }
    }
}
