//! The View and Help menus.

use eframe::egui::{Key, Modifiers};

use super::{Action, Groups};
use crate::model::TabCommand;
use crate::view::command_palette::CommandPalette;
use crate::view::{ViewContext, ViewState, picture};

const ZOOM_STEP: f64 = 1.4;
const SIZE_STEP: i16 = 25;

pub const ACTIONS: Groups = &[
    &[FIT, ZOOM_IN, ZOOM_OUT, GO_TO],
    &[NEXT_MAP, PREVIOUS_MAP],
    &[SIDE_PANEL, GRID, MINIMAP, MAGNIFIER],
    picture::TRACING,
    &[LARGER, SMALLER, PREFERENCES],
];

pub const FIT: Action = Action::new("Fit the map", |view, _| view.map.canvas.camera.fit())
    .key(Modifiers::NONE, Key::Num0)
    .with_map();

pub const ZOOM_IN: Action =
    Action::new("Zoom in", |view, _| zoom(view, ZOOM_STEP)).key(Modifiers::NONE, Key::Plus).with_map();

pub const ZOOM_OUT: Action = Action::new("Zoom out", |view, _| zoom(view, 1.0 / ZOOM_STEP))
    .key(Modifiers::NONE, Key::Minus)
    .with_map();

const GO_TO: Action = Action::new("Go to a tile", |view, _| view.panels.go_to.take_focus())
    .key(Modifiers::COMMAND, Key::G)
    .with_map();

const NEXT_MAP: Action = Action::new("Next open map", |_, cx| cx.send(TabCommand::Step(1)))
    .key(Modifiers::COMMAND, Key::PageDown)
    .when(|_, model| model.tabs.all().len() > 1);

const PREVIOUS_MAP: Action = Action::new("Previous open map", |_, cx| cx.send(TabCommand::Step(-1)))
    .key(Modifiers::COMMAND, Key::PageUp)
    .when(|_, model| model.tabs.all().len() > 1);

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

/// The Help menu.
pub const HELP_MENU: Groups = &[&[PALETTE, HELP, ABOUT]];

const PALETTE: Action =
    Action::new("Find a command…", |view, _| view.palette = Some(CommandPalette::default()))
        .key(Modifiers::COMMAND, Key::K);

const ABOUT: Action = Action::new("About map4x", |view, _| view.windows.about = true);

pub const HELP: Action =
    Action::new("Keys and mouse", |view, _| view.windows.help ^= true).key(Modifiers::NONE, Key::F1);

fn zoom(view: &mut ViewState, factor: f64) {
    view.map.canvas.camera.zoom_towards(view.map.canvas.selected, factor);
}

fn resize(cx: &mut ViewContext<'_>, step: i16) {
    cx.set(|settings| settings.interface_size = settings.interface_size.saturating_add_signed(step));
}
