//! The dialog that turns or flips the whole map, or makes it symmetric.

use eframe::egui::{RadioButton, Ui};

use super::edit_preview::{self, EditPreview};
use super::parts::{self, Verdict};
use crate::base::text::counted;
use crate::editor::{Edit, Part};
use crate::generator::Symmetry;
use crate::grid::{Size, Transform};
use crate::model::editing::{EditCommand, SelectCommand};
use crate::view::{ViewContext, widgets};
use crate::world::Map;

const FORM_WIDTH: f32 = 240.0;
const WIDTH: f32 = FORM_WIDTH + edit_preview::ROOM.x + 16.0;

const CHOICES: [(&str, &[(Edit, &str)]); 3] = [
    (
        "Turn",
        &[
            (Edit::Transform(Transform::Clockwise), "Clockwise"),
            (Edit::Transform(Transform::Anticlockwise), "Anticlockwise"),
            (Edit::Transform(Transform::HalfTurn), "By half"),
        ],
    ),
    (
        "Flip",
        &[
            (Edit::Transform(Transform::LeftRight), "Left to right"),
            (Edit::Transform(Transform::TopBottom), "Top to bottom"),
        ],
    ),
    (
        "Make symmetric",
        &[
            (Edit::Symmetrise(Symmetry::LeftRight, Part::Left), "Mirror left and right"),
            (Edit::Symmetrise(Symmetry::TopBottom, Part::Top), "Mirror top and bottom"),
            (Edit::Symmetrise(Symmetry::Rotate, Part::Top), "Two halves, turned"),
            (Edit::Symmetrise(Symmetry::BothMirrors, Part::TopLeft), "Four quarters, mirrored"),
            (Edit::Symmetrise(Symmetry::QuarterTurns, Part::TopLeft), "Four quarters, turned"),
        ],
    ),
];

/// Offers each way, and shows the map that it gives.
pub struct TurnDialog {
    edit: Edit,
    preview: EditPreview,
}

impl TurnDialog {
    /// A dialog that starts at the first turn that `map` can take.
    pub fn new(map: &Map) -> Self {
        let quarter = Some(Edit::Transform(Transform::Clockwise)).filter(|edit| edit.refusal(map).is_none());
        Self {
            edit: quarter.unwrap_or(Edit::Transform(Transform::HalfTurn)),
            preview: EditPreview::default(),
        }
    }

    /// Says whether the dialog is over.
    pub fn show(&mut self, ui: &Ui, map: &Map, cx: &mut ViewContext<'_>) -> bool {
        let mut verdict = None;
        let escaped = widgets::dialog(ui, "Turn, flip or mirror the map", WIDTH, |ui| {
            parts::columns(ui, WIDTH, |ui| {
                parts::column(ui, FORM_WIDTH, |ui| self.choose(ui, map));
                parts::column(ui, edit_preview::ROOM.x, |ui| {
                    self.preview.show(ui, map, &self.edit, false, cx);
                    self.choose_part(ui);
                    ui.weak(self.summary(map.size()));
                });
            });
            verdict = parts::verdict(ui, "Apply", self.edit.refusal(map).is_none());
        });
        if verdict == Some(Verdict::Confirmed) {
            cx.send(SelectCommand::Nothing);
            cx.send(EditCommand::Apply(self.edit.clone()));
        }
        escaped || verdict.is_some()
    }

    fn choose(&mut self, ui: &mut Ui, map: &Map) {
        for (heading, choices) in CHOICES {
            widgets::section(ui, heading);
            for (edit, label) in choices {
                let is_chosen = match (&self.edit, edit) {
                    (Edit::Symmetrise(chosen, _), Edit::Symmetrise(symmetry, _)) => chosen == symmetry,
                    (chosen, _) => chosen == edit,
                };
                let refusal = edit.refusal(map);
                let button = ui.add_enabled(refusal.is_none(), RadioButton::new(is_chosen, *label));
                if button.on_disabled_hover_text(parts::sentence(&refusal.unwrap_or_default())).clicked() {
                    self.edit = edit.clone();
                }
            }
        }
    }

    fn choose_part(&mut self, ui: &mut Ui) {
        let Edit::Symmetrise(symmetry, kept) = &mut self.edit else { return };
        ui.horizontal_wrapped(|ui| {
            ui.label("Keep the");
            for &part in Part::choices(*symmetry) {
                ui.radio_value(kept, part, part.to_string()).accessible_name(format!("Keep the {part}"));
            }
        });
    }

    fn summary(&self, size: Size) -> String {
        if let Edit::Transform(transform) = self.edit {
            return format!(
                "{} tiles. Starts, labels and comments go with their tiles.",
                transform.size(size)
            );
        }
        let changed = self.preview.trial().and_then(|trial| trial.changed);
        let changes =
            changed.map(|count| format!("Changes {}. ", counted(count, "tile"))).unwrap_or_default();
        format!("{changes}Starts, labels and comments stay where they are.")
    }
}
