//! What can be done in the editor, and the keys for it.

use eframe::egui::{Key, Modifiers};

use crate::editor::{Combine, Edit, Wand};
use crate::grid::Transform;
use crate::model::Model;
use crate::model::analysis::{AnalysisCommand, AnalysisTab, Scope};
use crate::model::editing::{EditCommand, SelectCommand, Selector, Tool, ToolCommand, Toolbox};
use crate::view::ViewContext;
use crate::view::action::{Action, Groups};
use crate::view::view_command::{EditDialog, MapViewCommand, ViewCommand};
use crate::view::view_context::Shown;

/// The Edit menu.
pub const ACTIONS: Groups = &[
    &[MODE],
    &[UNDO, REDO, UNDO_STEPS],
    &[CUT, COPY, PASTE],
    &[SELECT_ALL, SELECT_MATCHES, FILL_SELECTION, CLEAR_SELECTION, CROP],
    &[BULK, DRESS],
    WHOLE_MAP,
];

/// What changes the map's frame.
pub const WHOLE_MAP: &[Action] = &[TURN_MAP, SHIFT_MAP, RESIZE, PROPERTIES];

/// What the tools' panel offers, and so the menu does not.
pub const KEYS_ONLY: Groups = &[
    &[BRUSH, FILL, RECTANGLE, PICKER, SELECT, MOVE, RULER, HAND, ERASER],
    &[LASSO, TERRAIN_WAND, LAND_WAND, INVERT, GROW, SHRINK, ADD_TWINS, SELECTION_STATISTICS],
    &[FLIP_LEFT_RIGHT, FLIP_TOP_BOTTOM, TURN_CLOCKWISE, TURN_ANTICLOCKWISE, ONLY_LAND],
    &[WIDER, NARROWER, TIP, MIRROR, NEXT_SWATCH, PREVIOUS_SWATCH, USE_TOOL, CANCEL],
];

/// Turns editing on and off.
pub const MODE: Action = Action::new("Edit the map", |cx| cx.send(ToolCommand::ToggleEditing))
    .key(Modifiers::COMMAND, Key::E)
    .with_map()
    .checked(is_on);

/// Opens the dialog for a new map.
pub const NEW_MAP: Action =
    Action::new("New map…", |cx| cx.tell_view(ViewCommand::NewMap)).key(Modifiers::COMMAND, Key::N);

const DRESS: Action =
    Action::new("Dress with relief and resources…", |cx| cx.tell_view(EditDialog::Dress)).with_map();

const RESIZE: Action =
    Action::new("Resize…", |cx| cx.tell_view(EditDialog::Resize)).key(Modifiers::COMMAND, Key::R).with_map();

const COMMAND_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

pub const BULK: Action = Action::new("Change tiles…", |cx| cx.tell_view(EditDialog::ChangeTiles))
    .key(COMMAND_SHIFT, Key::R)
    .with_map();

const TURN_MAP: Action =
    Action::new("Turn, flip or mirror the map…", |cx| cx.tell_view(EditDialog::Turn)).with_map();

const SHIFT_MAP: Action =
    Action::new("Shift or centre the map…", |cx| cx.tell_view(EditDialog::Shift)).with_map();

const PROPERTIES: Action =
    Action::new("Map properties…", |cx| cx.tell_view(EditDialog::Properties)).with_map();

pub const CROP: Action = on_selection("Crop the map to the selection", Key::C, |cx| {
    let block = cx.model.open().and_then(|open| Some(open.toolbox.selection()?.block(open.map().topology())));
    if let Some(block) = block {
        cx.send(EditCommand::Reframe(Edit::Crop(block)));
    }
});

pub const UNDO: Action =
    Action::new("Undo", |cx| cx.send(EditCommand::Undo)).key(Modifiers::COMMAND, Key::Z).when(|_, model| {
        model.open().is_some_and(|open| open.is_being_edited || open.document().undoable().is_some())
    });

pub const REDO: Action =
    Action::new("Redo", |cx| cx.send(EditCommand::Redo)).key(COMMAND_SHIFT, Key::Z).when(|_, model| {
        model.open().is_some_and(|open| open.is_being_edited || open.document().redoable().is_some())
    });

const UNDO_STEPS: Action =
    Action::new("Show the undo steps", |cx| cx.tell_view(MapViewCommand::ShowUndoSteps)).with_map();

pub const CUT: Action = Action::new("Cut", |cx| cx.tell_view(ViewCommand::Cut))
    .key(Modifiers::COMMAND, Key::X)
    .when(has_selection);

pub const COPY: Action = Action::new("Copy", |cx| cx.tell_view(ViewCommand::Copy))
    .key(Modifiers::COMMAND, Key::C)
    .when(has_selection);

pub const PASTE: Action =
    Action::new("Paste", |cx| cx.tell_view(ViewCommand::Paste)).key(Modifiers::COMMAND, Key::V).with_map();

const SELECT_ALL: Action =
    Action::new("Select all", |cx| cx.send(SelectCommand::All)).key(Modifiers::COMMAND, Key::A).when(is_on);

const SELECT_MATCHES: Action = Action::new("Select the matches", |cx| {
    if let Some(query) = cx.model.open().and_then(|open| open.analysis.search.query()) {
        cx.send(SelectCommand::Matches(query.clone(), Combine::Replace));
    }
})
.key(COMMAND_SHIFT, Key::M)
.when(|_, model| model.open().is_some_and(|open| open.analysis.search.query().is_some()));

pub const INVERT: Action = on_selection("Invert the selection", Key::I, |cx| cx.send(SelectCommand::Invert));
pub const GROW: Action = on_selection("Grow the selection", Key::G, |cx| cx.send(SelectCommand::Grow));
pub const SHRINK: Action = on_selection("Shrink the selection", Key::S, |cx| cx.send(SelectCommand::Shrink));
pub const ADD_TWINS: Action =
    on_selection("Add the selection's mirror image", Key::M, |cx| cx.send(SelectCommand::AddTwins));

pub const SELECTION_STATISTICS: Action = Action::new("Statistics of the selection", |cx| {
    cx.send(AnalysisCommand::Count(Scope::Selection));
    cx.send(AnalysisCommand::Open(AnalysisTab::Statistics));
})
.when(has_selection);

pub const TURN_CLOCKWISE: Action =
    plain("Turn clockwise", Key::Z, |cx| cx.send(ToolCommand::Transform(Transform::Clockwise)))
        .when(holds_tiles);

pub const TURN_ANTICLOCKWISE: Action =
    Action::new("Turn anticlockwise", |cx| cx.send(ToolCommand::Transform(Transform::Anticlockwise)))
        .key(Modifiers::SHIFT, Key::Z)
        .when(holds_tiles);

pub const ONLY_LAND: Action = Action::new("Paste only land", |cx| cx.send(ToolCommand::ToggleOnlyLand))
    .key(Modifiers::SHIFT, Key::V)
    .when(is_pasting);

pub const FILL_SELECTION: Action =
    on_selection("Paint the selection", Key::F, |cx| cx.send(ToolCommand::PaintSelection));

const CLEAR_SELECTION: Action =
    plain("Remove the selected resources", Key::Delete, |cx| cx.send(ToolCommand::ClearSelection))
        .when(has_selection);

pub const FLIP_LEFT_RIGHT: Action =
    plain("Flip left to right", Key::X, |cx| cx.send(ToolCommand::Transform(Transform::LeftRight)))
        .when(holds_tiles);

pub const FLIP_TOP_BOTTOM: Action =
    plain("Flip top to bottom", Key::Y, |cx| cx.send(ToolCommand::Transform(Transform::TopBottom)))
        .when(holds_tiles);

/// An action's closures cannot capture, so each tool's are written out by a macro.
macro_rules! tool {
    ($label:literal, $tool:expr, $key:ident) => {
        plain($label, Key::$key, |cx| cx.send(ToolCommand::Take($tool)))
            .checked(|_, model| toolbox(model).and_then(Toolbox::tool) == Some($tool))
    };
}

pub const BRUSH: Action = tool!("Brush", Tool::Brush, B);
pub const FILL: Action = tool!("Fill", Tool::Fill, F);
pub const RECTANGLE: Action = tool!("Rectangle", Tool::Rectangle, R);
pub const PICKER: Action = tool!("Picker", Tool::Picker, I);
pub const SELECT: Action = tool!("Select", Tool::Select(Selector::Rectangle), S)
    .checked(|_, model| matches!(toolbox(model).and_then(Toolbox::tool), Some(Tool::Select(_))));
pub const LASSO: Action = tool!("Lasso", Tool::Select(Selector::Lasso), O);
pub const TERRAIN_WAND: Action =
    tool!("Magic wand: one terrain", Tool::Select(Selector::Wand(Wand::Terrain)), W);
pub const LAND_WAND: Action =
    tool!("Magic wand: a land mass", Tool::Select(Selector::Wand(Wand::LandMass)), W)
        .key(Modifiers::SHIFT, Key::W);
pub const MOVE: Action = tool!("Move", Tool::Move, V);
pub const RULER: Action = tool!("Ruler", Tool::Ruler, K);
pub const HAND: Action = tool!("Pan and inspect", Tool::Hand, H);

pub const ERASER: Action = plain("Remove resources", Key::E, |cx| cx.send(ToolCommand::ToggleEraser))
    .checked(|_, model| toolbox(model).is_some_and(|toolbox| toolbox.palette.erasing));

const WIDER: Action = plain("Wider brush", Key::CloseBracket, |cx| cx.send(ToolCommand::Widen(1)));
const NARROWER: Action = plain("Narrower brush", Key::OpenBracket, |cx| cx.send(ToolCommand::Widen(-1)));
const TIP: Action = plain("Round or square brush", Key::T, |cx| cx.send(ToolCommand::ToggleTip));
const MIRROR: Action = plain("Next way to mirror", Key::M, |cx| cx.send(ToolCommand::NextSymmetry));

const NEXT_SWATCH: Action =
    plain("Next terrain or resource", Key::Period, |cx| cx.send(ToolCommand::StepSwatch(1)));
const PREVIOUS_SWATCH: Action =
    plain("Previous terrain or resource", Key::Comma, |cx| cx.send(ToolCommand::StepSwatch(-1)));

const USE_TOOL: Action = plain("Use the tool on the selected tile", Key::Space, |cx| {
    cx.tell_view(MapViewCommand::UseToolOnSelected);
});

const CANCEL: Action = plain("Stop pasting, or deselect", Key::Escape, |cx| cx.send(ToolCommand::Cancel))
    .when(|_, model| {
        toolbox(model).is_some_and(|toolbox| {
            toolbox.holds_tiles() || toolbox.is_dragging() || toolbox.ruler().is_some()
        })
    });

/// An action on a single key, which works only while editing.
const fn plain(label: &'static str, key: Key, run: fn(&mut ViewContext<'_>)) -> Action {
    Action::new(label, run).key(Modifiers::NONE, key).when(is_on)
}

/// An action on Shift and a key, which works only while tiles are selected.
const fn on_selection(label: &'static str, key: Key, run: fn(&mut ViewContext<'_>)) -> Action {
    Action::new(label, run).key(Modifiers::SHIFT, key).when(has_selection)
}

/// The tools of the map in front, while the editor is on.
fn toolbox(model: &Model) -> Option<&Toolbox> {
    model.open().map(|open| &open.toolbox).filter(|toolbox| toolbox.is_on)
}

fn is_on(_: Shown, model: &Model) -> bool {
    toolbox(model).is_some()
}

fn has_selection(_: Shown, model: &Model) -> bool {
    toolbox(model).is_some_and(|toolbox| toolbox.selection().is_some())
}

fn is_pasting(_: Shown, model: &Model) -> bool {
    toolbox(model).is_some_and(|toolbox| toolbox.tool().is_none())
}

fn holds_tiles(_: Shown, model: &Model) -> bool {
    toolbox(model).is_some_and(Toolbox::holds_tiles)
}
