//! Starts and labels in the window: on the map, and in the Starts panel.

mod actions;
mod balance;
mod details;
mod freeciv;
mod marker_dialog;
mod marker_edits;
mod on_map;
mod panel;
mod players;
mod state;
mod verdict;

pub use actions::{ACTIONS, ON_A_TILE, PANEL};
pub use on_map::{show as show_on_canvas, show_ground as show_under_marks};
pub use panel::show as show_panel;
pub use state::StartsView;
