//! Asking the map questions in the window: a side panel, and marks on the canvas.

mod marks;
mod panel;

pub use marks::show as show_on_canvas;
pub use panel::{show as show_panel, width as panel_width};

use eframe::egui::{Color32, Key, Modifiers};

use super::action::{Action, Groups};
use super::{ViewContext, ViewState, compare};
use crate::art::HeatScale;
use crate::grid::Position;
use crate::model::analysis::{AnalysisCommand, AnalysisTab};

/// The Ask menu.
pub const ACTIONS: Groups = &[
    &[PANEL],
    &[SEARCH, END_SEARCH, STATISTICS, SITES],
    &[NEXT_LENS, PREVIOUS_LENS, NUMBERS],
    compare::ACTIONS,
];

/// Shows and hides the panel.
pub const PANEL: Action = Action::new("Ask the map", |_, cx| cx.send(AnalysisCommand::TogglePanel))
    .key(Modifiers::COMMAND, Key::I)
    .checked(|_, model| model.open().is_some_and(|open| open.analysis.tab().is_some()))
    .with_map();

const SEARCH: Action =
    Action::new("Search for tiles", open_search).key(Modifiers::COMMAND, Key::F).with_map();

const END_SEARCH: Action =
    Action::new("End the search", |_, cx| cx.send(AnalysisCommand::Search(String::new())))
        .key(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::F)
        .when(|_, model| model.open().is_some_and(|open| !open.analysis.search.text().is_empty()));

const STATISTICS: Action =
    Action::new("Show statistics", |_, cx| cx.send(AnalysisCommand::Open(AnalysisTab::Statistics)))
        .key(Modifiers::COMMAND, Key::T)
        .with_map();

const SITES: Action =
    Action::new("Show the best sites", |_, cx| cx.send(AnalysisCommand::Open(AnalysisTab::Sites))).with_map();

const NEXT_LENS: Action = Action::new("Next lens", |_, cx| cx.send(AnalysisCommand::TurnLens(1)))
    .key(Modifiers::NONE, Key::L)
    .with_map();

const PREVIOUS_LENS: Action = Action::new("Previous lens", |_, cx| cx.send(AnalysisCommand::TurnLens(-1)))
    .key(Modifiers::SHIFT, Key::L)
    .with_map();

const NUMBERS: Action = Action::new("Yields as numbers", |_, cx| cx.send(AnalysisCommand::ToggleNumbers))
    .key(Modifiers::NONE, Key::N)
    .checked(|_, model| model.open().is_some_and(|open| open.analysis.numbers))
    .with_map();

/// What the panel and the marks remember between frames.
#[derive(Default)]
pub struct AnalysisView {
    search_wants_focus: bool,
    matches: panel::MatchTable,
    /// The tile where the rectangle being dragged began.
    anchor: Option<Position>,
}

fn open_search(view: &mut ViewState, cx: &mut ViewContext<'_>) {
    view.map.analysis.search_wants_focus = true;
    cx.send(AnalysisCommand::Open(AnalysisTab::Search));
}

/// The colour of `value` on `scale`.
fn colour(scale: HeatScale, value: impl Into<Option<i64>>) -> Color32 {
    let [red, green, blue] = scale.colour(value);
    Color32::from_rgb(red, green, blue)
}
