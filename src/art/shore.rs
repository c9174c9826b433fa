use serde::Deserialize;

use super::colour::{self, Colour, Recipe};
use super::colour_code::ColourCode;

// Where each band of the shore ends, by the weight of land there: a half on a straight tile edge.
const GRASS: f32 = 0.585;
const WATERLINE: f32 = 0.465;
const FOAM: f32 = 0.425;
const RIPPLE: (f32, f32) = (0.28, 0.255);

/// Below the second of these pixels a tile, foam would blur the coast. By the first, an outline has replaced it.
const FOAM_FADES: (f32, f32) = (15.0, 24.0);
const OUTLINE: Colour = [28, 74, 120];

/// The colours of a shore, from the land outwards.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShoreColours {
    beach: ColourCode,
    foam: ColourCode,
    shallows: ColourCode,
}

impl ShoreColours {
    /// The colour that water takes on near land.
    pub fn shallows(self) -> Colour {
        self.shallows.0
    }

    /// How water and land mix where the weight of land is `land`, from 0 to 1, on a tile `side` pixels wide.
    pub fn band(self, land: f32, side: f32) -> Recipe {
        let above = |edge: f32, blur: f32| ((land - edge) / blur.max(1.3 / side) + 0.5).clamp(0.0, 1.0);
        let layer = |colour: ColourCode, share: f32| colour::translucent(colour.0, (share * 255.0) as u8);
        let dry = above(WATERLINE, 0.0);
        let near = ((side - FOAM_FADES.0) / (FOAM_FADES.1 - FOAM_FADES.0)).clamp(0.0, 1.0);
        let shallows = layer(self.shallows, (0.3 + 0.4 * near) * (land / WATERLINE).min(1.0) * (1.0 - dry));
        let ripple = 0.3 * (above(RIPPLE.1, 0.0) - above(RIPPLE.0, 0.0));
        let foam = layer(self.foam, near * (ripple + 0.85 * (above(FOAM, 0.0) - dry)));
        let beach = layer(self.beach, (dry - above(GRASS, 0.03)).max(0.0));
        let outline = (above(WATERLINE - 1.2 / side, 0.0) - dry) * (1.0 - near) * 0.5;
        let layers = [foam, layer(ColourCode(OUTLINE), outline), beach];
        Recipe::new(dry, layers.into_iter().fold(shallows, |under, top| colour::over(top, under)))
    }
}
