use crate::art::colour::{self, Colour};

/// They differ in lightness as well as hue. None is the green of grass, and a number goes with each.
const COLOURS: [Colour; 12] = [
    [226, 48, 56],
    [40, 84, 232],
    [255, 214, 40],
    [150, 62, 206],
    [255, 140, 26],
    [92, 226, 240],
    [255, 150, 208],
    [44, 44, 52],
    [240, 240, 240],
    [128, 76, 36],
    [0, 122, 108],
    [198, 255, 110],
];

/// What to call the first players by their colours.
pub const COLOUR_NAMES: [&str; 16] = [
    "Red", "Blue", "Yellow", "Purple", "Orange", "Cyan", "Pink", "Black", "White", "Brown", "Teal", "Lime",
    "Navy", "Rose", "Mint", "Indigo",
];

/// Black or white, whichever reads better on `ground`.
pub fn ink_on(ground: Colour) -> Colour {
    if colour::lightness(ground) > 0.55 { colour::BLACK } else { colour::WHITE }
}

/// The colour of the player at `index` among the starts.
pub fn player_colour(index: usize) -> Colour {
    match COLOURS.get(index) {
        Some(&listed) => listed,
        // Steps of the golden angle keep neighbours in the order far apart.
        None => colour::from_hsl((index as f32 * 137.5) % 360.0, 0.75, 0.35 + 0.15 * (index % 3) as f32),
    }
}
