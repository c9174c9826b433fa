//! Editing: the tools in hand, and the commands that using them gives.

mod command;
mod palette;
mod pasting;
mod preview;
mod selecting;
mod task;
mod tool;
mod toolbox;

pub use command::{EditCommand, SelectCommand, ToolCommand};
pub use palette::Palette;
pub use preview::Preview;
pub use task::{EditOutcome, EditTask, Finder};
pub use tool::{Selector, Tool};
pub use toolbox::Toolbox;
