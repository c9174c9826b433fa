//! The Starts menu.

use eframe::egui::{Key, Modifiers};

use super::marker_dialog::MarkerDialog;
use super::marker_edits::{self, MarkerKind};
use crate::grid::Position;
use crate::model::editing::{EditCommand, EditOutcome, EditTask};
use crate::model::starts::{StartsCommand, StartsTab};
use crate::model::{Model, NoticeCommand};
use crate::view::action::{Action, Groups};
use crate::view::{ViewContext, ViewState};
use crate::world::{Marker, MarkerId};

/// The Starts menu.
pub const ACTIONS: Groups = &[
    &[PANEL],
    &[BALANCE, PLACE_AFRESH],
    &[PLAYTEST, BALANCE_BY_PLAYTEST],
    &[PUT_START, PUT_LABEL, CHANGE],
    &[TERRITORY, MARKERS],
];

/// What a tile's own menu offers.
pub const ON_A_TILE: Groups = &[&[PUT_START, PUT_LABEL]];

/// Shows and hides the panel.
pub const PANEL: Action =
    Action::new("Starts and fairness", |_, cx| cx.send(StartsCommand::Show(!is_open(cx.model))))
        .key(Modifiers::COMMAND, Key::P)
        .checked(|_, model| is_open(model))
        .with_map();

pub const BALANCE: Action = Action::new("Balance the starts", |_, cx| balance(false, cx))
    .key(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::P)
    .with_map();

pub const PLACE_AFRESH: Action =
    Action::new("Balance in other places", |_, cx| balance(true, cx)).when(|_, model| {
        model.open().is_some_and(|open| {
            open.map().markers().starts.iter().any(|start| !open.starts.is_pinned(start.position))
        })
    });

pub const PLAYTEST: Action = Action::new("Playtest with bots", |_, cx| {
    cx.send(StartsCommand::Open(StartsTab::Playtest));
    cx.send(StartsCommand::Playtest(cx.model.config.clone()));
})
.when(has_rivals);

pub const BALANCE_BY_PLAYTEST: Action =
    Action::new("Balance by playtest", |_, cx| balance_by_playtest(cx)).when(has_rivals);

const PUT_START: Action = Action::new("Put a start on this tile", |view, cx| {
    place(MarkerKind::Start, view.map.canvas.focus(), view, cx);
})
.with_map();

const PUT_LABEL: Action = Action::new("Put a label on this tile…", |view, cx| {
    place(MarkerKind::Label, view.map.canvas.focus(), view, cx);
})
.with_map();

const CHANGE: Action = Action::new("Change this tile's start or label…", |view, cx| {
    if let Some(id) = selected_marker(view, cx.model) {
        change(id, view, cx);
    }
})
.key(Modifiers::NONE, Key::F2)
.when(|view, model| selected_marker(view, model).is_some());

const TERRITORY: Action = Action::new("Show territories", |_, cx| cx.send(StartsCommand::ToggleTerritory))
    .checked(|_, model| model.open().is_some_and(|open| open.starts.is_open && open.starts.shows_territory))
    .when(|_, model| is_open(model));

const MARKERS: Action =
    Action::new("Always show starts and labels", |_, cx| cx.set(|settings| settings.markers ^= true))
        .checked(|_, model| model.settings.markers);

fn is_open(model: &Model) -> bool {
    model.open().is_some_and(|open| open.starts.is_open)
}

fn has_rivals(_: &ViewState, model: &Model) -> bool {
    model.map().is_some_and(|map| map.markers().starts.len() > 1)
}

fn selected_marker(view: &ViewState, model: &Model) -> Option<MarkerId> {
    let (markers, selected) = (model.map()?.markers(), view.map.canvas.selected?);
    let find = |list: &[Marker]| list.iter().position(|marker| marker.position == selected);
    find(&markers.starts).map(MarkerId::Start).or_else(|| find(&markers.labels).map(MarkerId::Label))
}

fn balance(afresh: bool, cx: &mut ViewContext<'_>) {
    let Some(open) = cx.model.open() else { return };
    let balancing = open.starts.balancing(open.map(), afresh, &cx.model.config);
    cx.send(StartsCommand::Open(StartsTab::Estimate));
    cx.send(EditCommand::Run(EditTask::new("balancing", move |document, progress| {
        balancing.run(document, progress).map(EditOutcome::Balanced)
    })));
}

fn balance_by_playtest(cx: &mut ViewContext<'_>) {
    let Some(open) = cx.model.open() else { return };
    let balancing = open.starts.balancing_by_playtest(&cx.model.config);
    cx.send(StartsCommand::Open(StartsTab::Playtest));
    cx.send(StartsCommand::StopPlaytest);
    cx.send(EditCommand::Run(EditTask::new("balancing by playtest", move |document, progress| {
        balancing.run(document, progress).map(EditOutcome::Balanced)
    })));
}

/// Puts a start at `position`, or asks for the text of a label there.
pub fn place(kind: MarkerKind, position: Position, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    let Some(map) = cx.model.map() else { return };
    let (id, marker) = (kind.next_id(map.markers()), Marker::new(position, ""));
    cx.send(StartsCommand::Open(StartsTab::Estimate));
    if kind == MarkerKind::Label {
        view.map.starts.dialog = Some(MarkerDialog::new(id, &marker));
    } else if let Err(refusal) = marker_edits::put(map, id, marker, false, cx) {
        cx.send(NoticeCommand::Say(refusal));
    }
}

/// Opens the dialog for the marker `id`.
pub fn change(id: MarkerId, view: &mut ViewState, cx: &ViewContext<'_>) {
    let marker = cx.model.map().and_then(|map| map.markers().get(id));
    view.map.starts.dialog = marker.map(|marker| MarkerDialog::new(id, marker));
}
