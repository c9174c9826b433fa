//! Playing by keyboard.

use eframe::egui::{Event, Key, Ui};

use super::{Scene, board};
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
    for event in ui.input(|input| input.events.clone()) {
        let Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { continue };
        let arrow = ARROWS.iter().find(|(arrow, _)| *arrow == key);
        let works_controls = arrow.is_some() || matches!(key, Key::Enter | Key::Space);
        if modifiers.command || modifiers.alt || (works_controls && !on_board) {
            continue;
        }
        match arrow {
            Some(&(_, direction)) => scene.selection.step(scene.game, direction),
            None if repeat => {}
            None => {
                let action = press(key, scene);
                scene.actions.extend(action);
            }
        }
    }
}

fn press(key: Key, Scene { game, selection, .. }: &mut Scene<'_>) -> Option<Action> {
    let tower = selection.target().filter(|cell| game.towers().contains_key(cell)).or(selection.selected);
    match key {
        Key::Enter => selection.press(game, selection.target()?),
        Key::Delete | Key::Backspace => tower.map(Action::Sell),
        Key::U => {
            let (cell, tower) = game.towers().get_key_value(&tower?)?;
            selection.press(game, *cell);
            let upgrade =
                (0..tower.kind().upgrades.len()).find(|&each| game.upgrade_price(*cell, each).is_ok())?;
            Some(Action::Upgrade { cell: *cell, upgrade })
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
        _ => {
            let digit: usize = key.name().parse().ok()?;
            selection.kind = digit.checked_sub(1).filter(|&kind| kind < game.config().towers.len())?;
            None
        }
    }
}
