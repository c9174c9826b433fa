use eframe::egui::emath::GuiRounding as _;
use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, Ui, Vec2, vec2};

use super::Pictures;
use crate::games::towers::rules::Point;
use crate::grid::{Position, Size};

/// The dark and light colours of marks on the board, whose art is the same in every theme.
pub const INK: Color32 = Color32::from_rgb(0x2e, 0x34, 0x42);
pub const PAPER: Color32 = Color32::from_rgb(0xff, 0xfa, 0xf0);
pub const RED: Color32 = Color32::from_rgb(0xe5, 0x39, 0x35);
pub const GOLD: Color32 = Color32::from_rgb(0xff, 0xd5, 0x4a);

/// The board's place on the screen, and a painter that measures in cells.
pub struct BoardPainter<'a> {
    pub painter: Painter,
    pub pictures: &'a Pictures<'a>,
    pub rect: Rect,
    /// The side of a cell, in points.
    pub cell: f32,
}

impl<'a> BoardPainter<'a> {
    /// The largest board of `size` in the middle of `room`.
    pub fn new(ui: &Ui, room: Rect, size: Size, pictures: &'a Pictures<'a>) -> Self {
        let cells = vec2(size.columns as f32, size.rows as f32);
        let cell = (room.size() / cells).min_elem().floor().max(1.0);
        let rect = Rect::from_center_size(room.center(), cells * cell).round_to_pixels(ui.pixels_per_point());
        Self { painter: ui.painter_at(rect), pictures, rect, cell }
    }

    /// Where `point` is on the screen.
    pub fn at(&self, point: Point) -> Pos2 {
        self.rect.min + vec2(point.x, point.y) * self.cell
    }

    /// The middle of `cell` on the screen.
    pub fn middle(&self, cell: Position) -> Pos2 {
        self.at(Point::middle_of(cell))
    }

    /// The square round `centre` that is `side` cells wide.
    pub fn square(&self, centre: Pos2, side: f32) -> Rect {
        Rect::from_center_size(centre, Vec2::splat(side * self.cell))
    }

    /// The square of `cell`.
    pub fn tile(&self, cell: Position) -> Rect {
        self.square(self.middle(cell), 1.0)
    }

    /// The cell at a place on the screen, which may lie just past the last row or column.
    pub fn cell_at(&self, place: Pos2) -> Position {
        let cells = (place - self.rect.min) / self.cell;
        Position::new(cells.y as usize, cells.x as usize)
    }

    /// A line that is `width` cells wide, but never too thin to see.
    pub fn stroke(&self, width: f32, colour: Color32) -> Stroke {
        Stroke::new((width * self.cell).max(1.0), colour)
    }

    /// Draws one of the game's pictures.
    pub fn picture(&self, name: &str, rect: Rect, angle: f32) {
        self.pictures.sprites.paint_picture(
            &self.painter,
            &format!("towers/{name}"),
            rect,
            Color32::WHITE,
            angle,
        );
    }

    /// Writes on a dark plate, which shows on any ground.
    pub fn caption(&self, centre: Pos2, text: String, size: f32, colour: Color32, opacity: f32) {
        let mut painter = self.painter.clone();
        painter.set_opacity(opacity);
        let words = painter.layout_no_wrap(text, FontId::proportional(size), colour);
        let place = Align2::CENTER_CENTER.anchor_size(centre, words.size());
        painter.rect_filled(place.expand2(vec2(0.45, 0.12) * size), size, INK.gamma_multiply(0.9));
        painter.galley(place.min, words, colour);
    }
}
