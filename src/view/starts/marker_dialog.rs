//! The dialog that names, moves or removes a start or label.

use eframe::egui::{ComboBox, DragValue, Key, TextEdit, Ui};

use super::marker_edits;
use crate::editor::{Edit, MarkerEdit, MarkerKind};
use crate::grid::Position;
use crate::model::editing::EditCommand;
use crate::view::{ViewContext, number_box, theme, widgets};
use crate::world::{Map, Marker, MarkerId};

/// The dialog for one marker, which may be a new one.
pub struct MarkerDialog {
    id: MarkerId,
    /// The marker as it was when the dialog opened, unless it is new.
    old: Option<Marker>,
    text: String,
    /// Counted from 1, as the user sees them.
    row: usize,
    column: usize,
    /// The team that the user has chosen for a start, which may be none.
    team: Option<Option<usize>>,
    refusal: Option<String>,
}

impl MarkerDialog {
    /// The dialog for `marker`, which has this `id`.
    pub fn new(id: MarkerId, marker: &Marker) -> Self {
        let (row, column) = (marker.position.row + 1, marker.position.column + 1);
        Self {
            id,
            old: Some(marker.clone()),
            text: marker.text().to_owned(),
            row,
            column,
            team: None,
            refusal: None,
        }
    }

    /// The dialog for a new label at `position`.
    pub fn for_new_label(position: Position) -> Self {
        Self { old: None, ..Self::new(MarkerId::Label(0), &Marker::new(position, "")) }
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
            self.show_team(ui, map);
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

    fn show_team(&mut self, ui: &mut Ui, map: &Map) {
        let (MarkerId::Start(index), teams) = (self.id, &map.markers().teams) else { return };
        let own = teams.iter().position(|team| team.members.contains(&index));
        let name = |place: Option<usize>| match place.map(|place| (place, teams.get(place))) {
            None => "None".to_owned(),
            Some((_, None)) => "A new team".to_owned(),
            Some((place, Some(team))) if team.name().is_empty() => format!("Team {}", place + 1),
            Some((_, Some(team))) => team.name().to_owned(),
        };
        let mut chosen = self.team.unwrap_or(own);
        ComboBox::from_label("Team").selected_text(name(chosen)).show_ui(ui, |ui| {
            for place in std::iter::once(None).chain((0..=teams.len()).map(Some)) {
                ui.selectable_value(&mut chosen, place, name(place));
            }
        });
        self.team = (chosen != own).then_some(chosen);
    }

    fn show_buttons(&mut self, ui: &mut Ui, map: &Map, entered: bool, cx: &mut ViewContext<'_>) -> bool {
        widgets::dialog_buttons(ui, |ui| {
            let confirmed = ui.add(widgets::primary_button(ui, "OK")).clicked() || entered;
            let cancelled = ui.button("Cancel").clicked();
            let (kind, old) = (MarkerKind::of(self.id), self.old.as_ref());
            if let Some(old) = old
                && ui.button("Remove").clicked()
            {
                marker_edits::remove(kind, old, cx);
                return true;
            }
            if confirmed {
                let marker = Marker::new(Position::new(self.row - 1, self.column - 1), &self.text);
                self.refusal = marker_edits::put(map, kind, old, marker.clone(), false, cx).err();
                if let Some(team) = self.team.filter(|_| self.refusal.is_none()) {
                    cx.send(EditCommand::Apply(Edit::Marker(MarkerEdit::Join(marker, team))));
                }
            }
            cancelled || confirmed && self.refusal.is_none()
        })
    }
}
