//! The Starts menu.

use eframe::egui::{Key, Modifiers};

use super::freeciv;
use super::state::marker_at;
use crate::editor::MarkerKind;
use crate::model::Model;
use crate::model::editing::EditCommand;
use crate::model::starts::{Borders, StartsCommand};
use crate::view::ViewContext;
use crate::view::action::{Action, Groups};
use crate::view::view_command::MapViewCommand;

/// The Starts menu.
pub const ACTIONS: Groups = &[
    &[PANEL],
    &[BALANCE, PLACE_AFRESH],
    &[freeciv::JUDGE, freeciv::BALANCE, freeciv::CHOOSE_SERVER],
    &[PUT_START, PUT_LABEL, CHANGE],
    &[TERRITORY, MARKERS],
];

/// What a tile's own menu offers.
pub const ON_A_TILE: Groups = &[&[PUT_START, PUT_LABEL]];

/// Shows and hides the panel.
pub const PANEL: Action =
    Action::new("Starts and fairness", |cx| cx.send(StartsCommand::Show(!is_open(cx.model))))
        .key(Modifiers::COMMAND, Key::P)
        .checked(|_, model| is_open(model))
        .with_map();

pub const BALANCE: Action = Action::new("Balance the starts", |cx| balance(false, cx))
    .key(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::P)
    .with_map();

pub const PLACE_AFRESH: Action =
    Action::new("Balance in other places", |cx| balance(true, cx)).when(|_, model| {
        model
            .map()
            .is_some_and(|map| (0..map.markers().starts.len()).any(|start| !map.markers().stays(start)))
    });

const PUT_START: Action = Action::new("Put a start on this tile", |cx| {
    cx.tell_view(MapViewCommand::MarkSelected(MarkerKind::Start));
})
.with_map();

const PUT_LABEL: Action = Action::new("Put a label on this tile…", |cx| {
    cx.tell_view(MapViewCommand::MarkSelected(MarkerKind::Label));
})
.with_map();

const CHANGE: Action = Action::new("Change this tile's start or label…", |cx| {
    cx.tell_view(MapViewCommand::ChangeSelectedMarker);
})
.key(Modifiers::NONE, Key::F2)
.when(|shown, model| marker_at(shown.selected, model).is_some());

const TERRITORY: Action = Action::new("Show territories", |cx| {
    cx.send(StartsCommand::SetBorders(if has_borders(cx.model) {
        Borders::Hidden
    } else {
        Borders::Nearest
    }));
})
.checked(|_, model| has_borders(model))
.when(|_, model| is_open(model));

const MARKERS: Action =
    Action::new("Always show starts and labels", |cx| cx.set(|settings| settings.markers ^= true))
        .checked(|_, model| model.settings.markers);

fn is_open(model: &Model) -> bool {
    model.open().is_some_and(|open| open.starts.is_open)
}

fn has_borders(model: &Model) -> bool {
    model.open().is_some_and(|open| open.starts.is_open && open.starts.borders != Borders::Hidden)
}

fn balance(afresh: bool, cx: &mut ViewContext<'_>) {
    let Some(open) = cx.model.open() else { return };
    cx.send(StartsCommand::Show(true));
    cx.send(EditCommand::Balance(open.starts.balancing(open.map(), afresh, &cx.model.config)));
}
