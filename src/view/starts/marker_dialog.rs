//! The dialog that names, moves or removes a start or label.

use eframe::egui::{DragValue, Key, TextEdit, Ui};

use super::marker_edits;
use crate::grid::Position;
use crate::view::{ViewContext, number_box, theme, widgets};
use crate::world::{Map, Marker, MarkerId};

/// The dialog for one marker, which may be a new one.
pub struct MarkerDialog {
    id: MarkerId,
    text: String,
    /// Counted from 1, as the user sees them.
    row: usize,
    column: usize,
    refusal: Option<String>,
}

impl MarkerDialog {
    /// The dialog for `marker`, which has or will have this `id`.
    pub fn new(id: MarkerId, marker: &Marker) -> Self {
        let (row, column) = (marker.position.row + 1, marker.position.column + 1);
        Self { id, text: marker.text().to_owned(), row, column, refusal: None }
    }

    /// Says whether the dialog is finished with.
    pub fn show(&mut self, ui: &Ui, map: &Map, cx: &mut ViewContext<'_>) -> bool {
        let (title, field) = match self.id {
            MarkerId::Start(index) => (format!("Start {}", index + 1), "Name"),
            MarkerId::Label(_) => ("Label".to_owned(), "Text"),
        };
        let mut done = false;
        let escaped = widgets::dialog(ui, &title, 340.0, |ui| {
            let label = ui.label(field);
            let edit = TextEdit::singleline(&mut self.text)
                .char_limit(Marker::LONGEST_TEXT)
                .desired_width(f32::INFINITY);
            let response = ui.add(edit).labelled_by(label.id);
            let entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            widgets::focus_by_default(&response);
            self.show_place(ui, map);
            if let Some(refusal) = &self.refusal {
                ui.colored_label(theme::bad(ui), refusal);
            }
            done = self.show_buttons(ui, map, entered, cx);
        });
        done || escaped
    }

    fn show_place(&mut self, ui: &mut Ui, map: &Map) {
        ui.horizontal(|ui| {
            for (name, value, most) in
                [("Row", &mut self.row, map.rows()), ("Column", &mut self.column, map.columns())]
            {
                let label = ui.label(name);
                *value = (*value).min(most);
                number_box::show(ui, DragValue::new(value).speed(0.2), 1..=most).labelled_by(label.id);
            }
        });
    }

    fn show_buttons(&mut self, ui: &mut Ui, map: &Map, entered: bool, cx: &mut ViewContext<'_>) -> bool {
        widgets::dialog_buttons(ui, |ui| {
            let confirmed = ui.add(widgets::primary_button(ui, "OK")).clicked() || entered;
            let cancelled = ui.button("Cancel").clicked();
            if map.markers().get(self.id).is_some() && ui.button("Remove").clicked() {
                marker_edits::remove(map, self.id, cx);
                return true;
            }
            if confirmed {
                let marker = Marker::new(Position::new(self.row - 1, self.column - 1), &self.text);
                self.refusal = marker_edits::put(map, self.id, marker, false, cx).err();
            }
            cancelled || confirmed && self.refusal.is_none()
        })
    }
}
