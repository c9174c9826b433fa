//! A world of tiles, in the map's art and under fog.

use eframe::egui::{Align2, Color32, FontId, Mesh, Pos2, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::Board;
use crate::art::Overlay;
use crate::games::rpg::rules::{ExploredMap, Sight, Sign};
use crate::grid::{Area, Grid, Position, Size};
use crate::view::theme;
use crate::world::Map;

/// The size of a cell before zooming.
pub const CELL: Vec2 = Vec2::splat(60.0);

/// The hero's offset from the middle of a cell, and size, both in cells.
pub const HERO: (Vec2, f32) = (vec2(0.0, -0.05), 0.85);

/// The ring round a hostile. It lies on the map's art, which is the same in every theme.
const DANGER: Color32 = Color32::from_rgb(200, 40, 30);

/// In cells smaller than this, the names of landmarks are left to the tooltip.
const SMALLEST_LABELLED: f32 = 36.0;

/// Draws the tiles, the fog, and then the signs and the hero's trail.
pub fn paint(ui: &Ui, board: &Board<'_>, explored: &ExploredMap, tiles: &Map, sight: &Grid<Sight>) {
    let screen = board.painter.clip_rect();
    let area = Area::spanning(board.nearest_place(screen.min), board.nearest_place(screen.max));
    let area = area.intersection(tiles.size().area());
    let Some(last) = area.positions().last() else { return };
    let rect = board.cell(area.corner).union(board.cell(last));
    board.sprites.paint_map(&board.painter, tiles, area, rect, &Overlay::default());
    board.painter.add(fog(board, area, sight, theme::backdrop(ui)));
    // The art is snapped to whole pixels and the fog is not, so a sliver of it could show round the edge.
    board.painter.rect_stroke(rect, 0, Stroke::new(2.0, theme::backdrop(ui)), StrokeKind::Middle);

    for (place, mark) in board.visible(explored) {
        let middle = board.cell(place).center();
        match mark.signs.first().copied() {
            Some(sign) if place == explored.here => {
                board.sign(mark, sign, middle + board.pitch * vec2(0.33, 0.25), 0.55);
            }
            Some(sign) => {
                let (is_danger, radius) =
                    (matches!(sign, Sign::Hostile | Sign::FinalFoe), board.pitch.y * 0.42);
                let ring = if is_danger { Stroke::new(2.0, DANGER) } else { Stroke::NONE };
                board.painter.circle(middle, radius, Color32::from_white_alpha(120), ring);
                board.sign(mark, sign, middle, 0.72);
            }
            None if mark.title.is_some() => {
                let edge = Stroke::new(1.0, Color32::from_black_alpha(140));
                board.painter.circle(middle, board.pitch.y * 0.06, Color32::WHITE, edge);
            }
            None => {}
        }
    }
    for (place, mark) in board.visible(explored).filter(|_| board.pitch.y >= SMALLEST_LABELLED) {
        if let Some(label) = &mark.label {
            paint_label(ui, board, board.cell(place).center_bottom(), label);
        }
    }
}

fn paint_label(ui: &Ui, board: &Board<'_>, middle: Pos2, label: &str) {
    let colour = ui.visuals().text_color();
    let galley = board.painter.layout_no_wrap(label.to_owned(), FontId::proportional(12.0), colour);
    let rect = Align2::CENTER_CENTER.anchor_size(middle, galley.size());
    board.painter.rect_filled(rect.expand2(vec2(4.0, 1.0)), 4, ui.visuals().window_fill);
    board.painter.galley(rect.min, galley, colour);
}

/// Each corner is as foggy as the least known tile that touches it, so a hidden tile is wholly covered.
fn fog(board: &Board<'_>, area: Area, sight: &Grid<Sight>, colour: Color32) -> Mesh {
    let corners = Size::new(area.size.rows + 1, area.size.columns + 1);
    let mut mesh = Mesh::default();
    for corner in Area::new(area.corner, corners).positions() {
        let above_left = Position::new(corner.row.saturating_sub(1), corner.column.saturating_sub(1));
        let least = Area::spanning(above_left, corner).positions().filter_map(|place| sight.get(place)).min();
        let thickness = match least {
            Some(Sight::Near) => 0.0,
            Some(Sight::Far) => 0.35,
            Some(Sight::Hidden) | None => 1.0,
        };
        mesh.colored_vertex(board.cell(corner).min, colour.gamma_multiply(thickness));
    }
    for cell in area.size.positions() {
        let (top, bottom) = (corners.index(cell) as u32, (corners.index(cell) + corners.columns) as u32);
        mesh.add_triangle(top, top + 1, bottom);
        mesh.add_triangle(top + 1, bottom + 1, bottom);
    }
    mesh
}
