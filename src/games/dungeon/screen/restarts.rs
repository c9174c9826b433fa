//! The ways to start over.

use eframe::egui::{Key, KeyboardShortcut, Modifiers};

use crate::games::dungeon::command::Restart;
use crate::games::dungeon::session::DungeonSession;
use crate::games::screen::NEW;

pub const REPLAY: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::R);

/// The ways to start over: a label, a shortcut and what it asks for.
pub fn restarts(session: &DungeonSession) -> [(&'static str, KeyboardShortcut, Restart); 2] {
    if session.game.is_expedition() {
        return [
            ("New expedition", NEW, Restart::Expedition(None)),
            ("Replay this expedition", REPLAY, Restart::Same),
        ];
    }
    let another = Restart::Dig(session.game.setup().settings(), None);
    [("New dungeon", NEW, another), ("Replay this dungeon", REPLAY, Restart::Same)]
}
