//! Playing by keyboard.

use eframe::egui::{Key, Ui};

use super::{Scene, board};
use crate::games::keys::Press;
use crate::games::towers::rules::{Action, Speed};
use crate::grid::Direction;

const ARROWS: [(Key, Direction); 4] = [
    (Key::ArrowUp, Direction::North),
    (Key::ArrowRight, Direction::East),
    (Key::ArrowDown, Direction::South),
    (Key::ArrowLeft, Direction::West),
];

/// Acts on this frame's keys, in the order in which they were pressed.
pub fn read(ui: &Ui, scene: &mut Scene<'_>) {
    // A control that was reached with Tab keeps the keys that work it.
    let on_board = ui.memory(|memory| memory.focused()).is_none_or(|id| id == board::id());
    for pressed in Press::all(ui) {
        let Press { key, repeat, .. } = pressed;
        let arrow = ARROWS.iter().find(|(arrow, _)| *arrow == key);
        let works_controls = arrow.is_some() || matches!(key, Key::Enter | Key::Space);
        if works_controls && !on_board {
            continue;
        }
        match arrow {
            Some(&(_, direction)) => scene.selection.step(scene.game, direction),
            None if repeat => {}
            None => {
                let action = press(pressed, scene);
                scene.actions.extend(action);
            }
        }
    }
}

fn press(pressed: Press, Scene { game, selection, .. }: &mut Scene<'_>) -> Option<Action> {
    if let Some(digit) = pressed.digit() {
        selection.kind = digit.checked_sub(1).filter(|&kind| kind < game.config().towers.len())?;
        return None;
    }
    // The tower that the panel shows comes before one that the pointer happens to rest on.
    let tower = selection.selected.or(selection.target()).filter(|cell| game.towers().contains_key(cell));
    match pressed.key {
        Key::Enter => selection.press(game, selection.target()?),
        Key::Delete | Key::Backspace => tower.map(Action::Sell),
        Key::U => {
            let (cell, tower) = game.towers().get_key_value(&tower?)?;
            selection.press(game, *cell);
            let upgrade =
                (0..tower.kind().upgrades.len()).find(|&each| game.upgrade_price(*cell, each).is_ok())?;
            Some(Action::Upgrade { cell: *cell, upgrade })
        }
        Key::T => {
            let (&cell, tower) = game.towers().get_key_value(&tower?)?;
            selection.press(game, cell);
            Some(Action::SetAim { cell, aim: tower.aim().next() })
        }
        Key::N => Some(Action::NextWave),
        Key::P | Key::Space => Some(Action::SetPaused(!game.is_paused())),
        Key::F => Speed::ALL
            .into_iter()
            .cycle()
            .skip_while(|&speed| speed != game.speed())
            .nth(1)
            .map(Action::SetSpeed),
        Key::Escape => {
            selection.selected = None;
            selection.cursor = None;
            None
        }
        _ => None,
    }
}
