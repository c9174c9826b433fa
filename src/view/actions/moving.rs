//! Getting about the map with the keyboard alone.

use eframe::egui::{Key, Modifiers, vec2};

use super::{Action, Groups};
use crate::grid::Direction::{self, East, North, South, West};
use crate::view::{ViewContext, ViewState};

/// How many points a key pans.
const PAN_STEP: f32 = 90.0;

pub const ACTIONS: Groups = &[
    &[
        Action::new("Select the tile above", |view, cx| step(view, cx, North))
            .key(Modifiers::NONE, Key::ArrowUp),
        Action::new("Select the tile below", |view, cx| step(view, cx, South))
            .key(Modifiers::NONE, Key::ArrowDown),
        Action::new("Select the tile to the left", |view, cx| step(view, cx, West))
            .key(Modifiers::NONE, Key::ArrowLeft),
        Action::new("Select the tile to the right", |view, cx| step(view, cx, East))
            .key(Modifiers::NONE, Key::ArrowRight),
        Action::new("Inspect the selected tile", |view, _| view.map.inspect(view.map.canvas.focus()))
            .key(Modifiers::NONE, Key::Enter)
            .with_map(),
    ],
    &[
        Action::new("Pan up", |view, _| pan(view, North)).key(Modifiers::SHIFT, Key::ArrowUp).with_map(),
        Action::new("Pan down", |view, _| pan(view, South)).key(Modifiers::SHIFT, Key::ArrowDown).with_map(),
        Action::new("Pan left", |view, _| pan(view, West)).key(Modifiers::SHIFT, Key::ArrowLeft).with_map(),
        Action::new("Pan right", |view, _| pan(view, East)).key(Modifiers::SHIFT, Key::ArrowRight).with_map(),
    ],
];

fn step(view: &mut ViewState, cx: &ViewContext<'_>, direction: Direction) {
    if let Some(map) = cx.model.map() {
        view.map.canvas.step(map, direction);
    }
}

fn pan(view: &mut ViewState, direction: Direction) {
    let (down, right) = direction.offset();
    view.map.canvas.camera.pan(vec2(right as f32, down as f32) * -PAN_STEP);
}
