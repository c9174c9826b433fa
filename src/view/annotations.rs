//! Draws the starts, labels and territories of [`crate::art::annotations`] with egui.

use std::f32::consts::TAU;
use std::sync::Arc;

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Color32, FontId, Painter, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, Vec2};

use crate::analysis::starts::Territory;
use crate::art::Projection;
use crate::art::annotations::{self, Figure, LetterStyle, Sheet};

const HALO_COPIES: usize = 8;

impl Sheet for Painter {
    fn bounds(&self) -> Rect {
        self.clip_rect()
    }

    fn measure(&self, text: &str, size: f32) -> Vec2 {
        self.layout_no_wrap(text.to_owned(), FontId::proportional(size), Color32::WHITE).size()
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
            Figure::Loop { ref points, width, colour } => {
                painter.add(Shape::closed_line(points.clone(), Stroke::new(width, premultiplied(colour))));
            }
            Figure::Text { rect, size, ref text, style } => {
                paint_text(painter, rect.center(), text, size, style);
            }
        }
    }
}

fn paint_text(painter: &Painter, centre: Pos2, text: &str, size: f32, style: LetterStyle) {
    let format = TextFormat {
        extra_letter_spacing: style.spacing * size,
        italics: style.is_italic,
        ..TextFormat::simple(FontId::proportional(size), Color32::PLACEHOLDER)
    };
    let galley =
        painter.layout_job(LayoutJob::single_section(annotations::words_from_the_left(text), format));
    let corner = (centre - galley.size() / 2.0).round();
    let write = |offset: Vec2, [red, green, blue]: [u8; 3]| {
        painter.galley(corner + offset, Arc::clone(&galley), Color32::from_rgb(red, green, blue));
    };
    // egui cannot stroke letters, so a halo is copies all round, and bold is a second coat.
    if let Some(halo) = style.halo {
        for step in 0..HALO_COPIES {
            write(
                Vec2::angled(TAU * step as f32 / HALO_COPIES as f32) * LetterStyle::HALO * size * 0.9,
                halo,
            );
        }
    }
    (0..=u8::from(style.is_bold)).for_each(|_| write(Vec2::ZERO, style.ink));
}

/// Draws the borders of `territory`.
pub fn paint_territory(painter: &Painter, projection: &Projection, territory: &Territory) {
    paint_figures(painter, &annotations::borders(territory, projection, 1.0));
}

/// Adds the numbered disc of the player at `index`, which can be clicked.
pub fn player_badge(ui: &mut Ui, index: usize) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(22.0), Sense::click());
    paint_figures(ui.painter(), &annotations::start_badge(index, rect, ui.painter()));
    response
}
