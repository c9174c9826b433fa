//! Draws the starts, labels and territories of [`crate::art::annotations`] with egui.

use eframe::egui::{Align2, Color32, FontId, Mesh, Painter, Rect, Response, Sense, Ui, Vec2};

use super::canvas::Projection;
use crate::analysis::starts::Territory;
use crate::art::annotations::{self, Figure, Sheet};
use crate::grid::Area;

/// A painter, and where a map's tiles are on it.
pub struct CanvasSheet<'a> {
    pub painter: &'a Painter,
    pub map_rect: &'a dyn Fn(Area) -> Rect,
}

impl Sheet for CanvasSheet<'_> {
    fn bounds(&self) -> Rect {
        self.painter.clip_rect()
    }

    fn area_rect(&self, area: Area) -> Rect {
        (self.map_rect)(area)
    }

    fn measure(&self, text: &str, size: f32) -> Vec2 {
        self.painter.layout_no_wrap(text.to_owned(), FontId::proportional(size), Color32::WHITE).size()
    }
}

/// The colour of the player at `index` among the starts.
pub fn player_colour(index: usize) -> Color32 {
    let [red, green, blue] = annotations::player_colour(index);
    Color32::from_rgb(red, green, blue)
}

/// The colour to write in on that of the player at `index`.
pub fn player_ink(index: usize) -> Color32 {
    let [red, green, blue] = annotations::ink_on(annotations::player_colour(index));
    Color32::from_rgb(red, green, blue)
}

/// A colour of the art, whose alpha is premultiplied.
pub fn premultiplied([red, green, blue, alpha]: [u8; 4]) -> Color32 {
    Color32::from_rgba_premultiplied(red, green, blue, alpha)
}

/// Draws `figures` in turn.
pub fn paint_figures(painter: &Painter, figures: &[Figure]) {
    for figure in figures {
        match *figure {
            Figure::Plate { rect, radius, colour } => {
                painter.rect_filled(rect, radius, premultiplied(colour));
            }
            Figure::Text { rect, size, ref text, colour: [red, green, blue] } => {
                let (font, ink) = (FontId::proportional(size), Color32::from_rgb(red, green, blue));
                painter.text(rect.center(), Align2::CENTER_CENTER, text, font, ink);
            }
        }
    }
}

/// Draws the washes and borders of `territory`.
pub fn paint_territory(painter: &Painter, projection: &Projection, territory: &Territory) {
    let (sheet, mut mesh) =
        (CanvasSheet { painter, map_rect: &|area| projection.area_rect(area) }, Mesh::default());
    annotations::draw_territory(territory, projection.visible(), &sheet, |rect, colour| {
        mesh.add_colored_rect(rect, premultiplied(colour));
    });
    painter.add(mesh);
}

/// Adds the numbered disc of the player at `index`, which can be clicked.
pub fn player_badge(ui: &mut Ui, index: usize) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(22.0), Sense::click());
    let sheet = CanvasSheet { painter: ui.painter(), map_rect: &|_| rect };
    paint_figures(ui.painter(), &annotations::start_badge(index, rect, &sheet));
    response
}
