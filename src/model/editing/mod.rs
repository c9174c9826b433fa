//! Editing: the tools in hand, and the commands that using them gives.

mod palette;
mod tool;
mod toolbox;
mod unbounded_position;

pub use palette::Palette;
pub use tool::Tool;
pub use toolbox::{Preview, Toolbox};
pub use unbounded_position::UnboundedPosition;

use crate::editor::{Edit, Resize};

/// Changes to the open map.
pub enum EditCommand {
    /// Makes an edit as an undo step of its own.
    Apply(Edit),
    /// Makes an edit as part of the last step.
    Extend(Edit),
    /// Resizes, after asking if that would drop comments.
    Resize(Resize),
    Undo,
    Redo,
}
