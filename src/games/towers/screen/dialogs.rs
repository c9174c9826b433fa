//! The end of the game, and the high scores.

use eframe::egui::{Grid, Key, RichText, TextEdit, Ui};

use crate::base::text::{grouped, printable};
use crate::games::towers::rules::{HighScore, HighScores, Outcome};
use crate::games::towers::session::{TowersCommand, TowersDialog, TowersSession};
use crate::view::{ViewContext, theme, widgets};

/// Shows the session's dialog, if it has one. `name` is the name being typed.
pub fn show(ui: &Ui, session: &TowersSession, name: &mut String, cx: &mut ViewContext<'_>) {
    let won = session.game.outcome() == Some(Outcome::Won);
    let escaped = match session.dialog {
        None => false,
        Some(TowersDialog::Ending) => {
            widgets::dialog(ui, if won { "You won" } else { "You lost" }, 360.0, |ui| {
                let (wave, score) = (session.game.wave(), grouped(session.game.score()));
                ui.label(if won {
                    "The keep stands after the last wave.".to_owned()
                } else {
                    format!("The keep fell in wave {wave}.")
                });
                ui.label(format!("Your score is {score}."));
                match session.place_earned() {
                    Some(place) => ask_name(ui, place, name, cx),
                    None => closing_buttons(ui, session, cx),
                }
            })
        }
        Some(TowersDialog::Scores(newest)) => widgets::dialog(ui, "High Scores", 480.0, |ui| {
            show_scores(ui, session, newest);
            closing_buttons(ui, session, cx);
        }),
    };
    if escaped {
        cx.send(TowersCommand::CloseDialog);
    }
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
            cx.send(TowersCommand::NewGame);
        }
        if session.place_earned().is_some() && ui.button("Add my score").clicked() {
            cx.send(TowersCommand::ShowEnding);
        }
    });
}

fn show_scores(ui: &mut Ui, session: &TowersSession, newest: Option<usize>) {
    let entries = session.scores.entries();
    if !entries.is_empty() {
        Grid::new("towers scores").spacing([22.0, 4.0]).min_col_width(0.0).show(ui, |ui| {
            for heading in ["Place", "Name", "Score", "Result", "Board"] {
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
        ui.weak("Nobody has scored yet.");
    }
    if !session.scores_fault.is_empty() {
        ui.colored_label(theme::bad(ui), "Scores cannot be stored:");
        widgets::report(ui, &session.scores_fault);
    }
}

fn cells(place: usize, entry: &HighScore) -> [String; 5] {
    [
        (place + 1).to_string(),
        printable(&entry.name).into_owned(),
        grouped(entry.score),
        if entry.won { "Won".to_owned() } else { format!("Wave {}", entry.wave) },
        entry.site.map_or("Classic".to_owned(), |site| format!("Map, {site}")),
    ]
}
