//! What is drawn over a map's tiles: starts, labels and territories. The window and the handouts share it.

mod captions;
mod figure;
mod players;
mod territory;
#[cfg(test)]
mod tests;

pub use captions::{Caption, captions, start_badge};
pub use figure::{Figure, Sheet};
pub use players::player_colour;
pub use territory::draw_territory;
