//! A map being edited: its changes, their history, and the tools that make them.

mod brush;
mod clip;
mod document;
mod draft;
mod edit;
mod history;
mod paint;
mod patch;
mod resize;
mod revision;
mod shape;
#[cfg(test)]
mod tests;

pub use brush::{Brush, Tip};
pub use clip::{Clip, Flip};
pub use document::Document;
pub use draft::Draft;
pub use edit::Edit;
pub use history::{UNDO_BUDGET, Way};
pub use paint::Paint;
pub use resize::{Anchor, Resize, Side};
pub use revision::Revision;
pub use shape::{Shape, Span};
