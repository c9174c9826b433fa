//! The commands and layouts that the screen's parts share.

use eframe::egui::{Key, KeyboardShortcut, Modifiers, ScrollArea, Ui, UiBuilder, vec2};

use crate::games::adventure::command::AdventureCommand;
use crate::games::adventure::play::Play;
use crate::games::adventure::rules::Command;
use crate::games::adventure::session::AdventureSession;
use crate::games::screen::SAVE;
use crate::view::{ViewContext, transcript, widgets};

pub const UNDO: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::Z);
pub const RESTORE: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::R);
pub const CHOOSE: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::O);

/// The File menu's entries: the label, the keys, and the command unless it cannot be used now.
pub fn file_commands(play: &Play) -> [(&'static str, Option<KeyboardShortcut>, Option<AdventureCommand>); 6] {
    let confirmed = |command| AdventureCommand::Confirm(Box::new(command));
    [
        ("Undo", Some(UNDO), play.can_undo().then(|| press("undo", Command::Undo))),
        ("Save", Some(SAVE), (!play.game.is_over()).then(|| press("save", Command::Save))),
        ("Restore", Some(RESTORE), play.has_save().then(|| confirmed(press("restore", Command::Restore)))),
        ("Restart", None, Some(confirmed(press("restart", Command::Restart)))),
        ("Choose an adventure…", Some(CHOOSE), Some(confirmed(AdventureCommand::Choose))),
        ("Check for problems", None, Some(AdventureCommand::Check)),
    ]
}

/// `command` from a button, shown in the transcript as if `words` had been typed.
pub fn press(words: &str, command: Command) -> AdventureCommand {
    AdventureCommand::Press(words.to_lowercase(), command)
}

/// Shows `content` in the middle of `ui`, no wider than `width`.
pub fn column(ui: &mut Ui, width: f32, content: impl FnOnce(&mut Ui)) {
    let room = ui.available_rect_before_wrap();
    let margin = ((room.width() - width) / 2.0).max(0.0);
    ui.scope_builder(UiBuilder::new().max_rect(room.shrink2(vec2(margin, 0.0))), content);
}

/// Shows `content` in a scrolling area that follows the keyboard's focus.
pub fn scrolling(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        content(ui);
        let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
        if let Some(widget) =
            focused.filter(|widget| widget.gained_focus() && ui.min_rect().contains(widget.rect.center()))
        {
            ui.scroll_to_rect(widget.rect, None);
        }
    });
}

/// The switch for sound, and the sliders for the text.
pub fn reading_controls(ui: &mut Ui, session: &AdventureSession, cx: &mut ViewContext<'_>) {
    widgets::section(ui, "Reading");
    let mut sound = session.voice.is_on;
    if ui.checkbox(&mut sound, "Read aloud").changed() {
        cx.send(press(if sound { "sound on" } else { "sound off" }, Command::Sound(Some(sound))));
    }
    transcript::settings_controls(ui, cx);
}
