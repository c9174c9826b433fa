//! The text adventure's screen: a choice of adventures, then the transcript, the prompt and the buttons.

mod buttons;
mod chooser;
mod command_line;
mod map_view;
mod parts;

use eframe::egui::{Button, CentralPanel, Frame, Key, Margin, Modifiers, Panel, Ui};

use chooser::Chooser;
use command_line::{CommandLine, Panels};
use map_view::MapView;

use crate::games::adventure::command::AdventureCommand;
use crate::games::adventure::play::Play;
use crate::games::adventure::rules::Source;
use crate::games::adventure::session::AdventureSession;
use crate::games::screen::{Help, PANEL_WIDTH, Screen, pressed};
use crate::model::{PathRequest, Wanted};
use crate::view::{ViewContext, theme, transcript, widgets};
use parts::{column, file_commands, press, reading_controls, scrolling};

/// The widest that the column of text gets, in heights of its letters.
const WIDEST_COLUMN: f32 = 44.0;
/// The buttons start hidden if they would leave the text narrower than this, in heights of its letters.
const NARROWEST_COLUMN: f32 = 14.0;
/// The map starts hidden if it would leave the text narrower than this.
const COLUMN_BESIDE_MAP: f32 = 26.0;
/// The map's share of the width that the buttons leave.
const MAP_SHARE: f32 = 0.42;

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
