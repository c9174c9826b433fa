//! Words on the board. Each takes a place that is still free, so none hides another.

use eframe::egui::{Color32, FontId, Painter, Pos2, Rect, Vec2, vec2};

/// Round every piece and tag, so that it shows on any ground.
pub const OUTLINE: Color32 = Color32::from_rgb(20, 22, 30);

/// A tag may move this many of its heights away from its tile.
const FARTHEST: usize = 3;

/// It moves less than this many to leave a piece clear.
const GIVING_WAY: usize = 2;

/// Where a tag would best be, at its tile.
#[derive(Clone, Copy)]
pub enum Side {
    Above,
    Below,
    /// There or nowhere.
    Middle,
}

/// The tags of one frame. The first to come has the first choice.
#[derive(Default)]
pub struct Tags {
    plates: Vec<Rect>,
    /// These are covered only if there is no other room.
    pub pieces: Vec<Rect>,
}

impl Tags {
    /// Writes `text` at `tile`, in the second of `colours` on a plate of the first.
    pub fn paint(&mut self, painter: &Painter, tile: Rect, side: Side, text: String, colours: [Color32; 2]) {
        let [ground, ink] = colours;
        let galley = painter.layout_no_wrap(text, FontId::proportional(12.5), ink);
        let (size, frame, middle) = (galley.size() + vec2(10.0, 3.0), painter.clip_rect(), tile.center());
        // The edge of the board must not cut the tag of a tile that shows.
        let inside = middle.x.max(frame.left() + size.x / 2.0).min(frame.right() - size.x / 2.0);
        let tile = if frame.contains(middle) { tile.translate(vec2(inside - middle.x, 0.0)) } else { tile };
        let Some(plate) = self.place(tile, side, size) else { return };
        painter.rect_filled(plate, 5, OUTLINE);
        painter.rect_filled(plate.shrink(1.0), 4, ground);
        painter.galley(plate.center() - galley.size() / 2.0, galley, ink);
    }

    fn place(&mut self, tile: Rect, side: Side, size: Vec2) -> Option<Rect> {
        let at = |way: f32, row: usize| {
            let down = way * (0.4 * tile.height() + (row as f32 + 0.5) * (size.y + 1.0));
            Rect::from_center_size(Pos2::new(tile.center().x, tile.center().y + down), size)
        };
        let (ways, rows): (&[f32], _) = match side {
            Side::Above => (&[-1.0, 1.0], FARTHEST),
            Side::Below => (&[1.0, -1.0], FARTHEST),
            Side::Middle => (&[0.0], 1),
        };
        let is_clear = |plate: &Rect, of: &[Rect]| !of.iter().any(|other| other.intersects(*plate));
        let places = (0..rows).flat_map(|row| ways.iter().map(move |&way| (row, at(way, row))));
        let free = places.filter(|(_, plate)| is_clear(plate, &self.plates));
        let (_, plate) =
            free.min_by_key(|(row, plate)| row + GIVING_WAY * usize::from(!is_clear(plate, &self.pieces)))?;
        self.plates.push(plate);
        Some(plate)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_wider_than_their_tiles_all_find_room_and_hide_none() {
        let mut tags = Tags::default();
        for (column, row) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
            let tile = Rect::from_min_size(Pos2::new(20.0 * column, 20.0 * row), Vec2::splat(20.0));
            assert!(tags.place(tile, Side::Above, vec2(50.0, 17.0)).is_some());
        }
        let hidden = |plate: &Rect| tags.plates.iter().filter(|other| other.intersects(*plate)).count() - 1;
        assert_eq!(tags.plates.iter().map(hidden).sum::<usize>(), 0);
    }

    #[test]
    fn a_name_gives_way_to_a_unit_below_its_city() {
        let tile = Rect::from_min_size(Pos2::ZERO, Vec2::splat(40.0));
        let mut tags = Tags { pieces: vec![tile.translate(vec2(0.0, 40.0))], ..Tags::default() };
        assert!(tags.place(tile, Side::Below, vec2(60.0, 17.0)).unwrap().center().y < 0.0);
    }
}
