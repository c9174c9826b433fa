//! Sprites and pixels for a map: the one source for the window, the legend, PNG files and tilesets.

#[expect(clippy::module_inception, reason = "a type has a file of its own name")]
mod art;
mod catalogue;
mod coast;
mod colour;
mod dots;
mod drawing;
mod heat_scale;
mod hex;
mod layout;
mod markers;
mod overlay;
mod painter;
mod palette;
mod picture;
mod shore;
mod sprite;
mod sprite_cache;
mod stand_ins;
#[cfg(test)]
mod tests;
mod window;

pub use art::Art;
pub use drawing::svg;
pub use heat_scale::HeatScale;
pub use overlay::Overlay;
pub use painter::{Painter, SPRITES_FROM};
pub use palette::Palette;
pub use picture::Picture;
pub use sprite::{Layer, Sprite};
pub use window::{Window, extent};
