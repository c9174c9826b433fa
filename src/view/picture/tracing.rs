//! A picture that shows through the map, and the controls that line it up.

use eframe::egui::{Align2, DragValue, Grid, Id, Rect, Slider, Ui, Vec2, Window, vec2};

use super::texture::PictureTexture;
use crate::base::text;
use crate::model::picture::PictureCommand;
use crate::model::{OpenMap, PicturePlacing};
use crate::view::ViewContext;
use crate::view::canvas::Surface;

/// How one map's traced picture is shown.
#[derive(Default)]
pub struct TracingView {
    pub is_hidden: bool,
    texture: Option<PictureTexture>,
}

impl TracingView {
    /// Draws the picture of `open` and its controls, if it has one.
    pub fn show(&mut self, ui: &Ui, surface: &Surface<'_>, open: &OpenMap, cx: &mut ViewContext<'_>) {
        let Some(picture) = &open.tracing else { return self.texture = None };
        if self.texture.as_ref().is_none_or(|texture| !texture.is_of(picture)) {
            *self = Self { texture: Some(PictureTexture::new(ui.ctx(), picture)), ..Self::default() };
        }
        if let Some(texture) = self.texture.as_ref().filter(|_| !self.is_hidden) {
            let PicturePlacing { strength, is_stretched, scale, shift } = picture.placing;
            let map = surface.projection.area_rect(surface.map.size().area());
            let size = if is_stretched { map.size() } else { texture.fitted(map.size()) };
            let rect = Rect::from_center_size(
                map.center() + Vec2::from(shift) * surface.projection.tile_side(),
                size * scale / 100.0,
            );
            // Tiles are opaque, so the picture is laid over them. The blend is that of a map that lets it through.
            texture.paint(&surface.painter, rect, strength / 100.0);
        }
        let (mut is_kept, mut placing) = (true, picture.placing);
        Window::new(format!("Tracing {}", text::shortened(&picture.title, 16)))
            .id(Id::unique("tracing"))
            .open(&mut is_kept)
            .resizable(false)
            .pivot(Align2::LEFT_BOTTOM)
            .default_pos(surface.response.rect.left_bottom() + vec2(10.0, -10.0))
            .show(ui.ctx(), |ui| self.show_controls(ui, &mut placing));
        if placing != picture.placing {
            cx.send(PictureCommand::Place(open.id, placing));
        }
        if !is_kept {
            cx.send(PictureCommand::Trace(open.id, None));
        }
    }

    fn show_controls(&mut self, ui: &mut Ui, placing: &mut PicturePlacing) {
        let PicturePlacing { strength, is_stretched, scale, shift } = placing;
        Grid::new("placing").num_columns(2).show(ui, |ui| {
            let label = ui.label("Strength");
            ui.add(Slider::new(strength, 0.0..=100.0).integer().suffix("%")).labelled_by(label.id);
            ui.end_row();
            let label = ui.label("Size");
            ui.add(Slider::new(scale, 10.0..=1000.0).logarithmic(true).integer().suffix("%"))
                .labelled_by(label.id);
            ui.end_row();
            ui.label("Shift");
            ui.horizontal(|ui| {
                for (tiles, way) in shift.iter_mut().zip(["right", "down"]) {
                    let number = DragValue::new(tiles)
                        .speed(0.1)
                        .max_decimals(1)
                        .range(-1e5..=1e5)
                        .suffix(format!(" {way}"));
                    ui.add(number).accessible_name(format!("Tiles {way}"));
                }
            });
            ui.end_row();
        });
        ui.horizontal(|ui| {
            ui.checkbox(is_stretched, "Stretch to the map");
            ui.checkbox(&mut self.is_hidden, "Hide (U)");
        });
    }
}
