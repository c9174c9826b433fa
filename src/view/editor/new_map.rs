use std::sync::Arc;

use eframe::egui::Ui;

use super::parts::{self, Verdict};
use super::size_boxes::SizeBoxes;
use crate::editor::Document;
use crate::grid::{Size, Tiling};
use crate::model::{LoadedMap, TabCommand};
use crate::view::{ViewContext, widgets};
use crate::world::{Map, TerrainId, Tile};

/// Asks for the size, grid and terrain of a blank map.
pub struct NewMapDialog {
    boxes: SizeBoxes,
    tiling: Tiling,
    terrain: Option<TerrainId>,
}

impl Default for NewMapDialog {
    fn default() -> Self {
        Self { boxes: SizeBoxes::new(Size::new(24, 36)), tiling: Tiling::default(), terrain: None }
    }
}

impl NewMapDialog {
    /// Says whether the dialog is over.
    pub fn show(&mut self, ui: &Ui, cx: &mut ViewContext<'_>) -> bool {
        let (rules, mut verdict) = (cx.model.rules(), None);
        let escaped = widgets::dialog(ui, "New map", 300.0, |ui| {
            self.boxes.show(ui);
            parts::choose_grid(ui, &mut self.tiling.shape, &mut self.tiling.wrap);
            let fit =
                self.tiling.check(self.boxes.size).inspect_err(|odd| parts::refusal(ui, &odd.to_string()));
            let terrain = parts::choose_terrain(ui, cx, rules, &mut self.terrain);
            ui.weak(format!("Rules: {}", rules.name()));
            verdict = parts::verdict(ui, "Create", fit.is_ok() && Map::check_size(self.boxes.size).is_ok());
            if verdict == Some(Verdict::Confirmed) {
                // Not modified: a blank map holds no work to ask about.
                let map = Map::filled(Arc::clone(rules), self.boxes.size, Tile::new(terrain));
                let document = Document::new(map.with_tiling(self.tiling), None);
                cx.send(TabCommand::New(Box::new(LoadedMap::new("Untitled", document))));
            }
        });
        escaped || verdict.is_some()
    }
}
