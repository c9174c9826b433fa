//! Comparing the map with another version: a side panel, and marks on the canvas.

mod list;
mod marks;
mod panel;

pub use marks::{overlay, paint as paint_marks, show_old};
pub use panel::{show as show_panel, width as panel_width};

use eframe::egui::{Key, Modifiers};

use super::action::Action;
use super::{ViewContext, ViewState};
use crate::analysis::Comparison;
use crate::model::comparing::CompareCommand;
use crate::model::{Command, Model, Origin};

/// Comparing, in the Ask menu.
pub const ACTIONS: &[Action] = &[WITH_SAVED, WITH_OTHER];

/// What the panel offers, and so the menu does not.
pub const KEYS_ONLY: &[Action] = &[FLICK, NEXT, PREVIOUS];

const WITH_SAVED: Action = Action::new("Compare with the saved file", |_, cx| {
    if let Some(open) = cx.model.open() {
        cx.send(Command::Compare(open.id, open.origin.clone()));
    }
})
.key(Modifiers::COMMAND, Key::D)
.when(|_, model| model.open().is_some_and(|open| !matches!(open.origin, Origin::Unsaved(_))));

const WITH_OTHER: Action =
    Action::new("Compare with another map…", |view, _| view.map.compare.is_choosing = true)
        .key(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::D)
        .with_map();

const FLICK: Action = Action::new("Flick between old and new", |_, cx| cx.send(CompareCommand::Flick))
    .key(Modifiers::NONE, Key::D)
    .when(|_, model| comparison(model).is_some());

const NEXT: Action = Action::new("Next changed tile", |view, cx| step(view, cx, true))
    .key(Modifiers::NONE, Key::J)
    .when(has_changes);

const PREVIOUS: Action = Action::new("Previous changed tile", |view, cx| step(view, cx, false))
    .key(Modifiers::SHIFT, Key::J)
    .when(has_changes);

/// What the panel remembers between frames.
#[derive(Default)]
pub struct CompareView {
    /// Whether the panel lists the maps to compare with.
    is_choosing: bool,
    /// The place among the changed tiles of the one last visited.
    visited: Option<usize>,
    /// Whether the list is to scroll there.
    reveals: bool,
}

fn comparison(model: &Model) -> Option<&Comparison> {
    model.open().and_then(|open| open.comparing.as_ref()?.comparison(open.map()))
}

fn has_changes(_: &ViewState, model: &Model) -> bool {
    comparison(model).is_some_and(|comparison| comparison.changed.count() > 0)
}

/// Goes to the next changed tile in reading order or to the one before, and round at the ends.
fn step(view: &mut ViewState, cx: &mut ViewContext<'_>, forwards: bool) {
    let Some(Comparison { changed, .. }) = comparison(cx.model) else { return };
    let count = changed.count().max(1);
    let place = match (view.map.compare.visited, forwards) {
        (Some(place), true) => (place + 1) % count,
        (None, true) => 0,
        (visited, false) => (visited.unwrap_or(0) + count - 1) % count,
    };
    if let Some(position) = changed.nth(place) {
        (view.map.compare.visited, view.map.compare.reveals) = (Some(place), true);
        view.map.canvas.fly_to(position);
    }
}
