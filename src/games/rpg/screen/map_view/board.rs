//! Where the cells of the map are on the screen.

use eframe::egui::{Color32, Painter, Pos2, Rect, Vec2, vec2};

use crate::base::Config;
use crate::games::rpg::rules::{ExploredMap, Mark, Sign};
use crate::games::rpg::screen::pictures;
use crate::grid::Position;
use crate::view::sprites::Sprites;

/// Where the cells are for one frame, and what to draw in them with.
pub struct Board<'a> {
    pub painter: Painter,
    pub sprites: &'a Sprites,
    pub config: &'a Config,
    /// The middle of the first cell.
    pub origin: Pos2,
    pub pitch: Vec2,
}

impl Board<'_> {
    pub fn cell(&self, place: Position) -> Rect {
        Rect::from_center_size(
            self.origin + vec2(place.column as f32, place.row as f32) * self.pitch,
            self.pitch,
        )
    }

    /// The cell at `point`, or the nearest if that is above or left of them all.
    pub fn nearest_place(&self, point: Pos2) -> Position {
        let cells = ((point - self.origin) / self.pitch).round();
        Position::new(cells.y as usize, cells.x as usize)
    }

    pub fn place_at(&self, point: Pos2) -> Option<Position> {
        Some(self.nearest_place(point)).filter(|&place| self.cell(place).contains(point))
    }

    /// The marks of `chart` that are on the screen.
    pub fn visible<'c>(&self, explored: &'c ExploredMap) -> impl Iterator<Item = (Position, &'c Mark)> {
        let marks = explored.marks.iter().map(|(&place, mark)| (place, mark));
        marks.filter(|&(place, _)| self.painter.clip_rect().intersects(self.cell(place)))
    }

    /// Draws one of the signs of `mark`.
    pub fn sign(&self, mark: &Mark, sign: Sign, middle: Pos2, side: f32) {
        self.picture(&pictures::on_map(sign, mark.foe.as_ref(), self.config), middle, side);
    }

    /// Draws a picture whose `side` is a share of a cell's height.
    pub fn picture(&self, name: &str, middle: Pos2, side: f32) {
        let rect = Rect::from_center_size(middle, Vec2::splat(side * self.pitch.y));
        self.sprites.paint_picture(&self.painter, name, rect, Color32::WHITE, 0.0);
    }
}
