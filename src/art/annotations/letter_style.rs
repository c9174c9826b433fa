use emath::{Vec2, vec2};

use crate::art::colour::Colour;

/// How writing looks, apart from its size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LetterStyle {
    pub ink: Colour,
    /// A rim round each letter, which lifts it off the map.
    pub halo: Option<Colour>,
    pub is_bold: bool,
    pub is_italic: bool,
    /// What is added between letters, as a share of their size.
    pub spacing: f32,
}

impl LetterStyle {
    /// How thick a halo is, as a share of the letters' size.
    pub const HALO: f32 = 0.14;

    /// For a place on land.
    pub const LAND: Self =
        Self { halo: Some([255, 250, 235]), spacing: 0.07, is_bold: true, ..Self::plain([52, 38, 26]) };

    /// For a place at sea, which maps set in wide italics.
    pub const WATER: Self =
        Self { halo: Some([28, 70, 124]), is_italic: true, spacing: 0.14, ..Self::plain([238, 248, 255]) };

    /// For the name of a start.
    pub const START: Self =
        Self { halo: Some([24, 28, 36]), is_bold: true, spacing: 0.03, ..Self::plain([255; 3]) };

    /// Upright letters in `ink`.
    pub const fn plain(ink: Colour) -> Self {
        Self { ink, halo: None, is_bold: false, is_italic: false, spacing: 0.0 }
    }

    /// The same, but upright and unspaced unless `text` is in Latin, Greek or Cyrillic: other scripts may join their letters.
    pub fn suited_to(self, text: &str) -> Self {
        let may_join = text.chars().any(|character| character.is_alphabetic() && character > '\u{52f}');
        if may_join { Self { spacing: 0.0, is_italic: false, ..self } } else { self }
    }

    /// The room that `text` takes, if plain letters of this `size` take `plain`.
    pub fn room(self, text: &str, size: f32, plain: Vec2) -> Vec2 {
        plain + vec2((self.spacing * size * text.chars().count() as f32).ceil(), 0.0)
    }

    /// How many whole pixels letters of this `size` may stand out of their room.
    pub(super) fn margin(size: f32) -> f32 {
        (size * 0.4).ceil()
    }
}
