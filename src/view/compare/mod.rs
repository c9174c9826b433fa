//! Comparing the map with another version: a side panel, and marks on the canvas.

mod list;
mod marks;
mod panel;

pub use marks::{overlay, paint as paint_marks, show_old};
pub use panel::show as show_panel;

use eframe::egui::{Key, Modifiers};

use super::ViewContext;
use super::action::Action;
use super::canvas::Canvas;
use super::view_command::MapViewCommand;
use super::view_context::Shown;
use crate::analysis::Comparison;
use crate::model::comparing::CompareCommand;
use crate::model::{Command, Model, Origin, SidePanel};

/// Comparing, in the Ask menu.
pub const ACTIONS: &[Action] = &[WITH_SAVED, WITH_OTHER];

/// What the panel offers, and so the menu does not.
pub const KEYS_ONLY: &[Action] = &[PANEL, FLICK, NEXT, PREVIOUS];

/// Shows and hides the panel.
pub const PANEL: Action = Action::new("Compare versions", |cx| {
    cx.send(if cx.model.side_panel() == SidePanel::Compare { SidePanel::Maps } else { SidePanel::Compare });
})
.checked(|_, model| model.side_panel() == SidePanel::Compare)
.with_map();

const WITH_SAVED: Action = Action::new("Compare with the saved file", |cx| {
    if let Some(open) = cx.model.open() {
        cx.send(Command::Compare(open.id, open.origin.clone()));
    }
})
.key(Modifiers::COMMAND, Key::D)
.when(|_, model| model.open().is_some_and(|open| !matches!(open.origin, Origin::Unsaved(_))));

const WITH_OTHER: Action =
    Action::new("Compare with another map…", |cx| cx.tell_view(MapViewCommand::ChooseComparison))
        .key(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::D)
        .with_map();

const FLICK: Action = Action::new("Flick between old and new", |cx| cx.send(CompareCommand::Flick))
    .key(Modifiers::NONE, Key::D)
    .when(|_, model| comparison(model).is_some());

const NEXT: Action =
    Action::new("Next changed tile", |cx| cx.tell_view(MapViewCommand::VisitChange { forwards: true }))
        .key(Modifiers::NONE, Key::J)
        .when(has_changes);

const PREVIOUS: Action =
    Action::new("Previous changed tile", |cx| cx.tell_view(MapViewCommand::VisitChange { forwards: false }))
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

impl CompareView {
    /// Opens the panel on the maps to compare with.
    pub fn choose(&mut self, cx: &mut ViewContext<'_>) {
        self.is_choosing = true;
        cx.send(SidePanel::Compare);
    }

    /// Goes to the next changed tile in reading order or to the one before, and round at the ends.
    pub fn visit(&mut self, model: &Model, canvas: &mut Canvas, forwards: bool) {
        let Some(Comparison { changed, .. }) = comparison(model) else { return };
        let count = changed.count().max(1);
        let place = match (self.visited, forwards) {
            (Some(place), true) => (place + 1) % count,
            (None, true) => 0,
            (visited, false) => (visited.unwrap_or(0) + count - 1) % count,
        };
        if let Some(position) = changed.nth(place) {
            (self.visited, self.reveals) = (Some(place), true);
            canvas.fly_to(position);
        }
    }
}

fn comparison(model: &Model) -> Option<&Comparison> {
    model.open().and_then(|open| open.comparing.as_ref()?.comparison(open.map()))
}

fn has_changes(_: Shown, model: &Model) -> bool {
    comparison(model).is_some_and(|comparison| comparison.changed.count() > 0)
}
