//! Starts and labels in the window: on the map, and in the Starts panel.

mod actions;
mod balance;
mod marker_dialog;
mod marker_edits;
mod on_map;
mod panel;
mod playtest;
mod standings;

pub use actions::{ACTIONS, ON_A_TILE, PANEL};
pub use on_map::{show as show_on_canvas, show_ground as show_under_marks};
pub use panel::{show as show_panel, width as panel_width};

use eframe::egui::Ui;

use super::{ViewContext, ViewState};
use marker_dialog::MarkerDialog;
use marker_edits::MarkerKind;

/// What the window remembers about one map's markers.
#[derive(Default)]
pub struct StartsView {
    /// What the next click on the map puts there.
    placing: Option<MarkerKind>,
    held: Option<on_map::Held>,
    dialog: Option<MarkerDialog>,
    /// The place among a playtest's games of the one to watch.
    game_to_watch: usize,
}

impl StartsView {
    /// Whether the next click on the map places a marker.
    pub fn is_placing(&self) -> bool {
        self.placing.is_some()
    }
}

/// Shows the dialog for a start or label, if it is open.
pub fn show_dialog(ui: &Ui, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    view.map.starts.dialog.take_if(|dialog| cx.model.map().is_none_or(|map| dialog.show(ui, map, cx)));
}
