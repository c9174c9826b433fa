//! The one table of what the user can do on the map screen.

mod moving;
pub mod play;
pub mod rules;
pub mod synonyms;
pub mod view_menu;

use eframe::egui::{Event, InputState, Key, KeyboardShortcut, Modifiers, Ui};

use super::action::{Action, Groups, flattened};
use super::canvas::Canvas;
use super::{
    ViewContext, analysis, compare, editor, exchange, file_actions, generate, picture, starts, widgets,
};
use crate::model::Model;

/// The File menu above the recent files.
pub const OPENING: Groups =
    &[&[editor::NEW_MAP, generate::GENERATE, picture::IMPORT, file_actions::OPEN, file_actions::REOPEN]];

/// The File menu below the recent files.
pub const SAVING: Groups = &[
    &[file_actions::SAVE, file_actions::SAVE_AS],
    exchange::ACTIONS,
    &[file_actions::CLOSE, file_actions::QUIT],
];

/// Every action that has or may have a key, under the headings of the help window.
pub const TABLE: &[(&str, &[Groups])] = &[
    ("File", &[OPENING, SAVING]),
    ("View", &[view_menu::ACTIONS, view_menu::HELP_MENU]),
    ("On the map", &[moving::ACTIONS]),
    ("Ask", &[analysis::ACTIONS, &[compare::KEYS_ONLY]]),
    ("Rules", &[rules::ACTIONS]),
    ("Starts", &[starts::ACTIONS]),
    ("Edit", &[editor::ACTIONS, editor::KEYS_ONLY]),
];

/// Keys that a text box uses together with Ctrl.
const TEXT_KEYS: [Key; 6] = [Key::A, Key::C, Key::V, Key::X, Key::Y, Key::Z];

/// Keys that a focused button, list or slider uses.
const WIDGET_KEYS: [Key; 6] =
    [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight, Key::Enter, Key::Space];

/// Everything that the command palette offers, each action with its heading.
pub fn with_headings(model: &Model) -> impl Iterator<Item = (&'static str, Action)> + use<> {
    let listed =
        TABLE.iter().flat_map(|&(heading, parts)| flattened(parts).map(move |&action| (heading, action)));
    listed.chain(play::actions(model).map(|action| ("Play", action)))
}

/// Shows `groups` in a menu.
pub fn show_in_menu(ui: &mut Ui, groups: Groups, cx: &mut ViewContext<'_>) {
    for (place, group) in groups.iter().enumerate() {
        if place > 0 {
            ui.separator();
        }
        for action in *group {
            action.menu_entry(ui, cx);
        }
    }
}

/// Runs the actions whose keys were pressed, unless a dialog or the focused widget has a use for them.
pub fn run_shortcuts(ui: &Ui, cx: &mut ViewContext<'_>) {
    if !widgets::screen_has_keys(ui) || ui.input(|input| input.events.is_empty()) {
        return;
    }
    let mut keyed: Vec<_> = all().filter_map(|action| Some((action.shortcut?, action))).collect();
    // egui lets a shortcut without Shift match a press with it, so those with Shift go first.
    keyed.sort_by_key(|(shortcut, _)| !shortcut.modifiers.shift);
    for (shortcut, action) in keyed {
        if is_free(ui, shortcut) && action.is_enabled(cx) {
            for _ in 0..ui.input_mut(|input| take_presses(input, shortcut)) {
                action.run(cx);
            }
        }
    }
    // Windows has a key of its own for redoing.
    let redo = KeyboardShortcut::new(Modifiers::COMMAND, Key::Y);
    if is_free(ui, redo) && ui.input_mut(|input| input.consume_shortcut(&redo)) {
        editor::REDO.run(cx);
    }
}

fn all() -> impl Iterator<Item = &'static Action> {
    TABLE.iter().flat_map(|(_, parts)| flattened(parts))
}

fn is_free(ui: &Ui, KeyboardShortcut { modifiers, logical_key: key }: KeyboardShortcut) -> bool {
    if ui.ctx().text_edit_focused() {
        return key == Key::F1
            || modifiers.command && !TEXT_KEYS.contains(&key) && !WIDGET_KEYS.contains(&key);
    }
    !WIDGET_KEYS.contains(&key) || ui.memory(|memory| memory.focused()).is_none_or(|id| id == Canvas::id())
}

/// How often `shortcut` was pressed. The system turns the clipboard's keys into events of their own,
/// `+` is `=` without Shift on many keyboards, and a Mac's delete key is Backspace.
fn take_presses(
    input: &mut InputState,
    KeyboardShortcut { modifiers, logical_key: key }: KeyboardShortcut,
) -> usize {
    let is_clipboard_key = |event: &&Event| {
        matches!((event, key), (Event::Copy, Key::C) | (Event::Cut, Key::X) | (Event::Paste(_), Key::V))
    };
    let clipboard = if modifiers == Modifiers::COMMAND {
        input.events.iter().filter(is_clipboard_key).count()
    } else {
        0
    };
    let stand_ins = match key {
        Key::Plus => input.count_and_consume_key(modifiers, Key::Equals),
        Key::Delete => input.count_and_consume_key(modifiers, Key::Backspace),
        _ => 0,
    };
    (input.count_and_consume_key(modifiers, key) + stand_ins).max(clipboard)
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn no_two_actions_share_a_label_or_a_key() {
        let (mut labels, mut keys) = (HashMap::new(), HashMap::new());
        for action in all() {
            assert_eq!(labels.insert(action.label, ()), None, "{}", action.label);
            let clash = action.shortcut.and_then(|shortcut| keys.insert(shortcut, action.label));
            assert_eq!(clash, None, "{} has the same key", action.label);
        }
    }

    #[test]
    fn keys_use_cmd_on_macos() {
        assert!(
            all()
                .filter_map(|action| action.shortcut)
                .all(|keys| !keys.modifiers.ctrl && !keys.modifiers.mac_cmd)
        );
    }
}
