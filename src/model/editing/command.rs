use std::sync::Arc;

use super::{EditTask, Tool};
use crate::analysis::Query;
use crate::editor::{Brush, Clip, Combine, Edit, Ground, Paint, Share};
use crate::generator::Symmetry;
use crate::grid::{Cell, Mask, Position, Transform};
use crate::model::starts::Balancing;
use crate::world::Rules;

/// Changes to an open map. The slow ones are made on a worker, and others are refused meanwhile.
pub enum EditCommand {
    /// Makes an edit as an undo step of its own.
    Apply(Edit),
    /// Makes an edit as part of the last step.
    Extend(Edit),
    /// Resizes, shifts or crops, after asking if that would drop comments or markers.
    Reframe(Edit),
    Undo,
    Redo,
    /// Does any other work on the document.
    Run(EditTask),
    /// Balances a snapshot, which holds up nothing, and then merges the result into the map.
    Balance(Balancing),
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
    SetGround(Ground),
    SetScatter(Share),
    Select(SelectCommand),
    /// Paints the selection with what is chosen.
    PaintSelection,
    /// Removes the resources in the selection.
    ClearSelection,
    /// Flips or turns the tiles being pasted, or else those selected.
    Transform(Transform),
    /// Has copied tiles, which have the map's rules, follow the pointer.
    Paste(Clip),
    ToggleOnlyLand,
    /// Turns down the offer to clear what cannot be under water.
    KeepFlooded,
    /// Gives up the drag, the paste or the ruler, or else the selection.
    Cancel,
    /// `shift` draws a line from where the brush last stopped, or adds to the selection. `control` picks the
    /// tile to paint with, or subtracts from the selection.
    Press {
        place: Cell,
        shift: bool,
        control: bool,
    },
    Drag(Cell),
    /// Drags to the tile that the arrow keys have reached.
    Follow(Position),
    Release,
    /// Does with one key what the pointer does. What is dragged takes a press at each end.
    Tap(Position),
}

/// Changes to the selection of an open map.
pub enum SelectCommand {
    All,
    Nothing,
    Invert,
    /// By one tile on every side and corner.
    Grow,
    Shrink,
    /// Adds the tiles that the brush's mirror pairs with those selected.
    AddTwins,
    /// Chooses what the pointer's tiles do to the selection.
    SetCombine(Combine),
    /// Takes the tiles that match, and turns the editor on.
    Matches(Query, Combine),
    /// Takes these tiles, on a grid of the map's size.
    Tiles(Mask, Combine),
}
