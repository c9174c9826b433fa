//! Editing in the window.

mod actions;
mod bulk_dialog;
mod clipboard;
mod dress;
mod edit_preview;
mod flood_offer;
mod new_map;
mod outline;
mod panel;
mod parts;
mod paste_preview;
mod pointer;
mod preview;
mod resize;
mod size_boxes;
mod tool_options;
mod turn_dialog;

pub use actions::{ACTIONS, KEYS_ONLY, MODE, NEW_MAP, change_matches};
pub use new_map::NewMapDialog;
pub use parts::{Verdict, verdict};

use eframe::egui::{CursorIcon, Key, Modifiers, Ui};

use super::canvas::{Canvas, MapPicture, Surface};
use super::{ViewContext, ViewState, widgets};
use crate::model::editing::EditCommand;
use crate::model::{Model, OpenMap};
use bulk_dialog::BulkDialog;
use dress::DressDialog;
use flood_offer::FloodOffer;
use pointer::Pointer;
use resize::ResizeDialog;
use turn_dialog::TurnDialog;

/// The editor's part of one map's view.
#[derive(Default)]
pub struct EditorView {
    pointer: Pointer,
    /// The tiles being pasted, for when they are too small for sprites.
    floating: MapPicture,
    flood_offer: FloodOffer,
    resize: Option<ResizeDialog>,
    dress: Option<DressDialog>,
    bulk: Option<BulkDialog>,
    turn: Option<TurnDialog>,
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
    OpenMap { toolbox, analysis, .. }: &OpenMap,
    EditorView { pointer, floating, flood_offer, .. }: &mut EditorView,
    canvas: &Canvas,
    cx: &mut ViewContext<'_>,
) {
    if toolbox.is_on {
        preview::paint_mirror(surface, toolbox.symmetry);
        flood_offer.show(ui, surface, toolbox, cx);
    }
    if let Some(selection) = toolbox.selection().filter(|_| toolbox.is_on || analysis.counts_selection()) {
        preview::paint_selection(surface, selection);
    }
    if !toolbox.takes_pointer() {
        return;
    }
    for command in pointer.commands(ui, surface, canvas) {
        cx.send(command);
    }
    let cursor = pointer.cursor(surface, canvas);
    match toolbox.preview(surface.map, cursor) {
        Some(shown) => preview::paint(surface, cx, shown, floating),
        None => *floating = MapPicture::default(),
    }
    if surface.response.hovered() && (toolbox.is_dragging() || !surface.response.dragged()) {
        let tile = cursor.and_then(|place| place.tile(surface.map.size()));
        let is_barred = tile.is_some_and(|tile| toolbox.is_barred_from(surface.map, tile));
        ui.ctx().set_cursor_icon(if is_barred { CursorIcon::NotAllowed } else { CursorIcon::Crosshair });
    }
}

/// Shows the editor's dialogs that are open.
pub fn show_dialogs(ui: &Ui, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    view.new_map.take_if(|dialog| dialog.show(ui, cx));
    view.map.editor.dress.take_if(|dialog| cx.model.open().is_none_or(|open| dialog.show(ui, open, cx)));
    view.map.editor.resize.take_if(|dialog| cx.model.map().is_none_or(|map| dialog.show(ui, map, cx)));
    view.map.editor.turn.take_if(|dialog| cx.model.map().is_none_or(|map| dialog.show(ui, map, cx)));
    view.map.editor.bulk.take_if(|dialog| cx.model.open().is_none_or(|open| dialog.show(ui, open, cx)));
}
