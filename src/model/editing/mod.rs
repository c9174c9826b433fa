//! Editing: the tools in hand, and the commands that using them gives.

mod command;
mod palette;
mod task;
mod tool;
mod toolbox;
mod unbounded_position;

pub use command::{EditCommand, ToolCommand};
pub use palette::Palette;
pub use task::{EditOutcome, EditTask};
pub use tool::Tool;
pub use toolbox::{Preview, Toolbox};
pub use unbounded_position::UnboundedPosition;
