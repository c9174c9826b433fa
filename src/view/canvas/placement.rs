//! Finds the corner of the canvas where a card or window is least in the way.

use eframe::egui::{Align2, Rect, Vec2};

use super::Canvas;

/// Between a card and the edge of the canvas.
pub const GAP: f32 = 8.0;

/// Overlaps are compared in steps of this many square points, so that rounding never decides.
const AREA_STEP: f32 = 400.0;

impl Canvas {
    /// Where the selected tile is on the screen, with its outline.
    pub fn selected_rect(&self) -> Option<Rect> {
        Some(super::thickened(self.camera.projection(1.0).tile_rect(self.selected?)).expand(3.0))
    }

    /// A place for something of `size`, in the first of `corners` that is as good as any.
    ///
    /// It keeps off the selected tile, then off the minimap and `other`, and then off a map that is wholly in view.
    pub fn place_for(&self, size: Vec2, corners: [Align2; 4], other: Option<Rect>) -> Rect {
        let (canvas, map) = (self.camera.canvas(), self.camera.projection(1.0).map_rect());
        let whole_map = canvas.contains_rect(map).then_some(map);
        let cost = |place: &Rect| {
            let overlap = |rect: Option<Rect>| {
                let common = rect.map_or(Vec2::ZERO, |rect| rect.intersect(*place).size().max(Vec2::ZERO));
                (common.x * common.y / AREA_STEP).ceil() as u32
            };
            (overlap(self.selected_rect()), overlap(self.minimap.rect) + overlap(other), overlap(whole_map))
        };
        let places = corners.map(|corner| corner.align_size_within_rect(size, canvas.shrink(GAP)));
        places.into_iter().min_by_key(cost).unwrap_or(canvas)
    }
}
