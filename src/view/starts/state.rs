//! What the window remembers about one map's markers, and their dialog.

use eframe::egui::{Ui, Vec2};

use super::marker_dialog::MarkerDialog;
use super::marker_edits;
use crate::editor::MarkerKind;
use crate::grid::Position;
use crate::model::starts::StartsCommand;
use crate::model::{Model, NoticeCommand};
use crate::view::ViewContext;
use crate::world::{Map, Marker, MarkerId};

/// The state of the Starts panel, and of the markers on the map.
#[derive(Default)]
pub struct StartsView {
    /// What the next click on the map puts there.
    pub(super) placing: Option<MarkerKind>,
    pub(super) held: Option<Held>,
    dialog: Option<MarkerDialog>,
    /// The place among a playtest's games of the one to watch.
    pub(super) game_to_watch: usize,
    /// The tiles of the reason or offer that is pointed at.
    pub(super) lit: Vec<Position>,
}

/// The marker being dragged.
pub struct Held {
    pub id: MarkerId,
    /// From the pointer to the middle of the marker's tile.
    pub offset: Vec2,
    /// Whether it has moved, and so has an undo step already.
    pub has_moved: bool,
}

impl StartsView {
    /// Whether the next click on the map places a marker.
    pub fn is_placing(&self) -> bool {
        self.placing.is_some()
    }

    /// Puts a start at `position`, or asks for the text of a label there.
    pub fn place(&mut self, kind: MarkerKind, position: Position, cx: &mut ViewContext<'_>) {
        let Some(map) = cx.model.map() else { return };
        cx.send(StartsCommand::Show(true));
        if kind == MarkerKind::Label {
            self.dialog = Some(MarkerDialog::for_new_label(position));
        } else if let Err(refusal) = marker_edits::put(map, kind, None, Marker::new(position, ""), false, cx)
        {
            cx.send(NoticeCommand::Say(refusal));
        }
    }

    /// Opens the dialog for the marker `id`.
    pub(super) fn change(&mut self, id: MarkerId, model: &Model) {
        let marker = model.map().and_then(|map| map.markers().get(id));
        self.dialog = marker.map(|marker| MarkerDialog::new(id, marker));
    }

    /// Opens the dialog for the marker on `tile`, if it has one.
    pub fn change_at(&mut self, tile: Option<Position>, model: &Model) {
        if let Some(id) = marker_at(tile, model) {
            self.change(id, model);
        }
    }

    /// Shows the dialog for a start or label, if it is open.
    pub fn show_dialog(&mut self, ui: &Ui, map: &Map, cx: &mut ViewContext<'_>) {
        self.dialog.take_if(|dialog| dialog.show(ui, map, cx));
    }
}

/// The start on `tile` of the map in front, or else its label.
pub fn marker_at(tile: Option<Position>, model: &Model) -> Option<MarkerId> {
    let (markers, tile) = (model.map()?.markers(), tile?);
    let find = |list: &[Marker]| list.iter().position(|marker| marker.position == tile);
    find(&markers.starts).map(MarkerId::Start).or_else(|| find(&markers.labels).map(MarkerId::Label))
}
