//! The keys of play.

use eframe::egui::{FocusDirection, Key, Ui};

use crate::games::dungeon::command::Input;
use crate::games::dungeon::rules::{Action, Wanted};
use crate::games::keys::Press;
use crate::grid::Direction;

/// What the keys of this frame ask for, in the order pressed.
pub fn read(ui: &Ui) -> Vec<Input> {
    // A held key must not carry the player past a smell and into a lair.
    let inputs: Vec<Input> =
        Press::all(ui).into_iter().filter(|press| !press.repeat).filter_map(meaning).collect();
    if inputs.iter().any(|input| matches!(input, Input::Shoot(_))) {
        // The arrow keys would also move the focus among the buttons.
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    inputs
}

fn meaning(press: Press) -> Option<Input> {
    let walk = |direction| Some(Input::Act(Action::Move(direction)));
    match press.in_cluster() {
        Some(Key::W) => return walk(Direction::North),
        Some(Key::A) => return walk(Direction::West),
        Some(Key::S) => return walk(Direction::South),
        Some(Key::D) => return walk(Direction::East),
        _ => {}
    }
    Some(match press.key {
        Key::ArrowUp => Input::Shoot(Direction::North),
        Key::ArrowLeft => Input::Shoot(Direction::West),
        Key::ArrowDown => Input::Shoot(Direction::South),
        Key::ArrowRight => Input::Shoot(Direction::East),
        Key::P => Input::Act(Action::Take(Wanted::Arrow)),
        Key::T => Input::Treasure,
        Key::Escape => Input::Cancel,
        Key::E => Input::Exit,
        Key::N => Input::Act(Action::Descend),
        _ => Input::Digit(press.digit()?),
    })
}
