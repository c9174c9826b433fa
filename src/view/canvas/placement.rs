//! Finds the corner of the canvas where a card or window is least in the way.

use eframe::egui::{Align2, Rect, Vec2};

use super::Canvas;

/// Between a card and the edge of the canvas.
pub const GAP: f32 = 8.0;

/// Inside the frame of a card on a cramped canvas.
pub const CRAMPED_MARGIN: f32 = 3.0;

/// Each corner counts as this much larger than the one before, so that rounding never decides between equals.
const HANDICAP: f32 = 1.0;

/// On a canvas smaller than this, cards keep to a few lines.
const ROOMY: Vec2 = Vec2::new(330.0, 220.0);

impl Canvas {
    /// The most room that a card may take with its frame, if the canvas is too small for whole ones.
    pub fn cramped_room(&self) -> Option<Vec2> {
        let size = self.camera.canvas().size();
        let room = Vec2::new(size.x.min(ROOMY.x) / 2.0 - 1.5 * GAP, size.y - 2.0 * GAP);
        (size.x < ROOMY.x || size.y < ROOMY.y).then_some(room.max(Vec2::ZERO))
    }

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
        let cost = |&(rank, place): &(usize, Rect)| {
            let place = place.expand(rank as f32 * HANDICAP);
            let overlap = |rect: Option<Rect>| {
                let common = rect.map_or(Vec2::ZERO, |rect| rect.intersect(place).size().max(Vec2::ZERO));
                (common.x * common.y).ceil() as u32
            };
            (overlap(self.selected_rect()), overlap(self.minimap.rect) + overlap(other), overlap(whole_map))
        };
        let places = corners.map(|corner| corner.align_size_within_rect(size, canvas.shrink(GAP)));
        places.into_iter().enumerate().min_by_key(cost).map_or(canvas, |(_, place)| place)
    }
}
