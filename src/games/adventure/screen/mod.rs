//! The text adventure's screen: a choice of adventures, then the transcript, the prompt and the buttons.

mod buttons;
mod chooser;
mod command_line;
mod map_view;

use eframe::egui::{
    Button, CentralPanel, Frame, Key, KeyboardShortcut, Margin, Modifiers, Panel, ScrollArea, Ui, UiBuilder,
    vec2,
};

use chooser::Chooser;
use command_line::{CommandLine, Panels};
use map_view::MapView;

use crate::games::adventure::command::AdventureCommand;
use crate::games::adventure::play::Play;
use crate::games::adventure::rules::{Command, Source};
use crate::games::adventure::session::AdventureSession;
use crate::games::screen::{Help, PANEL_WIDTH, SAVE, Screen, pressed};
use crate::model::{PathRequest, Wanted};
use crate::view::{ViewContext, theme, transcript, widgets};

/// The widest that the column of text gets, in heights of its letters.
const WIDEST_COLUMN: f32 = 44.0;
/// The buttons start hidden if they would leave the text narrower than this, in heights of its letters.
const NARROWEST_COLUMN: f32 = 14.0;
/// The map starts hidden if it would leave the text narrower than this.
const COLUMN_BESIDE_MAP: f32 = 26.0;
/// The map's share of the width that the buttons leave.
const MAP_SHARE: f32 = 0.42;

const UNDO: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::Z);
const RESTORE: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::R);
const CHOOSE: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::O);

/// The text being typed, and which panels are shown.
#[derive(Default)]
pub struct AdventureScreen {
    chooser: Chooser,
    command_line: CommandLine,
    map: MapView,
    /// Decided once, so that the buttons do not vanish under the slider that enlarges the text.
    panels: Option<Panels>,
    /// Whether the map was switched by hand. Until then it gives way to large text.
    is_map_chosen: bool,
}

impl Screen for AdventureScreen {
    type Session = AdventureSession;

    const HELP: Help = Help {
        paragraphs: &[
            "Read where you are, and type what to do: a direction such as NORTH, TAKE, DROP or EXAMINE and an object, LOOK, \
             INVENTORY, or any word that the story suggests. HELP gives the adventure's own advice.",
            "UNDO takes back a move, even a fatal one. MAP tells in words what the map shows, and GO TO walks back \
             to a place. The game is kept as you play; SAVE marks a point to RESTORE.",
            "The buttons do the same. A secret word gets one after you have used it.",
            "A troll lets you pass if you beat it at Last Pebble, which it explains. Losing costs nothing.",
        ],
        controls: &[
            ("Enter", "Send the command"),
            ("Up, Down", "Earlier commands"),
            ("Page Up, Page Down", "Scroll the text"),
            ("Tab", "Go through the buttons"),
            ("Escape", "Stop the voice, and go back to the prompt"),
            ("Ctrl+Plus, Ctrl+Minus", "Larger or smaller text"),
            ("F2, F3", "Show or hide the buttons, the map"),
            ("Click, drag, scroll the map", "Walk there, move, zoom"),
            ("Ctrl+Z", "Undo a move"),
            ("Ctrl+S, Ctrl+R", "Save, restore"),
            ("Ctrl+O", "Choose another adventure"),
        ],
    };

    fn file_menu(&mut self, ui: &mut Ui, session: &AdventureSession, cx: &mut ViewContext<'_>) {
        let Some(play) = &session.play else { return chooser::folder_button(ui, cx) };
        for (label, keys, command) in file_commands(play) {
            let keys = keys.map(|keys| ui.ctx().format_shortcut(&keys)).unwrap_or_default();
            let entry = ui.add_enabled(command.is_some(), Button::new(label).shortcut_text(keys));
            if let Some(command) = command.filter(|_| entry.accessible_name(label).clicked()) {
                cx.send(command);
            }
        }
        if matches!(play.opened.source, Source::Land(_)) && ui.button("Save as a game folder…").clicked() {
            cx.send(PathRequest::new(
                "Where to make the game folder",
                Wanted::Folder,
                AdventureCommand::Export,
            ));
        }
    }

    fn show(&mut self, ui: &mut Ui, session: &AdventureSession, cx: &mut ViewContext<'_>) {
        match &session.play {
            Some(play) => self.show_play(ui, session, play, cx),
            None => self.chooser.show(ui, session, cx),
        }
    }
}

impl AdventureScreen {
    fn show_play(&mut self, ui: &mut Ui, session: &AdventureSession, play: &Play, cx: &mut ViewContext<'_>) {
        let size = transcript::text_size(&cx.model.settings);
        let width = ui.available_width();
        let fitting = Panels { buttons: width - PANEL_WIDTH >= NARROWEST_COLUMN * size, map: false };
        let mut panels = self.panels.unwrap_or(fitting);
        let rest = width - if panels.buttons { PANEL_WIDTH } else { 0.0 };
        if !self.is_map_chosen {
            panels.map = rest * (1.0 - MAP_SHARE) >= COLUMN_BESIDE_MAP * size;
        }
        let had_map = panels.map;
        if widgets::screen_has_keys(ui) {
            panels.buttons ^= ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F2));
            panels.map ^= ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F3));
            read_keys(ui, play, cx);
        }
        if panels.buttons {
            Panel::right("adventure buttons").exact_size(PANEL_WIDTH).resizable(false).show(ui, |ui| {
                scrolling(ui, |ui| buttons::show(ui, session, play, cx));
            });
        }
        if panels.map {
            Panel::left("adventure map").exact_size(rest * MAP_SHARE).resizable(false).show(ui, |ui| {
                self.map.show(ui, &play.explored, cx);
            });
        }
        let page = Frame::new().fill(theme::backdrop(ui)).inner_margin(Margin::symmetric(16, 10));
        Panel::bottom("adventure prompt").frame(page).resizable(false).show(ui, |ui| {
            column(ui, WIDEST_COLUMN * size, |ui| self.command_line.show(ui, &mut panels, cx));
        });
        CentralPanel::default().frame(page).show(ui, |ui| {
            column(ui, WIDEST_COLUMN * size, |ui| {
                transcript::show(ui, &session.transcript, &cx.model.settings);
            });
        });
        self.is_map_chosen |= panels.map != had_map;
        self.panels = Some(panels);
    }
}

/// The File menu's entries: the label, the keys, and the command unless it cannot be used now.
fn file_commands(play: &Play) -> [(&'static str, Option<KeyboardShortcut>, Option<AdventureCommand>); 6] {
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

fn read_keys(ui: &Ui, play: &Play, cx: &mut ViewContext<'_>) {
    for (_, keys, command) in file_commands(play) {
        if let Some(command) = command.filter(|_| keys.is_some_and(|keys| pressed(ui, keys))) {
            cx.send(command);
        }
    }
    transcript::read_size_keys(ui, cx);
    if ui.input(|input| input.key_pressed(Key::Escape)) {
        cx.send(AdventureCommand::StopSound);
    }
}

/// `command` from a button, shown in the transcript as if `words` had been typed.
fn press(words: &str, command: Command) -> AdventureCommand {
    AdventureCommand::Press(words.to_lowercase(), command)
}

/// Shows `content` in the middle of `ui`, no wider than `width`.
fn column(ui: &mut Ui, width: f32, content: impl FnOnce(&mut Ui)) {
    let room = ui.available_rect_before_wrap();
    let margin = ((room.width() - width) / 2.0).max(0.0);
    ui.scope_builder(UiBuilder::new().max_rect(room.shrink2(vec2(margin, 0.0))), content);
}

/// Shows `content` in a scrolling area that follows the keyboard's focus.
fn scrolling(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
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
fn reading_controls(ui: &mut Ui, session: &AdventureSession, cx: &mut ViewContext<'_>) {
    widgets::section(ui, "Reading");
    let mut sound = session.voice.is_on;
    if ui.checkbox(&mut sound, "Read aloud").changed() {
        cx.send(press(if sound { "sound on" } else { "sound off" }, Command::Sound(Some(sound))));
    }
    transcript::settings_controls(ui, cx);
}
