//! What one part of the window asks of another. Like a model's command, it is plain data.

use crate::editor::MarkerKind;
use crate::grid::{Direction, Position};

/// A change to the window that leaves the model alone.
#[derive(Clone, Copy)]
pub enum ViewCommand {
    Open(AppWindow),
    NewMap,
    Generate,
    FindCommand,
    /// Gives the keyboard to the box for a row and a column.
    GoTo,
    HideMaps(bool),
    Cut,
    Copy,
    Paste,
    Map(MapViewCommand),
}

/// A window that belongs to no map.
#[derive(Clone, Copy)]
pub enum AppWindow {
    /// Asked for again, it closes.
    Help,
    About,
    Preferences,
    /// One of the five, counted from 0.
    Future(usize),
}

impl AppWindow {
    /// How many windows "for the future" the format's specification asks for.
    pub const FUTURES: usize = 5;
}

/// A change to the view of the map in front.
#[derive(Clone, Copy)]
pub enum MapViewCommand {
    Fit,
    Zoom(f64),
    Pan(Direction),
    /// Selects the next tile that way.
    Step(Direction),
    /// Flies to this tile, and opens its window.
    Visit(Position),
    InspectSelected,
    UseToolOnSelected,
    ShowUndoSteps,
    MarkSelected(MarkerKind),
    ChangeSelectedMarker,
    /// Opens the search, and gives it the keyboard.
    Search,
    ToggleTracing,
    ChooseComparison,
    VisitChange {
        forwards: bool,
    },
    Edit(EditDialog),
    /// Starts the export in this row of the table of formats.
    Export(usize),
    MoveRules,
}

/// A dialog of the editor.
#[derive(Clone, Copy)]
pub enum EditDialog {
    ChangeTiles,
    /// The same for the matches of the search, whatever is selected.
    ChangeMatches,
    Dress,
    Turn,
    Shift,
    Resize,
    Properties,
}

impl From<AppWindow> for ViewCommand {
    fn from(window: AppWindow) -> Self {
        Self::Open(window)
    }
}

impl From<MapViewCommand> for ViewCommand {
    fn from(command: MapViewCommand) -> Self {
        Self::Map(command)
    }
}

impl From<EditDialog> for ViewCommand {
    fn from(dialog: EditDialog) -> Self {
        Self::Map(MapViewCommand::Edit(dialog))
    }
}
