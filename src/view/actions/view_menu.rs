//! The View menu.

use eframe::egui::{Key, Modifiers};

use super::{Action, Groups};
use crate::view::{ViewContext, ViewState};

const ZOOM_STEP: f64 = 1.4;
const SIZE_STEP: i16 = 25;

pub const ACTIONS: Groups = &[
    &[FIT, ZOOM_IN, ZOOM_OUT, GO_TO],
    &[SIDE_PANEL, GRID, MINIMAP, MAGNIFIER],
    &[LARGER, SMALLER, PREFERENCES],
];

pub const FIT: Action =
    Action::new("Fit the map", |view, _| view.canvas.camera.fit()).key(Modifiers::NONE, Key::Num0).with_map();

pub const ZOOM_IN: Action =
    Action::new("Zoom in", |view, _| zoom(view, ZOOM_STEP)).key(Modifiers::NONE, Key::Plus).with_map();

pub const ZOOM_OUT: Action = Action::new("Zoom out", |view, _| zoom(view, 1.0 / ZOOM_STEP))
    .key(Modifiers::NONE, Key::Minus)
    .with_map();

const GO_TO: Action = Action::new("Go to a tile", |view, _| view.panels.go_to.take_focus())
    .key(Modifiers::COMMAND, Key::G)
    .with_map();

pub const SIDE_PANEL: Action = Action::new("Maps and legend", |view, _| view.panels.side.toggle())
    .key(Modifiers::COMMAND, Key::B)
    .checked(|view, _| view.panels.side.is_shown());

pub const GRID: Action = Action::new("Grid", |_, cx| cx.set(|settings| settings.grid ^= true))
    .key(Modifiers::NONE, Key::G)
    .checked(|_, model| model.settings.grid);

const MINIMAP: Action = Action::new("Show the minimap", |_, cx| cx.set(|settings| settings.minimap ^= true))
    .checked(|_, model| model.settings.minimap);

const MAGNIFIER: Action =
    Action::new("Show the magnifier", |_, cx| cx.set(|settings| settings.magnifier ^= true))
        .checked(|_, model| model.settings.magnifier);

const LARGER: Action =
    Action::new("Larger interface", |_, cx| resize(cx, SIZE_STEP)).key(Modifiers::COMMAND, Key::Plus);

const SMALLER: Action =
    Action::new("Smaller interface", |_, cx| resize(cx, -SIZE_STEP)).key(Modifiers::COMMAND, Key::Minus);

const PREFERENCES: Action = Action::new("Preferences…", |view, _| view.windows.preferences = true)
    .key(Modifiers::COMMAND, Key::Comma);

pub const HELP: Action =
    Action::new("Keys and mouse", |view, _| view.windows.help ^= true).key(Modifiers::NONE, Key::F1);

fn zoom(view: &mut ViewState, factor: f64) {
    view.canvas.camera.zoom_towards(view.canvas.selected, factor);
}

fn resize(cx: &mut ViewContext<'_>, step: i16) {
    cx.set(|settings| settings.interface_size = settings.interface_size.saturating_add_signed(step));
}
