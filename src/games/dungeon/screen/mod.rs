//! The dungeon's screen.

mod board;
mod cavern;
mod controls;
mod entrance;
mod keys;
mod overview;
mod panel;
mod pieces;
mod restarts;
mod results;
mod settings_dialog;
mod trader;
mod travel;

use eframe::egui::{Button, CentralPanel, Frame, Panel, Ui};

use crate::games::dungeon::command::DungeonCommand;
use crate::games::dungeon::rules::RULES;
use crate::games::dungeon::session::DungeonSession;
use crate::games::screen::{Help, PANEL_WIDTH, Screen, entry, pressed};
use crate::view::{ViewContext, theme, transcript, widgets};
use board::Board;
use controls::Controls;
use restarts::restarts;
use settings_dialog::SettingsDialog;

/// What the screen remembers between frames.
#[derive(Default)]
pub struct DungeonScreen {
    /// The game that the rest belongs to.
    attempt: u64,
    board: Board,
    controls: Controls,
    settings: Option<SettingsDialog>,
}

impl Screen for DungeonScreen {
    type Session = DungeonSession;

    const HELP: Help = Help {
        paragraphs: &RULES,
        controls: &[
            ("W, A, S, D", "Walk north, west, south or east; the same four places on any keyboard"),
            ("P", "Pick up an arrow"),
            ("1, 2 or 3, then T", "Take a diamond, a ruby or a sapphire; T alone takes all"),
            ("Digit, then arrow key", "Shoot that many caves in that direction"),
            ("E", "Take the stairs; after a win, explore on or leave"),
            ("1, 2, 3, N", "With the trader: buy an arrow, a map or a shield; go on"),
            ("Click", "Walk to a neighbour or an explored place; on yourself, take all"),
            ("Right-click", "Shoot towards a neighbour, at the range chosen in the panel"),
            ("Drag, scroll", "Move and zoom the view"),
            ("Ctrl+N, Ctrl+R", "A new dungeon or expedition, or this one again"),
        ],
    };

    fn file_menu(&mut self, ui: &mut Ui, session: &DungeonSession, cx: &mut ViewContext<'_>) {
        for (label, keys, restart) in restarts(session) {
            if entry(ui, label, keys) {
                cx.send(DungeonCommand::AskToRestart(restart));
            }
        }
        if !session.game.is_expedition() && ui.button("Expedition").clicked() {
            cx.send(DungeonCommand::AskToSetOut(None));
        }
        if ui.button("Best results").clicked() {
            cx.send(DungeonCommand::ShowResults);
        }
        if ui.button("Dungeon settings…").clicked() {
            self.settings = Some(SettingsDialog::new(session));
        }
        if ui.add_enabled(session.game.ending().is_none(), Button::new("Give up and see the map")).clicked() {
            cx.send(DungeonCommand::AskToGiveUp);
        }
    }

    fn show(&mut self, ui: &mut Ui, session: &DungeonSession, cx: &mut ViewContext<'_>) {
        if self.attempt != session.attempt {
            *self = Self { attempt: session.attempt, ..Self::default() };
        }
        if widgets::screen_has_keys(ui) && !session.at_entrance {
            for (_, keys, restart) in restarts(session) {
                if pressed(ui, keys) {
                    cx.send(DungeonCommand::AskToRestart(restart));
                }
            }
            keys::read(ui).into_iter().for_each(|input| cx.send(input));
        }
        let width = transcript::readable_width(ui, &cx.model.settings).max(PANEL_WIDTH);
        Panel::right("dungeon panel").resizable(false).exact_size(width).show(ui, |ui| {
            if panel::show(ui, session, &mut self.controls, cx) {
                self.settings = Some(SettingsDialog::new(session));
            }
        });
        CentralPanel::no_frame()
            .frame(Frame::new().fill(theme::backdrop(ui)))
            .show(ui, |ui| self.board.show(ui, session, self.controls.range(session), cx));
        self.settings.take_if(|dialog| dialog.show(ui, cx));
        if let Some(best) = &session.results {
            results::show(ui, best, cx);
        }
        if session.at_entrance {
            entrance::show(ui, session.game.setup(), cx);
        }
    }
}
