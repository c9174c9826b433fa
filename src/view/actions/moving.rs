//! Getting about the map with the keyboard alone.

use eframe::egui::{Key, Modifiers};

use super::{Action, Groups};
use crate::grid::Direction::{East, North, South, West};
use crate::view::view_command::MapViewCommand::{InspectSelected, Pan, Step};

pub const ACTIONS: Groups = &[
    &[
        Action::new("Select the tile above", |cx| cx.tell_view(Step(North)))
            .key(Modifiers::NONE, Key::ArrowUp),
        Action::new("Select the tile below", |cx| cx.tell_view(Step(South)))
            .key(Modifiers::NONE, Key::ArrowDown),
        Action::new("Select the tile to the left", |cx| cx.tell_view(Step(West)))
            .key(Modifiers::NONE, Key::ArrowLeft),
        Action::new("Select the tile to the right", |cx| cx.tell_view(Step(East)))
            .key(Modifiers::NONE, Key::ArrowRight),
        Action::new("Inspect the selected tile", |cx| cx.tell_view(InspectSelected))
            .key(Modifiers::NONE, Key::Enter)
            .with_map(),
    ],
    &[
        Action::new("Pan up", |cx| cx.tell_view(Pan(North))).key(Modifiers::SHIFT, Key::ArrowUp).with_map(),
        Action::new("Pan down", |cx| cx.tell_view(Pan(South)))
            .key(Modifiers::SHIFT, Key::ArrowDown)
            .with_map(),
        Action::new("Pan left", |cx| cx.tell_view(Pan(West)))
            .key(Modifiers::SHIFT, Key::ArrowLeft)
            .with_map(),
        Action::new("Pan right", |cx| cx.tell_view(Pan(East)))
            .key(Modifiers::SHIFT, Key::ArrowRight)
            .with_map(),
    ],
];
