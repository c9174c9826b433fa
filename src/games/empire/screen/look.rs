//! A piece's picture and size.

use eframe::egui::{Pos2, Rect, Vec2};

use crate::grid::Position;
use crate::view::canvas::Projection;

/// Pieces are no smaller than this, however far out the map is.
pub const LEAST_SIDE: f32 = 12.0;

/// The name in the art of the picture for a unit, building or mark.
pub fn picture(name: &str) -> String {
    format!("empire/{name}")
}

/// The square that a piece at `centre` has to itself.
pub fn room(projection: &Projection, centre: Pos2) -> Rect {
    let side = projection.tile_rect(Position::default()).width();
    Rect::from_center_size(centre, Vec2::splat(side.max(LEAST_SIDE)))
}
