//! The View and Help menus.

use eframe::egui::{Key, Modifiers};

use super::{Action, Groups};
use crate::model::{Model, SidePanel, TabCommand};
use crate::view::view_command::{AppWindow, MapViewCommand, ViewCommand};
use crate::view::view_context::Shown;
use crate::view::{ViewContext, picture};

const ZOOM_STEP: f64 = 1.4;
const SIZE_STEP: i16 = 25;

pub const ACTIONS: Groups = &[
    &[FIT, ZOOM_IN, ZOOM_OUT, GO_TO],
    &[NEXT_MAP, PREVIOUS_MAP],
    &[SIDE_PANEL, GRID, MINIMAP, MAGNIFIER],
    picture::TRACING,
    &[LARGER, SMALLER, PREFERENCES],
];

pub const FIT: Action = Action::new("Fit the map", |cx| cx.tell_view(MapViewCommand::Fit))
    .key(Modifiers::NONE, Key::Num0)
    .with_map();

pub const ZOOM_IN: Action = Action::new("Zoom in", |cx| cx.tell_view(MapViewCommand::Zoom(ZOOM_STEP)))
    .key(Modifiers::NONE, Key::Plus)
    .with_map();

pub const ZOOM_OUT: Action =
    Action::new("Zoom out", |cx| cx.tell_view(MapViewCommand::Zoom(1.0 / ZOOM_STEP)))
        .key(Modifiers::NONE, Key::Minus)
        .with_map();

const GO_TO: Action = Action::new("Go to a tile", |cx| cx.tell_view(ViewCommand::GoTo))
    .key(Modifiers::COMMAND, Key::G)
    .with_map();

const NEXT_MAP: Action = Action::new("Next open map", |cx| cx.send(TabCommand::Step(1)))
    .key(Modifiers::COMMAND, Key::PageDown)
    .when(|_, model| model.tabs.all().len() > 1);

const PREVIOUS_MAP: Action = Action::new("Previous open map", |cx| cx.send(TabCommand::Step(-1)))
    .key(Modifiers::COMMAND, Key::PageUp)
    .when(|_, model| model.tabs.all().len() > 1);

pub const SIDE_PANEL: Action =
    Action::new("Maps and legend", toggle_maps).key(Modifiers::COMMAND, Key::B).checked(shows_maps);

pub const GRID: Action = Action::new("Grid", |cx| cx.set(|settings| settings.grid ^= true))
    .key(Modifiers::NONE, Key::G)
    .checked(|_, model| model.settings.grid);

const MINIMAP: Action = Action::new("Show the minimap", |cx| cx.set(|settings| settings.minimap ^= true))
    .checked(|_, model| model.settings.minimap);

const MAGNIFIER: Action =
    Action::new("Show the magnifier", |cx| cx.set(|settings| settings.magnifier ^= true))
        .checked(|_, model| model.settings.magnifier);

const LARGER: Action =
    Action::new("Larger interface", |cx| resize(cx, SIZE_STEP)).key(Modifiers::COMMAND, Key::Plus);

const SMALLER: Action =
    Action::new("Smaller interface", |cx| resize(cx, -SIZE_STEP)).key(Modifiers::COMMAND, Key::Minus);

const PREFERENCES: Action = Action::new("Preferences…", |cx| cx.tell_view(AppWindow::Preferences))
    .key(Modifiers::COMMAND, Key::Comma);

/// The Help menu.
pub const HELP_MENU: Groups = &[&[PALETTE, HELP, ABOUT]];

const PALETTE: Action = Action::new("Find a command…", |cx| cx.tell_view(ViewCommand::FindCommand))
    .key(Modifiers::COMMAND, Key::K);

const ABOUT: Action = Action::new("About map4x", |cx| cx.tell_view(AppWindow::About));

pub const HELP: Action =
    Action::new("Keys and mouse", |cx| cx.tell_view(AppWindow::Help)).key(Modifiers::NONE, Key::F1);

fn shows_maps(shown: Shown, model: &Model) -> bool {
    model.side_panel() == SidePanel::Maps && !shown.hides_maps
}

fn toggle_maps(cx: &mut ViewContext<'_>) {
    cx.tell_view(ViewCommand::HideMaps(shows_maps(cx.shown, cx.model)));
    cx.send(SidePanel::Maps);
}

fn resize(cx: &mut ViewContext<'_>, step: i16) {
    cx.set(|settings| settings.interface_size = settings.interface_size.saturating_add_signed(step));
}
