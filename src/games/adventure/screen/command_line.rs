use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Align, Button, FontId, Id, Key, Layout, Modifiers, RichText, TextEdit, Ui, vec2};

use crate::games::adventure::command::AdventureCommand;
use crate::view::{ViewContext, transcript, widgets};

/// The most characters in a command.
const LONGEST: usize = 200;

/// Which of the panels beside the text are open.
#[derive(Clone, Copy)]
pub struct Panels {
    pub buttons: bool,
    pub map: bool,
}

/// The prompt, with the commands typed before.
#[derive(Default)]
pub struct CommandLine {
    text: String,
    history: Vec<String>,
    /// How many commands back the text was recalled from.
    back: usize,
}

impl CommandLine {
    /// Shows the prompt, which has the keys unless something else does. Beside it are the panels' switches.
    pub fn show(&mut self, ui: &mut Ui, panels: &mut Panels, cx: &mut ViewContext<'_>) {
        let id = Id::unique("adventure command");
        if ui.memory(|memory| memory.has_focus(id)) {
            self.recall(ui, id);
        }
        let font = FontId::proportional(transcript::text_size(&cx.model.settings));
        let row = vec2(ui.available_width(), font.size * 1.25 + 12.0);
        ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            panels.buttons ^=
                ui.add(Button::new("Buttons").selected(panels.buttons)).on_hover_text("F2").clicked();
            panels.map ^= ui.add(Button::new("Map").selected(panels.map)).on_hover_text("F3").clicked();
            let edit = TextEdit::singleline(&mut self.text).id(id).font(font.clone()).char_limit(LONGEST);
            let hint = RichText::new("What now?").font(font);
            let edit =
                edit.hint_text(hint).margin(vec2(8.0, 5.0)).desired_width(f32::INFINITY).return_key(None);
            let response = ui.add(edit).accessible_name("Command");
            if response.has_focus() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter)) {
                cx.send(self.submit());
            }
            if widgets::screen_has_keys(ui) {
                widgets::focus_by_default(&response);
            }
        });
    }

    fn submit(&mut self) -> AdventureCommand {
        let line = std::mem::take(&mut self.text).trim().to_owned();
        self.back = 0;
        if line.is_empty() {
            return AdventureCommand::StopSound;
        }
        if self.history.last() != Some(&line) {
            self.history.push(line.clone());
        }
        AdventureCommand::Type(line)
    }

    /// Steps through the history on Up and Down.
    fn recall(&mut self, ui: &Ui, id: Id) {
        let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        let back = (self.back + presses(Key::ArrowUp))
            .saturating_sub(presses(Key::ArrowDown))
            .min(self.history.len());
        if back != self.back {
            self.back = back;
            self.text = self.history.get(self.history.len() - back).cloned().unwrap_or_default();
            let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
            state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(self.text.chars().count()))));
            state.store(ui.ctx(), id);
        }
    }
}
