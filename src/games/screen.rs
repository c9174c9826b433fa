//! What the games' screens have in common.

use eframe::egui::{Button, Key, KeyboardShortcut, Modifiers, RichText, Ui};

use super::session::Session;
use crate::base::Report;
use crate::view::{ViewContext, theme, widgets};

/// The width of the panel on the right of every game.
pub const PANEL_WIDTH: f32 = 280.0;

/// In a window lower than this, each game puts its controls before what is only read.
pub const LOW_WINDOW: f32 = 480.0;

pub const NEW: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::N);
pub const SAVE: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::S);

/// A game's short help.
pub struct Help {
    pub paragraphs: &'static [&'static str],
    /// Keys or gestures, and what they do.
    pub controls: &'static [(&'static str, &'static str)],
}

/// What the frame needs of each game's screen. Its value holds hover, animation and text being typed.
pub trait Screen: Default {
    type Session: Session;

    const HELP: Help;

    /// The game's own entries in the File menu.
    fn file_menu(&mut self, ui: &mut Ui, session: &Self::Session, cx: &mut ViewContext<'_>);

    /// Fills the window below the menu bar.
    fn show(&mut self, ui: &mut Ui, session: &Self::Session, cx: &mut ViewContext<'_>);
}

/// Shows a menu's entry with its keys, and says whether it was clicked.
pub fn entry(ui: &mut Ui, label: &str, keys: KeyboardShortcut) -> bool {
    ui.add(Button::new(label).shortcut_text(ui.ctx().format_shortcut(&keys))).accessible_name(label).clicked()
}

/// Whether `keys` were pressed with no dialog or menu in front of the game.
pub fn pressed(ui: &Ui, keys: KeyboardShortcut) -> bool {
    widgets::screen_has_keys(ui) && ui.input_mut(|input| input.consume_shortcut(&keys))
}

/// Warns that the game is not being saved, if there is a `fault`. Says whether the player asked why.
pub fn unsaved_warning(ui: &mut Ui, fault: &Report) -> bool {
    !fault.is_empty() && ui.button(RichText::new("Not being saved…").color(theme::bad(ui))).clicked()
}
