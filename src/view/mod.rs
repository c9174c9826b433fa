//! The window. Views read the [`Model`](crate::model::Model), own their camera, hover and text buffers,
//! and ask for every other change with a command.

mod actions;
mod analysis;
pub mod canvas;
mod editor;
mod exchange;
mod generate;
mod panels;
pub mod sprites;
pub mod theme;
pub mod transcript;
mod view_context;
mod view_state;
pub mod widgets;
mod windows;

pub use panels::bar_frame;
pub use sprites::image;
pub use view_context::ViewContext;
pub use view_state::{GameScreen, ViewState, Window};
