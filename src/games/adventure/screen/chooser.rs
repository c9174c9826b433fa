use eframe::egui::{Align, CentralPanel, Frame, Key, Label, Layout, Modifiers, RichText, TextEdit, Ui};

use crate::base::text;
use crate::games::adventure::command::AdventureCommand;
use crate::games::adventure::rules::Entry;
use crate::games::adventure::session::AdventureSession;
use crate::model::{PathRequest, Wanted};
use crate::view::{ViewContext, theme, widgets};

const WIDTH: f32 = 560.0;

/// The question of which adventure to play, and the name or path being typed in answer.
#[derive(Default)]
pub struct Chooser {
    typed: String,
}

impl Chooser {
    /// Fills the window.
    pub fn show(&mut self, ui: &mut Ui, session: &AdventureSession, cx: &mut ViewContext<'_>) {
        CentralPanel::default().frame(Frame::new().fill(theme::backdrop(ui)).inner_margin(16)).show(
            ui,
            |ui| {
                super::scrolling(ui, |ui| {
                    super::column(ui, WIDTH, |ui| {
                        ui.vertical_centered(|ui| {
                            ui.add(cx.sprites.picture(ui, "adventure/lantern", 96.0));
                            ui.label(RichText::new("Which adventure?").size(26.0).strong());
                        });
                        ui.add_space(10.0);
                        card(ui, |ui| self.show_question(ui, session, cx));
                        for entry in &session.entries {
                            card(ui, |ui| show_entry(ui, entry, cx));
                        }
                        card(ui, |ui| super::reading_controls(ui, session, cx));
                    });
                });
            },
        );
    }

    /// The box has the keys from the start, so that nothing typed is lost.
    fn show_question(&mut self, ui: &mut Ui, session: &AdventureSession, cx: &mut ViewContext<'_>) {
        let first = session.entries.first();
        ui.horizontal(|ui| {
            let hint = format!(
                "A name or a folder; Enter alone opens {}",
                first.map_or("nothing", |entry| &entry.title)
            );
            let edit = TextEdit::singleline(&mut self.typed).hint_text(hint).return_key(None);
            let response = ui.add(edit.desired_width(ui.available_width() - 150.0).margin(5.0));
            let response = response.accessible_name("Name or folder");
            if widgets::screen_has_keys(ui) {
                widgets::focus_by_default(&response);
            }
            if response.has_focus() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter)) {
                match (self.typed.trim(), first) {
                    ("", Some(entry)) => cx.send(AdventureCommand::Resume(entry.source.clone())),
                    ("", None) => {}
                    (typed, _) => cx.send(AdventureCommand::StartTyped(typed.to_owned())),
                }
            }
            folder_button(ui, cx);
        });
        let folder = session.library.own_folder();
        let folder = folder.to_string_lossy();
        ui.weak(format!("Game folders that you put in {} are listed below.", text::printable(&folder)));
    }
}

/// A button that asks for a game folder to play.
pub fn folder_button(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    if ui.button("Open a folder…").clicked() {
        cx.send(PathRequest::new(
            "Open an adventure's folder",
            Wanted::Folder,
            AdventureCommand::StartFolder,
        ));
    }
}

fn card(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    widgets::card(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        content(ui);
    });
    ui.add_space(2.0);
}

fn show_entry(ui: &mut Ui, entry: &Entry, cx: &mut ViewContext<'_>) {
    let resume = entry
        .left_at
        .as_ref()
        .or(entry.saved_at.as_ref())
        .map(|_| ("Resume", AdventureCommand::Resume as fn(_) -> _));
    let choices = resume.into_iter().chain([("Play", AdventureCommand::Start as fn(_) -> _)]);
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (place, (verb, command)) in choices.enumerate() {
                let response =
                    if place == 0 { ui.add(widgets::primary_button(ui, verb)) } else { ui.button(verb) };
                let response = response.accessible_name(format!("{verb} {}", entry.title));
                if response.clicked() {
                    cx.send(command(entry.source.clone()));
                }
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(&entry.title).size(17.0).strong()).truncate());
            });
        });
    });
    let details = entry.details();
    if !details.is_empty() {
        ui.weak(details);
    }
}
