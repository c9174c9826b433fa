//! The offer to clear what cannot be under the water that was just painted.

use eframe::egui::{Align2, Area, Id, Label, Ui, vec2};

use crate::base::Latest;
use crate::editor::{Edit, Flooding};
use crate::model::editing::{EditCommand, ToolCommand, Toolbox};
use crate::view::canvas::Surface;
use crate::view::{ViewContext, widgets};
use crate::world::Snapshot;

/// A card over the map. It waits without being in the way, so that a whole coast can be drawn first.
#[derive(Default)]
pub struct FloodOffer {
    search: Latest<[Snapshot; 2], Option<Flooding>>,
    found: Option<Flooding>,
}

impl FloodOffer {
    /// Shows the card while there is something to clear.
    pub fn show(&mut self, ui: &Ui, surface: &Surface<'_>, toolbox: &Toolbox, cx: &mut ViewContext<'_>) {
        let rules = surface.map.rules();
        let Some(before) = toolbox.before_flooding().filter(|before| before.rules() == rules) else {
            *self = Self::default();
            return;
        };
        if !toolbox.is_dragging() {
            let (maps, config) = ([before.clone(), surface.map.snapshot()], cx.model.config.clone());
            let search =
                move |[before, after]: &[Snapshot; 2], _: &_| Flooding::between(before, after, &config);
            if let Some(found) = self.search.update(cx.workers, &maps, search) {
                self.found = found;
            }
        }
        let Some(flooding) = &self.found else { return };
        let canvas = surface.response.rect;
        let area = Area::new(Id::unique("flood offer")).pivot(Align2::CENTER_TOP).constrain_to(canvas);
        area.fixed_pos(canvas.center_top() + vec2(0.0, 10.0)).show(ui.ctx(), |ui| {
            widgets::card(ui).show(ui, |ui| {
                ui.set_max_width(300.0);
                ui.add(Label::new(flooding.describe(rules)).wrap());
                ui.horizontal(|ui| {
                    if ui.add(widgets::primary_button(ui, "Clear them")).clicked() && !self.search.is_busy() {
                        cx.send(EditCommand::Apply(Edit::Clear(flooding.clone())));
                    }
                    if ui.button("Keep them").clicked() {
                        cx.send(ToolCommand::KeepFlooded);
                    }
                });
            });
        });
    }
}
