//! The dialog that turns or flips the whole map, or makes it symmetric.

use eframe::egui::{RadioButton, Ui};

use super::edit_preview::{self, EditPreview};
use super::parts::{self, Verdict};
use crate::base::text::counted;
use crate::editor::Edit;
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
            (Edit::Symmetrise(Symmetry::LeftRight), "Mirror the left half"),
            (Edit::Symmetrise(Symmetry::TopBottom), "Mirror the top half"),
            (Edit::Symmetrise(Symmetry::Rotate), "Turn the top half"),
            (Edit::Symmetrise(Symmetry::BothMirrors), "Mirror the top left quarter"),
            (Edit::Symmetrise(Symmetry::QuarterTurns), "Turn the top left quarter"),
        ],
    ),
];

/// Offers each way, and shows the map that it gives.
pub struct TurnDialog {
    edit: Edit,
    preview: EditPreview,
}

impl Default for TurnDialog {
    fn default() -> Self {
        Self { edit: Edit::Transform(Transform::Clockwise), preview: EditPreview::default() }
    }
}

impl TurnDialog {
    /// Says whether the dialog is over.
    pub fn show(&mut self, ui: &Ui, map: &Map, cx: &mut ViewContext<'_>) -> bool {
        let mut verdict = None;
        let escaped = widgets::dialog(ui, "Turn, flip or mirror the map", WIDTH, |ui| {
            parts::columns(ui, WIDTH, |ui| {
                parts::column(ui, FORM_WIDTH, |ui| self.choose(ui, map.size()));
                parts::column(ui, edit_preview::ROOM.x, |ui| {
                    self.preview.show(ui, map, &self.edit, false, cx);
                    ui.weak(self.summary(map.size()));
                });
            });
            verdict = parts::verdict(ui, "Apply", fits(&self.edit, map.size()));
        });
        if verdict == Some(Verdict::Confirmed) {
            cx.send(SelectCommand::Nothing);
            cx.send(EditCommand::Apply(self.edit.clone()));
        }
        escaped || verdict.is_some()
    }

    fn choose(&mut self, ui: &mut Ui, size: Size) {
        for (heading, choices) in CHOICES {
            widgets::section(ui, heading);
            for (edit, label) in choices {
                let button = ui.add_enabled(fits(edit, size), RadioButton::new(self.edit == *edit, *label));
                if button.on_disabled_hover_text(parts::NEEDS_A_SQUARE).clicked() {
                    self.edit = edit.clone();
                }
            }
        }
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

fn fits(edit: &Edit, size: Size) -> bool {
    !matches!(edit, Edit::Symmetrise(symmetry) if !symmetry.fits(size))
}
