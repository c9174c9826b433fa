//! The screen of Towers.

mod board;
mod board_painter;
mod dialogs;
mod effects;
mod ground;
mod keys;
mod mode;
mod pictures;
mod pieces;
mod play_controls;
mod preview;
mod scene;
mod selection;
mod shop;
mod status;
mod upgrades;
mod words;

use std::time::Duration;

use eframe::egui::{CentralPanel, Frame, Panel, ScrollArea, Ui};

use crate::games::screen::{
    Help, LOW_WINDOW, NEW, PANEL_WIDTH, SAVE, Screen, entry, pressed, unsaved_warning,
};
use crate::games::towers::rules::{Action, Game, Table};
use crate::games::towers::session::{Sequel, TowersCommand, TowersSession};
use crate::view::{ViewContext, theme, widgets};
use dialogs::Dialogs;
use pictures::Pictures;
use scene::Scene;
use selection::Selection;

/// What the player is pointing at, and the state of the dialogs.
#[derive(Default)]
pub struct TowersScreen {
    selection: Selection,
    dialogs: Dialogs,
}

impl Screen for TowersScreen {
    type Session = TowersSession;

    const HELP: Help = Help {
        paragraphs: &[
            "Enemies walk from the gate to your keep by the shortest way. Each that arrives costs a life or \
             more, and so does each one inside it: a whole Queen costs 13. Outlast every wave to win.",
            "Towers are walls too: build a maze, and the enemies spend longer under fire. You may not shut \
             the way, or shut an enemy in.",
            "Some enemies shrug off some kinds of damage, so mix your towers. Point at a tower in the shop or \
             an enemy of the next wave to learn about it. Kills in the same instant score extra.",
            "Send a wave before the last is gone, and beat it without losing a life, for a bonus. Each life left \
             at a win scores too. Selling while enemies remain costs more than selling between waves.",
            "Choose the difficulty, and endless play, before the first wave. On a map, the land's money sets \
             your coins and its food your lives. Each board keeps its own saved game and high scores.",
        ],
        controls: &[
            ("Click, or Enter", "Build on a free cell, or select a tower to upgrade"),
            ("Right-click, or Delete", "Sell a tower; Delete takes the selected one first"),
            ("Arrow keys", "Move over the board"),
            ("1 to 9", "Choose a tower in the shop"),
            ("U", "Buy the first upgrade that you can afford; Tab reaches the others"),
            ("T", "Change which enemy a tower aims at"),
            ("N", "Send the next wave"),
            ("P, or Space", "Pause or resume; you can build in a pause"),
            ("F", "Change the speed"),
            ("Escape", "Let go of the selected tower"),
            ("Ctrl+N", "Start a new game"),
            ("Ctrl+S", "Save now; the game also saves itself"),
        ],
    };

    fn file_menu(&mut self, ui: &mut Ui, session: &TowersSession, cx: &mut ViewContext<'_>) {
        if entry(ui, "New Game", NEW) {
            cx.send(new_game(&session.game));
        }
        if entry(ui, "Save", SAVE) {
            cx.send(TowersCommand::Save);
        }
        if ui.button("High Scores").clicked() {
            cx.send(TowersCommand::ShowScores(Table::of(&session.game)));
        }
    }

    fn show(&mut self, ui: &mut Ui, session: &TowersSession, cx: &mut ViewContext<'_>) {
        let game = &session.game;
        self.selection.follow(game);
        let pictures = Pictures::new(game.config(), cx.sprites, &cx.model.config);
        let mut scene = Scene { game, pictures, selection: &mut self.selection, actions: Vec::new() };
        if widgets::screen_has_keys(ui) && session.dialog.is_none() && !cx.model.is_asking() {
            if pressed(ui, NEW) {
                cx.send(new_game(game));
            }
            if pressed(ui, SAVE) {
                cx.send(TowersCommand::Save);
            }
            keys::read(ui, &mut scene);
            scene.actions.extend(time_passed(ui, session).map(Action::Elapse));
        }

        let mut wants_save = false;
        Panel::right("towers panel").resizable(false).exact_size(PANEL_WIDTH).show(ui, |ui| {
            wants_save = unsaved_warning(ui, session.slot.fault());
            side_panel(ui, &mut scene);
        });
        let backdrop = Frame::new().fill(theme::backdrop(ui)).inner_margin(10);
        CentralPanel::default().frame(backdrop).show(ui, |ui| board::show(ui, &mut scene, &session.effects));
        scene.actions.into_iter().for_each(|action| cx.send(TowersCommand::Act(action)));
        if wants_save {
            cx.send(TowersCommand::Save);
        }
        self.dialogs.show(ui, session, cx);
    }
}

fn new_game(game: &Game) -> TowersCommand {
    TowersCommand::AskTo(Sequel::NewGame(game.mode()))
}

/// The time since the last frame, once in each frame, while anything moves.
fn time_passed(ui: &Ui, session: &TowersSession) -> Option<Duration> {
    let counts = session.is_moving() && ui.ctx().current_pass_index() == 0;
    Duration::try_from_secs_f32(ui.input(|input| input.stable_dt)).ok().filter(|_| counts)
}

fn side_panel(ui: &mut Ui, scene: &mut Scene<'_>) {
    let (is_low, is_running) = (ui.available_height() < LOW_WINDOW, scene.game.outcome().is_none());
    ui.add_space(8.0);
    status::show(ui, scene);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        if !is_low {
            shop::show(ui, scene);
        }
        ui.add_enabled_ui(is_running, |ui| play_controls::show(ui, scene));
        if scene.game.wave() == 0 {
            mode::show(ui, scene);
        }
        if is_low {
            shop::show(ui, scene);
        }
        ui.add_enabled_ui(is_running, |ui| upgrades::show(ui, scene));
    });
}
