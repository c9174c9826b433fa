use std::sync::Arc;

use super::{EditTask, Tool, UnboundedPosition};
use crate::editor::{Brush, Clip, Edit, Flip, Paint, Resize};
use crate::generator::Symmetry;
use crate::grid::Position;
use crate::world::Rules;

/// Changes to an open map. They are made in the order given, the slow ones on a worker.
pub enum EditCommand {
    /// Makes an edit as an undo step of its own.
    Apply(Edit),
    /// Makes an edit as part of the last step.
    Extend(Edit),
    /// Resizes, after asking if that would drop comments.
    Resize(Resize),
    Undo,
    Redo,
    /// Runs any other work on the document, on a worker.
    Run(EditTask),
    /// Changes to the rules that the user chose, and prefers them for the maps to come.
    ChooseRules(Arc<Rules>),
    /// Changes to the present state of the map's own rules, whose file was edited.
    FollowRules(Arc<Rules>),
}

/// What the user does with the tools of an open map. Some of it leads to an [`EditCommand`].
pub enum ToolCommand {
    ToggleEditing,
    Take(Tool),
    /// Chooses what to paint, and takes up a tool that paints it.
    Choose(Paint),
    /// Chooses the terrain or resource so many places on.
    StepSwatch(isize),
    ToggleEraser,
    SetBrush(Brush),
    /// Makes the brush so many tiles wider.
    Widen(isize),
    ToggleTip,
    SetSymmetry(Symmetry),
    NextSymmetry,
    SelectAll,
    /// Paints the selection with what is chosen.
    PaintSelection,
    /// Removes the resources in the selection.
    ClearSelection,
    /// Flips the tiles being pasted, or else those selected.
    Flip(Flip),
    /// Has copied tiles, which have the map's rules, follow the pointer.
    Paste(Clip),
    /// Gives up the drag, or else the paste, or else the selection.
    Cancel,
    /// Chooses the tile here to paint with.
    Pick(UnboundedPosition),
    /// If `joined`, a brush draws a line from where it last stopped.
    Press {
        place: UnboundedPosition,
        joined: bool,
    },
    Drag(UnboundedPosition),
    Release,
    /// Does with one key what the pointer does. A rectangle takes a press for each corner.
    Tap(Position),
}
