//! What is drawn over a map's tiles: starts, labels and territories. The window and the handouts share it.

mod captions;
mod figure;
mod letter_style;
mod lettering;
mod players;
mod raster;
mod shaping;
mod territory;
#[cfg(test)]
mod tests;

pub use captions::{Caption, captions, start_badge};
pub use figure::{Figure, Sheet};
pub use letter_style::LetterStyle;
pub use lettering::Lettering;
pub use players::{COLOUR_NAMES, ink_on, player_colour};
pub use raster::Band;
pub use shaping::FindFont;
#[cfg(feature = "window")]
pub use shaping::words_from_the_left;
pub use territory::{CONTESTED, borders};
