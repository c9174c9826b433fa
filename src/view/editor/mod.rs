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

use eframe::egui::{CursorIcon, Key, Modifiers, Ui};

use super::canvas::{MapPicture, Surface};
use super::{ViewContext, ViewState, widgets};
use crate::model::editing::{EditCommand, Tool, Toolbox};
use clipboard::Clipboard;
use new_map::NewMapDialog;
use pointer::Pointer;
use resize::ResizeDialog;

/// The editor's part of the window.
#[derive(Default)]
pub struct EditorView {
    is_on: bool,
    toolbox: Toolbox,
    pointer: Pointer,
    clipboard: Clipboard,
    /// The tiles being pasted, for when they are too small for sprites.
    floating: MapPicture,
    new_map: Option<NewMapDialog>,
    resize: Option<ResizeDialog>,
}

impl EditorView {
    /// Whether the primary button paints, and so neither pans nor inspects.
    pub fn takes_pointer(&self) -> bool {
        self.is_on && self.toolbox.tool() != Some(Tool::Hand)
    }

    /// The width that the tools take beside the map.
    pub fn panel_width(&self) -> f32 {
        if self.is_on { panel::WIDTH } else { 0.0 }
    }
}

/// Shows the tools while editing is on.
pub fn show_panel(ui: &mut Ui, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    let Some(open) = &cx.model.open else { return };
    view.editor.toolbox.follow(open);
    if view.editor.is_on {
        panel::show(ui, view, cx);
    }
    let EditorView { clipboard, toolbox, .. } = &mut view.editor;
    clipboard.serve(ui, open.document.map(), toolbox, cx);

    // Windows has a key of its own for redoing.
    let has_keys = widgets::screen_has_keys(ui) && !ui.ctx().text_edit_focused();
    if has_keys && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Y)) {
        cx.send(EditCommand::Redo);
    }
}

/// Lets the tool in hand act on the map, and shows what it would do.
pub fn show_on_canvas(ui: &Ui, surface: &Surface<'_>, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    if !view.editor.is_on {
        return;
    }
    preview::paint_guides(surface, &view.editor.toolbox);
    if !view.editor.takes_pointer() || view.analysis.takes_pointer() {
        return;
    }
    let EditorView { toolbox, pointer, floating, .. } = &mut view.editor;
    pointer.work(ui, surface, &view.canvas, toolbox).into_iter().for_each(|command| cx.send(command));
    match toolbox.preview(surface.map, pointer.cursor(&view.canvas)) {
        Some(shown) => preview::paint(surface, cx, shown, toolbox.palette.paint(), floating),
        None => *floating = MapPicture::default(),
    }
    if surface.response.hovered() && (toolbox.is_dragging() || !surface.response.dragged()) {
        ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
    }
}

/// Shows the dialogs for a new map and for resizing, if they are open.
pub fn show_dialogs(ui: &Ui, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    let EditorView { new_map, resize, is_on, .. } = &mut view.editor;
    new_map.take_if(|dialog| dialog.show(ui, cx, is_on));
    resize.take_if(|dialog| cx.model.map().is_none_or(|map| dialog.show(ui, map, cx)));
}
