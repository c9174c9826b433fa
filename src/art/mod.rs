//! Sprites and pixels for a map: the one source for the window, the legend, PNG files and tilesets.

pub mod annotations;
#[expect(clippy::module_inception, reason = "a type has a file of its own name")]
mod art;
mod cache;
mod catalogue;
mod changes;
mod coast;
mod colour;
mod cost;
mod drawing;
mod ground;
mod heat_scale;
mod hex;
mod layout;
mod lines;
mod look;
mod markers;
mod marks;
mod overlay;
mod painter;
mod palette;
mod picture;
mod ranges;
mod shading;
mod shape;
mod shore;
mod sprite;
mod stamp;
mod stand_ins;
mod studio;
#[cfg(test)]
mod tests;
mod weights;
mod window;

pub use art::Art;
pub use drawing::svg;
pub use heat_scale::HeatScale;
pub use marks::{MARKS_FROM, SPRITES_FROM};
pub use overlay::Overlay;
pub use painter::Painter;
pub use palette::Palette;
pub use picture::Picture;
pub use shading::REACH;
pub use sprite::Sprite;
pub use studio::{Studio, TEXTURE_FROM};
pub use window::{Window, extent};
