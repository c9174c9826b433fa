//! A written world, as cards joined by their exits.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Align2, FontId, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::Board;
use crate::games::rpg::rules::{ExploredMap, Mark};
use crate::grid::Position;
use crate::view::theme;

/// The size of a cell before zooming.
pub const CELL: Vec2 = vec2(124.0, 90.0);

/// The hero's offset from the middle of a cell, and size, both in cells.
pub const HERO: (Vec2, f32) = (vec2(-0.27, -0.26), 0.54);

/// Titles smaller than this, in points, are left to the tooltip.
const SMALLEST_TITLE: f32 = 8.0;

/// The part of its cell that a room fills.
pub fn card(board: &Board<'_>, place: Position) -> Rect {
    board.cell(place).scale_from_center2(vec2(0.84, 0.76))
}

/// Draws the exits, and the rooms over them.
pub fn paint(ui: &Ui, board: &Board<'_>, explored: &ExploredMap) {
    let road = Stroke::new(board.pitch.y * 0.04, ui.visuals().weak_text_color());
    for &(from, to) in &explored.ways {
        board.painter.line_segment([from, to].map(|place| board.cell(place).center()), road);
    }
    for (place, mark) in board.visible(explored) {
        let rect = card(board, place);
        let fill = if mark.title.is_some() { ui.visuals().window_fill } else { theme::backdrop(ui) };
        let edge = if place == explored.here {
            Stroke::new(2.0, theme::accent(ui))
        } else {
            ui.visuals().window_stroke
        };
        board.painter.rect(rect, board.pitch.y * 0.1, fill, edge, StrokeKind::Inside);
        paint_contents(ui, board, rect, mark, place == explored.here);
    }
}

fn paint_contents(ui: &Ui, board: &Board<'_>, rect: Rect, mark: &Mark, hero_is_here: bool) {
    let unit = board.pitch.y;
    let Some(title) = &mark.title else {
        match mark.signs.first() {
            Some(&sign) => board.sign(mark, sign, rect.center(), 0.45),
            None => {
                let font = FontId::proportional((unit * 0.24).round());
                board.painter.text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    "?",
                    font,
                    ui.visuals().weak_text_color(),
                );
            }
        }
        return;
    };
    let signs = &mark.signs[..mark.signs.len().min(if hero_is_here { 2 } else { 3 })];
    let first = f32::from(u8::from(hero_is_here)) - (signs.len() as f32 - 1.0);
    for (index, &sign) in signs.iter().enumerate() {
        let along = (first / 2.0 + index as f32) * 0.34;
        board.sign(mark, sign, rect.center() + vec2(along, -0.17) * unit, 0.32);
    }
    let size = (unit * 0.13).round();
    if size >= SMALLEST_TITLE {
        let colour = ui.visuals().text_color();
        let mut job =
            LayoutJob::simple(title.clone(), FontId::proportional(size), colour, rect.width() - 8.0);
        job.halign = Align::Center;
        job.wrap.max_rows = 2;
        let galley = board.painter.layout_job(job);
        let drop = if signs.is_empty() && !hero_is_here { 0.0 } else { unit * 0.18 };
        board.painter.galley(rect.center() + vec2(0.0, drop - galley.size().y / 2.0), galley, colour);
    }
}
