//! Colours and shapes for codes that have no art.

use super::colour::{self, BLACK, Colour, WHITE, hex, mix};
use super::drawing::Drawing;
use super::shape::Symbol;

/// The kind of picture that a stand-in replaces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Land,
    Water,
    Icon,
}

impl Purpose {
    /// The suitable colour that differs most from all those `taken`.
    pub fn fresh_colour(self, taken: &[Colour]) -> Colour {
        let nearest = |&candidate: &Colour| taken.iter().map(|&old| colour::difference(old, candidate)).min();
        // Of equals the last wins, so the plainest candidate, which is the first, goes last.
        self.candidates().rev().max_by_key(nearest).unwrap_or_default()
    }

    /// Soft colours for the ground, with the blues kept for water, and strong ones for icons.
    fn candidates(self) -> impl DoubleEndedIterator<Item = Colour> {
        const HUES: usize = 24;
        let (first_hue, hue_range, saturations, lightnesses) = match self {
            Self::Land => (120.0, -220.0, [0.3, 0.16, 0.23], [0.6, 0.5, 0.68, 0.77]),
            Self::Water => (200.0, 36.0, [0.45, 0.3, 0.38], [0.55, 0.48, 0.66, 0.41]),
            Self::Icon => (0.0, 360.0, [0.8, 0.7, 0.9], [0.5, 0.42, 0.6, 0.32]),
        };
        (0..HUES * 12).map(move |at| {
            let hue: f32 = first_hue + hue_range * (at % HUES) as f32 / HUES as f32;
            colour::from_hsl(hue.rem_euclid(360.0), saturations[at / HUES % 3], lightnesses[at / HUES / 3])
        })
    }

    /// `symbol` in `colour`: bold for an icon, and a quiet pattern for the ground.
    pub fn shape(self, symbol: Symbol, colour: Colour) -> Option<Drawing> {
        let (outline, has_hole) = (symbol.shape.outline(), symbol.hollow);
        let shape = |fill: Colour, ink: Colour, hole: Colour| {
            let (fill, ink, hole, radius) = (hex(fill), hex(ink), hex(hole), if has_hole { 8 } else { 0 });
            format!(
                r#"<path d="{outline}" fill="{fill}" stroke="{ink}" stroke-width="3"/>
                <circle cx="32" cy="33" r="{radius}" fill="{hole}"/>"#
            )
        };
        let body = if self == Self::Icon {
            let rim = format!(r#"<path d="{outline}" stroke="{}" stroke-width="8"/>"#, hex(WHITE));
            rim + &shape(colour, mix(colour, BLACK, 0.6), WHITE)
        } else {
            let placed = |corner: &str, tone: Colour| {
                format!(r#"<g transform="translate({corner}) scale(0.3)">{}</g>"#, shape(tone, tone, colour))
            };
            placed("8 9", mix(colour, BLACK, 0.16)) + &placed("36 35", mix(colour, WHITE, 0.25))
        };
        Drawing::of_shapes("-3 -3 70 70", &body)
    }
}
