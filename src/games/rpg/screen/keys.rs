//! The keyboard: the menu's own letters and numbers, and a few keys that stand for them.

use eframe::egui::{Event, Key, Modifiers, Ui};

use crate::games::rpg::session::{RpgCommand, RpgSession};
use crate::view::{ViewContext, transcript, widgets};

const ARROWS: [(Key, &str); 4] =
    [(Key::ArrowUp, "north"), (Key::ArrowRight, "east"), (Key::ArrowDown, "south"), (Key::ArrowLeft, "west")];

/// Sends the commands of this frame's keys.
pub fn read(ui: &Ui, session: &RpgSession, cx: &mut ViewContext<'_>) {
    if !widgets::screen_has_keys(ui) || ui.ctx().current_pass_index() > 0 {
        return;
    }
    transcript::read_size_keys(ui, cx);
    let screen = session.game.screen();
    let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    if let Some(back) = screen.way_back().filter(|_| pressed(Key::Escape)) {
        cx.send(RpgCommand::Choose(back.action.clone()));
    }
    if screen.prompt.is_some() {
        return;
    }
    for key in typed(ui).chars().filter(|key| key.is_alphanumeric()) {
        cx.send(RpgCommand::Key(key));
    }
    if !session.digits.is_empty() && pressed(Key::Enter) {
        cx.send(RpgCommand::Confirm);
    }
    let is_shift_held = ui.input(|input| {
        input.events.iter().any(|event| matches!(event, Event::Key { modifiers, .. } if modifiers.shift))
    });
    // While a button has the focus, the arrows move that.
    if ui.memory(|memory| memory.focused().is_none()) {
        for (arrow, exit) in ARROWS {
            let far = screen.read(&format!("far {exit}")).ok().filter(|_| is_shift_held);
            if let Some(step) = far.or_else(|| screen.read(exit).ok()).filter(|_| pressed(arrow)) {
                cx.send(RpgCommand::Choose(step));
            }
        }
    }
}

fn typed(ui: &Ui) -> String {
    let text = |event: &Event| if let Event::Text(text) = event { Some(text.clone()) } else { None };
    ui.input(|input| input.events.iter().filter_map(text).collect())
}
