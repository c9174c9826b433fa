//! The keys of play.

use eframe::egui::{Event, FocusDirection, Key, Ui};

use crate::games::dungeon::command::Input;
use crate::games::dungeon::rules::{Action, Wanted};
use crate::grid::Direction;

/// What the keys of this frame ask for, in the order pressed.
pub fn read(ui: &Ui) -> Vec<Input> {
    let pressed = |event: &Event| match *event {
        // A held key must not carry the player past a smell and into a lair.
        Event::Key { key, pressed: true, repeat: false, modifiers, .. }
            if !modifiers.command && !modifiers.alt =>
        {
            meaning(key)
        }
        _ => None,
    };
    let inputs: Vec<Input> = ui.input(|input| input.events.iter().filter_map(pressed).collect());
    if inputs.iter().any(|input| matches!(input, Input::Shoot(_))) {
        // The arrow keys would also move the focus among the buttons.
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    inputs
}

fn meaning(key: Key) -> Option<Input> {
    let walk = |direction| Input::Act(Action::Move(direction));
    Some(match key {
        Key::W => walk(Direction::North),
        Key::A => walk(Direction::West),
        Key::S => walk(Direction::South),
        Key::D => walk(Direction::East),
        Key::ArrowUp => Input::Shoot(Direction::North),
        Key::ArrowLeft => Input::Shoot(Direction::West),
        Key::ArrowDown => Input::Shoot(Direction::South),
        Key::ArrowRight => Input::Shoot(Direction::East),
        Key::P => Input::Act(Action::Take(Wanted::Arrow)),
        Key::T => Input::Treasure,
        Key::Escape => Input::Cancel,
        _ => Input::Digit(key.name().parse().ok()?),
    })
}
