//! The offer of a saved game, the end of the game, and the high scores.

use eframe::egui::{ComboBox, Event, Grid, Key, RichText, TextEdit, Ui};

use super::words::lives;
use crate::base::text::{counted, grouped, printable};
use crate::games::towers::rules::{Game, HighScore, HighScores, Mode, Outcome, Table};
use crate::games::towers::session::{Sequel, TowersCommand, TowersDialog, TowersSession};
use crate::view::{ViewContext, theme, widgets};

/// The seconds without a key or a click after which a player has noticed that the game is over.
const LULL: f64 = 1.0;

/// What the dialogs remember between frames.
#[derive(Default)]
pub struct Dialogs {
    /// The name being typed. It is kept for the next high score.
    name: String,
    /// When the game last ran, or a key meant for it last came. None once the ending is shown.
    last_play: Option<f64>,
}

impl Dialogs {
    /// Shows the session's dialog, if it has one.
    pub fn show(&mut self, ui: &Ui, session: &TowersSession, cx: &mut ViewContext<'_>) {
        if self.is_still_playing(ui, &session.game) && session.dialog == Some(TowersDialog::Ending) {
            return ui.ctx().request_repaint();
        }
        let escaped = match session.dialog {
            None => false,
            Some(TowersDialog::Resume(mode)) => {
                widgets::dialog(ui, "This board has a saved game", 380.0, |ui| {
                    offer_resume(ui, &session.game, mode, cx);
                })
            }
            Some(TowersDialog::Ending) => {
                let won = session.game.outcome() == Some(Outcome::Won);
                widgets::dialog(ui, if won { "You won" } else { "You lost" }, 380.0, |ui| {
                    tell_ending(ui, &session.game, won);
                    match session.place_earned() {
                        Some(place) => ask_name(ui, place, &mut self.name, cx),
                        None => closing_buttons(ui, session, cx),
                    }
                })
            }
            Some(TowersDialog::Scores(table, newest)) => widgets::dialog(ui, "High Scores", 480.0, |ui| {
                choose_table(ui, session, table, cx);
                show_scores(ui, session, table, newest);
                closing_buttons(ui, session, cx);
            }),
        };
        if escaped {
            cx.send(TowersCommand::CloseDialog);
        }
    }

    /// Keys that were meant for the game must not type a name or answer a dialog, so the ending waits for a lull.
    fn is_still_playing(&mut self, ui: &Ui, game: &Game) -> bool {
        let is_play =
            |event: &Event| matches!(event, Event::Key { pressed: true, .. } | Event::PointerButton { .. });
        let (now, is_busy) = ui.input(|input| (input.time, input.events.iter().any(is_play)));
        if game.outcome().is_none() || (is_busy && self.last_play.is_some()) {
            self.last_play = Some(now);
        }
        self.last_play = self.last_play.filter(|last| now - last < LULL);
        self.last_play.is_some()
    }
}

fn offer_resume(ui: &mut Ui, game: &Game, mode: Mode, cx: &mut ViewContext<'_>) {
    let (towers, score) = (counted(game.towers().len(), "tower"), grouped(game.score()));
    ui.label(format!(
        "{}: wave {}, {towers}, {}, score {score}.",
        game.mode(),
        game.wave(),
        lives(game.lives())
    ));
    ui.weak("A new game replaces it.");
    widgets::dialog_buttons(ui, |ui| {
        let resume = ui.add(widgets::primary_button(ui, "Continue"));
        widgets::focus_by_default(&resume);
        if resume.clicked() {
            cx.send(TowersCommand::CloseDialog);
        }
        if ui.button("New game").clicked() {
            cx.send(TowersCommand::MoveOn(Sequel::NewGame(mode)));
        }
    });
}

fn tell_ending(ui: &mut Ui, game: &Game, won: bool) {
    let score = grouped(game.score());
    if won {
        ui.label("The keep stands after the last wave.");
        ui.label(format!(
            "Your score is {score}, with {} for {}.",
            grouped(game.score_for_lives()),
            lives(game.lives())
        ));
    } else {
        ui.label(format!("The keep fell in wave {}.", game.wave()));
        ui.label(format!("Your score is {score}."));
    }
}

fn choose_table(ui: &mut Ui, session: &TowersSession, shown: Table, cx: &mut ViewContext<'_>) {
    let mut tables = session.scores.tables();
    tables.insert(Table::of(&session.game));
    let choice =
        ComboBox::from_id_salt("towers table").selected_text(shown.to_string()).width(ui.available_width());
    let choice = choice.show_ui(ui, |ui| {
        for table in tables {
            if ui.selectable_label(table == shown, table.to_string()).clicked() {
                cx.send(TowersCommand::ShowScores(table));
            }
        }
    });
    choice.response.accessible_name("Board and difficulty");
    ui.add_space(4.0);
}

fn ask_name(ui: &mut Ui, place: usize, name: &mut String, cx: &mut ViewContext<'_>) {
    ui.colored_label(theme::good(ui), format!("That takes place {} in the high scores.", place + 1));
    ui.add_space(6.0);
    let label = ui.label("Your name");
    let field = TextEdit::singleline(name).char_limit(HighScores::LONGEST_NAME).desired_width(f32::INFINITY);
    let field = ui.add(field).labelled_by(label.id);
    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    widgets::focus_by_default(&field);
    widgets::dialog_buttons(ui, |ui| {
        if ui.add(widgets::primary_button(ui, "Save score")).clicked() || entered {
            cx.send(TowersCommand::Record(name.clone()));
        }
        if ui.button("Skip").clicked() {
            cx.send(TowersCommand::CloseDialog);
        }
    });
}

fn closing_buttons(ui: &mut Ui, session: &TowersSession, cx: &mut ViewContext<'_>) {
    widgets::dialog_buttons(ui, |ui| {
        let close = ui.add(widgets::primary_button(ui, "Close"));
        widgets::focus_by_default(&close);
        if close.clicked() {
            cx.send(TowersCommand::CloseDialog);
        }
        if session.game.outcome().is_some() && ui.button("Play again").clicked() {
            cx.send(TowersCommand::AskTo(Sequel::NewGame(session.game.mode())));
        }
        if session.game.outcome() == Some(Outcome::Won) && ui.button("Play on, endlessly").clicked() {
            cx.send(TowersCommand::AskTo(Sequel::PlayOn));
        }
        if session.place_earned().is_some() && ui.button("Add my score").clicked() {
            cx.send(TowersCommand::ShowEnding);
        }
    });
}

fn show_scores(ui: &mut Ui, session: &TowersSession, table: Table, newest: Option<usize>) {
    let entries: Vec<&HighScore> = session.scores.entries(table).collect();
    if !entries.is_empty() {
        Grid::new("towers scores").spacing([22.0, 4.0]).min_col_width(0.0).show(ui, |ui| {
            for heading in ["Place", "Name", "Score", "Result"] {
                ui.weak(heading);
            }
            ui.end_row();
            for (place, entry) in entries.iter().enumerate() {
                let colour =
                    if newest == Some(place) { theme::accent(ui) } else { ui.visuals().text_color() };
                for cell in cells(place, entry) {
                    ui.label(RichText::new(cell).color(colour));
                }
                ui.end_row();
            }
        });
    } else if session.scores_fault.is_empty() {
        ui.weak("Nobody has scored here yet.");
    }
    if !session.scores_fault.is_empty() {
        ui.colored_label(theme::bad(ui), "Scores cannot be stored:");
        widgets::report(ui, &session.scores_fault);
    }
}

fn cells(place: usize, entry: &HighScore) -> [String; 4] {
    [
        (place + 1).to_string(),
        printable(&entry.name).into_owned(),
        grouped(entry.score),
        if entry.won { "Won".to_owned() } else { format!("Wave {}", entry.wave) },
    ]
}
