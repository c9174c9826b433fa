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
mod pointer;
mod preview;
mod properties_dialog;
mod resize;
mod ruler;
mod shift_dialog;
mod size_boxes;
mod steps;
mod tool_options;
mod turn_dialog;

pub use actions::{ACTIONS, KEYS_ONLY, MODE, NEW_MAP, REDO, UNDO};
pub use clipboard::{copy, cut, paste};
pub use new_map::NewMapDialog;
pub use parts::{Verdict, verdict};

use eframe::egui::{CursorIcon, Ui};

use super::ViewContext;
use super::canvas::{Canvas, MapPicture, Surface};
use super::view_command::EditDialog;
use crate::model::OpenMap;
use crate::model::editing::ToolCommand;
use bulk_dialog::BulkDialog;
use dress::DressDialog;
use flood_offer::FloodOffer;
use pointer::Pointer;
use properties_dialog::PropertiesDialog;
use resize::ResizeDialog;
use ruler::Ruler;
use shift_dialog::ShiftDialog;
use turn_dialog::TurnDialog;

/// The editor's part of one map's view.
#[derive(Default)]
pub struct EditorView {
    pointer: Pointer,
    /// The tiles being pasted, for when they are too small for sprites.
    floating: MapPicture,
    flood_offer: FloodOffer,
    ruler: Ruler,
    /// Whether the undo steps are to be unfolded, and get the keyboard.
    wants_steps: bool,
    properties: Option<PropertiesDialog>,
    shift: Option<ShiftDialog>,
    resize: Option<ResizeDialog>,
    dress: Option<DressDialog>,
    bulk: Option<BulkDialog>,
    turn: Option<TurnDialog>,
}

/// Lets the tool in hand act on the map, and shows what it would do.
pub fn show_on_canvas(
    ui: &Ui,
    surface: &Surface<'_>,
    OpenMap { toolbox, analysis, .. }: &OpenMap,
    EditorView { pointer, floating, flood_offer, ruler, .. }: &mut EditorView,
    canvas: &Canvas,
    cx: &mut ViewContext<'_>,
) {
    if toolbox.is_on {
        preview::paint_mirror(surface, toolbox.symmetry);
        flood_offer.show(ui, surface, toolbox, cx);
    }
    if let Some(selection) = toolbox.selection().filter(|_| toolbox.is_on || analysis.counts_selection()) {
        outline::paint_selection(surface, selection);
    }
    ruler.show(surface, toolbox.ruler(), cx);
    if !toolbox.takes_pointer() {
        return;
    }
    for command in pointer.commands(ui, surface, canvas) {
        cx.send(command);
    }
    let cursor = pointer.cursor(surface, canvas);
    match toolbox.preview(surface.map, cursor) {
        Some(shown) => preview::paint(surface, cx, shown, analysis.overlay().heat.is_some(), floating),
        None => *floating = MapPicture::default(),
    }
    if surface.response.hovered() && (toolbox.is_dragging() || !surface.response.dragged()) {
        let tile = cursor.and_then(|place| surface.map.topology().wrapped(place));
        let is_barred = tile.is_some_and(|tile| toolbox.is_barred_from(surface.map, tile));
        ui.ctx().set_cursor_icon(if is_barred { CursorIcon::NotAllowed } else { CursorIcon::Crosshair });
    }
}

impl EditorView {
    /// Fills the side panel.
    pub fn show_panel(&mut self, ui: &mut Ui, open: &OpenMap, cx: &mut ViewContext<'_>) {
        panel::show(ui, open, &self.ruler, std::mem::take(&mut self.wants_steps), cx);
    }

    /// Opens the side panel at the undo steps.
    pub fn show_steps(&mut self, open: &OpenMap, cx: &mut ViewContext<'_>) {
        self.wants_steps = true;
        if !open.toolbox.is_on {
            cx.send(ToolCommand::ToggleEditing);
        }
    }

    /// Does on the selected tile what a click would.
    pub fn use_tool(&mut self, canvas: &mut Canvas, cx: &mut ViewContext<'_>) {
        let position = canvas.focus();
        canvas.selected = Some(position);
        self.pointer.leave_to_keys();
        cx.send(ToolCommand::Tap(position));
    }

    /// Opens `dialog` for the map `open`.
    pub fn open_dialog(&mut self, dialog: EditDialog, open: &OpenMap) {
        match dialog {
            EditDialog::ChangeTiles => self.bulk = Some(BulkDialog::new(open)),
            EditDialog::ChangeMatches => {
                self.bulk = Some(BulkDialog::of_query(open, open.analysis.search.in_force()));
            }
            EditDialog::Dress => self.dress = Some(DressDialog::new(open.map())),
            EditDialog::Turn => self.turn = Some(TurnDialog::new(open.map())),
            EditDialog::Shift => self.shift = Some(ShiftDialog::default()),
            EditDialog::Resize => self.resize = Some(ResizeDialog::new(open.map())),
            EditDialog::Properties => self.properties = Some(PropertiesDialog::new(open.map())),
        }
    }

    /// Shows the dialogs that are open.
    pub fn show_dialogs(&mut self, ui: &Ui, open: &OpenMap, cx: &mut ViewContext<'_>) {
        self.bulk.take_if(|dialog| dialog.show(ui, open, cx));
        self.dress.take_if(|dialog| dialog.show(ui, open, cx));
        self.turn.take_if(|dialog| dialog.show(ui, open.map(), cx));
        self.shift.take_if(|dialog| dialog.show(ui, open, cx));
        self.resize.take_if(|dialog| dialog.show(ui, open.map(), cx));
        self.properties.take_if(|dialog| dialog.show(ui, open.map(), cx));
    }
}
