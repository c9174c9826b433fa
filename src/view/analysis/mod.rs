//! Asking the map questions in the window: a side panel, and marks on the canvas.

mod marks;
mod panel;

pub use marks::show as show_on_canvas;
pub use panel::{SearchTab, show as show_panel};

use eframe::egui::{Color32, Key, Modifiers};

use super::action::{Action, Groups};
use super::compare;
use super::view_command::MapViewCommand;
use crate::art::HeatScale;
use crate::model::analysis::{AnalysisCommand, AnalysisTab};

/// The Ask menu.
pub const ACTIONS: Groups = &[
    &[PANEL],
    &[SEARCH, END_SEARCH, STATISTICS, SITES],
    &[NEXT_LENS, PREVIOUS_LENS, NUMBERS],
    compare::ACTIONS,
];

/// Shows and hides the panel.
pub const PANEL: Action = Action::new("Ask the map", |cx| cx.send(AnalysisCommand::TogglePanel))
    .key(Modifiers::COMMAND, Key::I)
    .checked(|_, model| model.open().is_some_and(|open| open.analysis.tab().is_some()))
    .with_map();

const SEARCH: Action = Action::new("Search for tiles", |cx| cx.tell_view(MapViewCommand::Search))
    .key(Modifiers::COMMAND, Key::F)
    .with_map();

const END_SEARCH: Action =
    Action::new("End the search", |cx| cx.send(AnalysisCommand::Search(String::new())))
        .key(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::F)
        .when(|_, model| model.open().is_some_and(|open| !open.analysis.search.text().is_empty()));

const STATISTICS: Action =
    Action::new("Show statistics", |cx| cx.send(AnalysisCommand::Open(AnalysisTab::Statistics)))
        .key(Modifiers::COMMAND, Key::T)
        .with_map();

const SITES: Action =
    Action::new("Show the best sites", |cx| cx.send(AnalysisCommand::Open(AnalysisTab::Sites))).with_map();

const NEXT_LENS: Action = Action::new("Next lens", |cx| cx.send(AnalysisCommand::TurnLens(1)))
    .key(Modifiers::NONE, Key::L)
    .with_map();

const PREVIOUS_LENS: Action = Action::new("Previous lens", |cx| cx.send(AnalysisCommand::TurnLens(-1)))
    .key(Modifiers::SHIFT, Key::L)
    .with_map();

const NUMBERS: Action = Action::new("Yields as numbers", |cx| cx.send(AnalysisCommand::ToggleNumbers))
    .key(Modifiers::NONE, Key::N)
    .checked(|_, model| model.open().is_some_and(|open| open.analysis.numbers))
    .with_map();

/// The colour of `value` on `scale`.
fn colour(scale: HeatScale, value: impl Into<Option<i64>>) -> Color32 {
    let [red, green, blue] = scale.colour(value);
    Color32::from_rgb(red, green, blue)
}
