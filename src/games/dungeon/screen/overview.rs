use eframe::egui::{Color32, ColorImage, Painter, TextureHandle, TextureOptions, Vec2};

use super::cavern;
use crate::games::dungeon::session::DungeonSession;
use crate::grid::Direction;
use crate::view::canvas::Projection;
use crate::view::sprites::WHOLE;

const LAIR: Color32 = Color32::from_rgb(0xf0, 0x4a, 0x3c);

/// The dungeon as one picture, for when its places are too many and too small to draw.
#[derive(Default)]
pub struct Overview {
    /// The picture, with the turn that it shows and how it is scaled.
    picture: Option<((u64, TextureOptions), TextureHandle)>,
}

impl Overview {
    pub fn paint(&mut self, painter: &Painter, projection: &Projection, session: &DungeonSession) {
        // Sharp pixels would beat against the screen's when there are few of those to a place.
        let options = if projection.scale() < 6.0 { TextureOptions::LINEAR } else { TextureOptions::NEAREST };
        let wanted = (session.turn, options);
        self.picture.take_if(|(held, _)| *held != wanted);
        let (_, texture) = self.picture.get_or_insert_with(|| {
            (wanted, painter.ctx().load_texture("dungeon", picture(session), options))
        });
        // This puts the pixel of each place in the middle of its cell.
        let rect = projection.map_rect().translate(Vec2::splat(projection.tile_side() / 4.0));
        painter.image(texture.id(), rect, WHOLE, Color32::WHITE);
    }
}

/// Two pixels a side for each place: the place, and its passages east and south.
fn picture(session: &DungeonSession) -> ColorImage {
    let (game, size) = (&session.game, session.game.maze().size());
    let mut image = ColorImage::filled([2 * size.columns, 2 * size.rows], Color32::TRANSPARENT);
    for place in size.positions().filter(|&place| session.outlines(place)) {
        let (x, y, floor) = (2 * place.column, 2 * place.row, cavern::floor(session, place));
        image[(x, y)] = if session.reveals(place) && game.room(place).is_lair() { LAIR } else { floor };
        for (direction, pixel) in [(Direction::East, (x + 1, y)), (Direction::South, (x, y + 1))] {
            if game.maze().exits(place).has(direction) {
                image[pixel] = floor;
            }
        }
    }
    image
}
