//! Colours and shapes for codes that have no art.

use super::colour::{self, BLACK, Colour, WHITE, hex, mix};
use super::drawing::Drawing;

/// SVG paths in a square of 64. Each is used plain, and then again with a hole.
const OUTLINES: [&str; 12] = [
    "M32 7A25 25 0 1 1 32 57A25 25 0 1 1 32 7Z",
    "M32 6L59 55H5Z",
    "M10 10H54V54H10Z",
    "M32 5L40 23L59 25L45 38L49 58L32 48L15 58L19 38L5 25L24 23Z",
    "M32 5L57 32L32 59L7 32Z",
    "M22 6H42V22H58V42H42V58H22V42H6V22H22Z",
    "M5 9H59L32 58Z",
    "M18 8H46L59 32L46 56H18L5 32Z",
    "M32 58C-12 28 14 -6 32 16C50 -6 76 28 32 58Z",
    "M9 7H55L44 32L55 57H9L20 32Z",
    "M8 56V30A24 24 0 0 1 56 30V56Z",
    "M6 8H38L59 32L38 56H6L17 32Z",
];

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

    /// The `number`th shape in `colour`: bold for an icon, and a quiet pattern for the ground.
    pub fn shape(self, number: usize, colour: Colour) -> Option<Drawing> {
        let outline = OUTLINES[number % OUTLINES.len()];
        let has_hole = number / OUTLINES.len() % 2 == 1;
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
        let heading = r#"xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" stroke-linejoin="round""#;
        Drawing::parse(&format!("<svg {heading}>{body}</svg>")).ok()
    }
}
