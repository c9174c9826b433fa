//! Editing in the window.

mod actions;
mod clipboard;
mod new_map;
mod panel;
mod parts;
mod pointer;
mod preview;
mod resize;
mod size_boxes;

pub use actions::{ACTIONS, KEYS_ONLY, MODE, NEW_MAP};
pub use new_map::NewMapDialog;

use eframe::egui::{CursorIcon, Key, Modifiers, Ui};

use super::canvas::{Canvas, MapPicture, Surface};
use super::{ViewContext, ViewState, widgets};
use crate::model::editing::EditCommand;
use crate::model::{Model, OpenMap};
use pointer::Pointer;
use resize::ResizeDialog;

/// The editor's part of one map's view.
#[derive(Default)]
pub struct EditorView {
    pointer: Pointer,
    /// The tiles being pasted, for when they are too small for sprites.
    floating: MapPicture,
    resize: Option<ResizeDialog>,
}

/// The width that the tools take beside the map.
pub fn panel_width(model: &Model) -> f32 {
    if model.open().is_some_and(|open| open.toolbox.is_on) { panel::WIDTH } else { 0.0 }
}

/// Shows the tools while editing is on.
pub fn show_panel(ui: &mut Ui, open: &OpenMap, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    if open.toolbox.is_on {
        panel::show(ui, &open.toolbox, view, cx);
    }
    // Windows has a key of its own for redoing.
    let has_keys = widgets::screen_has_keys(ui) && !ui.ctx().text_edit_focused();
    if has_keys && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Y)) {
        cx.send(EditCommand::Redo);
    }
}

/// Lets the tool in hand act on the map, and shows what it would do.
pub fn show_on_canvas(
    ui: &Ui,
    surface: &Surface<'_>,
    OpenMap { toolbox, .. }: &OpenMap,
    EditorView { pointer, floating, .. }: &mut EditorView,
    canvas: &Canvas,
    cx: &mut ViewContext<'_>,
) {
    if toolbox.is_on {
        preview::paint_guides(surface, toolbox);
    }
    if !toolbox.takes_pointer() {
        return;
    }
    for command in pointer.commands(ui, surface, canvas) {
        cx.send(command);
    }
    match toolbox.preview(surface.map, pointer.cursor(canvas)) {
        Some(shown) => preview::paint(surface, cx, shown, toolbox.palette.paint(), floating),
        None => *floating = MapPicture::default(),
    }
    if surface.response.hovered() && (toolbox.is_dragging() || !surface.response.dragged()) {
        ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
    }
}

/// Shows the dialogs for a new map and for resizing, if they are open.
pub fn show_dialogs(ui: &Ui, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    view.new_map.take_if(|dialog| dialog.show(ui, cx));
    view.map.editor.resize.take_if(|dialog| cx.model.map().is_none_or(|map| dialog.show(ui, map, cx)));
}
