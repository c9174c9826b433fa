//! The dialog that shifts the whole map, or centres it.

use eframe::egui::{Button, DragValue, Grid, Ui, vec2};

use super::edit_preview::{self, EditPreview};
use super::parts::{self, Verdict};
use crate::base::text::counted;
use crate::editor::{Edit, Shift};
use crate::model::OpenMap;
use crate::model::editing::{EditCommand, SelectCommand};
use crate::view::{ViewContext, widgets};
use crate::world::Map;

const FORM_WIDTH: f32 = 220.0;
const WIDTH: f32 = FORM_WIDTH + edit_preview::ROOM.x + 16.0;

/// Asks how far, and shows the map that it gives.
#[derive(Default)]
pub struct ShiftDialog {
    shift: Shift,
    preview: EditPreview,
}

impl ShiftDialog {
    /// Says whether the dialog is over.
    pub fn show(&mut self, ui: &Ui, open: &OpenMap, cx: &mut ViewContext<'_>) -> bool {
        let mut verdict = None;
        let escaped = widgets::dialog(ui, "Shift or centre the map", WIDTH, |ui| {
            parts::columns(ui, WIDTH, |ui| {
                parts::column(ui, FORM_WIDTH, |ui| self.choose(ui, open));
                parts::column(ui, edit_preview::ROOM.x, |ui| {
                    self.preview.show(ui, open.map(), &Edit::Shift(self.shift), false, cx);
                    ui.weak(self.summary(open.map()));
                });
            });
            verdict = parts::verdict(ui, "Shift", self.shift != Shift::default());
        });
        if verdict == Some(Verdict::Confirmed) {
            cx.send(SelectCommand::Nothing);
            cx.send(EditCommand::Reframe(Edit::Shift(self.shift)));
        }
        escaped || verdict.is_some()
    }

    fn choose(&mut self, ui: &mut Ui, open: &OpenMap) {
        let (map, Shift { rows, columns }) = (open.map(), &mut self.shift);
        Grid::new("shift").show(ui, |ui| {
            for (name, lines, count) in
                [("Columns right", columns, map.columns()), ("Rows down", rows, map.rows())]
            {
                let (label, most) = (ui.label(name), count as i32 - 1);
                let number = DragValue::new(lines).range(-most..=most).speed(0.2).min_size(vec2(64.0, 0.0));
                ui.add(number).labelled_by(label.id);
                ui.end_row();
            }
        });
        ui.weak("A minus goes left or up.");
        ui.add_space(8.0);
        if ui.button("Centre the land").clicked() {
            self.shift = Shift::centring_land(map);
        }
        let selection = open.toolbox.selection();
        let button = ui.add_enabled(selection.is_some(), Button::new("Centre the selection"));
        if let Some(selection) = selection.filter(|_| button.clicked()) {
            self.shift = Shift::centring(selection.block(map.topology()), map.topology());
        }
    }

    fn summary(&self, map: &Map) -> String {
        let kept = Edit::Shift(self.shift).framing(map).map_or(0, |framing| framing.kept());
        match map.size().cells() - kept {
            0 => "No tile is lost. Starts, labels and comments go with their tiles.".to_owned(),
            lost => {
                format!("Cuts {} off at an edge that does not wrap, and adds as many.", counted(lost, "tile"))
            }
        }
    }
}
