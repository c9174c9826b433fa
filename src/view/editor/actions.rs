//! What can be done in the editor, and the keys for it.

use eframe::egui::{Key, Modifiers};

use super::{NewMapDialog, ResizeDialog, clipboard};
use crate::editor::Flip;
use crate::model::Model;
use crate::model::editing::{EditCommand, Tool, ToolCommand, Toolbox};
use crate::view::action::{Action, Groups};
use crate::view::{ViewContext, ViewState};

/// The Edit menu.
pub const ACTIONS: Groups = &[
    &[MODE],
    &[UNDO, REDO],
    &[CUT, COPY, PASTE, SELECT_ALL, FILL_SELECTION, CLEAR_SELECTION, FLIP_LEFT_RIGHT, FLIP_TOP_BOTTOM],
    &[RESIZE],
];

/// What the tools' panel offers, and so the menu does not.
pub const KEYS_ONLY: Groups = &[
    &[BRUSH, FILL, RECTANGLE, PICKER, SELECT, HAND, ERASER],
    &[WIDER, NARROWER, TIP, MIRROR, NEXT_SWATCH, PREVIOUS_SWATCH, USE_TOOL, CANCEL],
];

/// Turns editing on and off.
pub const MODE: Action = Action::new("Edit the map", |_, cx| cx.send(ToolCommand::ToggleEditing))
    .key(Modifiers::COMMAND, Key::E)
    .with_map()
    .checked(is_on);

/// Opens the dialog for a new map.
pub const NEW_MAP: Action = Action::new("New map…", |view, _| view.new_map = Some(NewMapDialog::default()))
    .key(Modifiers::COMMAND, Key::N);

pub const RESIZE: Action =
    Action::new("Resize…", |view, cx| view.map.editor.resize = cx.model.map().map(ResizeDialog::new))
        .key(Modifiers::COMMAND, Key::R)
        .with_map();

pub const UNDO: Action = Action::new("Undo", |_, cx| cx.send(EditCommand::Undo))
    .key(Modifiers::COMMAND, Key::Z)
    .when(|_, model| {
        model.open().is_some_and(|open| open.is_being_edited || open.document().undoable().is_some())
    });

pub const REDO: Action = Action::new("Redo", |_, cx| cx.send(EditCommand::Redo))
    .key(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z)
    .when(|_, model| {
        model.open().is_some_and(|open| open.is_being_edited || open.document().redoable().is_some())
    });

const CUT: Action = Action::new("Cut", clipboard::cut).key(Modifiers::COMMAND, Key::X).when(has_selection);

pub const COPY: Action =
    Action::new("Copy", clipboard::copy).key(Modifiers::COMMAND, Key::C).when(has_selection);

pub const PASTE: Action = Action::new("Paste", clipboard::paste).key(Modifiers::COMMAND, Key::V).with_map();

const SELECT_ALL: Action = Action::new("Select all", |_, cx| cx.send(ToolCommand::SelectAll))
    .key(Modifiers::COMMAND, Key::A)
    .when(is_on);

const FILL_SELECTION: Action =
    Action::new("Paint the selection", |_, cx| cx.send(ToolCommand::PaintSelection))
        .key(Modifiers::SHIFT, Key::F)
        .when(has_selection);

const CLEAR_SELECTION: Action =
    plain("Remove the selected resources", Key::Delete, |_, cx| cx.send(ToolCommand::ClearSelection))
        .when(has_selection);

pub const FLIP_LEFT_RIGHT: Action =
    plain("Flip left to right", Key::X, |_, cx| cx.send(ToolCommand::Flip(Flip::LeftRight)))
        .when(holds_tiles);

pub const FLIP_TOP_BOTTOM: Action =
    plain("Flip top to bottom", Key::Y, |_, cx| cx.send(ToolCommand::Flip(Flip::TopBottom)))
        .when(holds_tiles);

/// An action's closures cannot capture, so each tool's are written out by a macro.
macro_rules! tool {
    ($label:literal, $tool:ident, $key:ident) => {
        plain($label, Key::$key, |_, cx| cx.send(ToolCommand::Take(Tool::$tool)))
            .checked(|_, model| toolbox(model).and_then(Toolbox::tool) == Some(Tool::$tool))
    };
}

pub const BRUSH: Action = tool!("Brush", Brush, B);
pub const FILL: Action = tool!("Fill", Fill, F);
pub const RECTANGLE: Action = tool!("Rectangle", Rectangle, R);
pub const PICKER: Action = tool!("Picker", Picker, I);
pub const SELECT: Action = tool!("Select", Select, S);
pub const HAND: Action = tool!("Pan and inspect", Hand, H);

pub const ERASER: Action = plain("Remove resources", Key::E, |_, cx| cx.send(ToolCommand::ToggleEraser))
    .checked(|_, model| toolbox(model).is_some_and(|toolbox| toolbox.palette.erasing));

const WIDER: Action = plain("Wider brush", Key::CloseBracket, |_, cx| cx.send(ToolCommand::Widen(1)));
const NARROWER: Action = plain("Narrower brush", Key::OpenBracket, |_, cx| cx.send(ToolCommand::Widen(-1)));
const TIP: Action = plain("Round or square brush", Key::T, |_, cx| cx.send(ToolCommand::ToggleTip));
const MIRROR: Action = plain("Next way to mirror", Key::M, |_, cx| cx.send(ToolCommand::NextSymmetry));

const NEXT_SWATCH: Action =
    plain("Next terrain or resource", Key::Period, |_, cx| cx.send(ToolCommand::StepSwatch(1)));
const PREVIOUS_SWATCH: Action =
    plain("Previous terrain or resource", Key::Comma, |_, cx| cx.send(ToolCommand::StepSwatch(-1)));

const USE_TOOL: Action = plain("Use the tool on the selected tile", Key::Space, |view, cx| {
    let position = view.map.canvas.focus();
    view.map.canvas.selected = Some(position);
    view.map.editor.pointer.leave_to_keys();
    cx.send(ToolCommand::Tap(position));
});

const CANCEL: Action = plain("Stop pasting, or deselect", Key::Escape, |_, cx| cx.send(ToolCommand::Cancel))
    .when(|_, model| toolbox(model).is_some_and(|toolbox| toolbox.holds_tiles() || toolbox.is_dragging()));

/// An action on a single key, which works only while editing.
const fn plain(label: &'static str, key: Key, run: fn(&mut ViewState, &mut ViewContext<'_>)) -> Action {
    Action::new(label, run).key(Modifiers::NONE, key).when(is_on)
}

/// The tools of the map in front, while the editor is on.
fn toolbox(model: &Model) -> Option<&Toolbox> {
    model.open().map(|open| &open.toolbox).filter(|toolbox| toolbox.is_on)
}

fn is_on(_: &ViewState, model: &Model) -> bool {
    toolbox(model).is_some()
}

fn has_selection(_: &ViewState, model: &Model) -> bool {
    toolbox(model).is_some_and(|toolbox| toolbox.selection.is_some())
}

fn holds_tiles(_: &ViewState, model: &Model) -> bool {
    toolbox(model).is_some_and(Toolbox::holds_tiles)
}
