use std::sync::{Arc, Mutex, PoisonError};

use eframe::egui::emath::RectTransform;
use eframe::egui::{
    Color32, ColorImage, Context, Mesh, Painter, Rect, TextureHandle, TextureOptions, Vec2, vec2,
};

use crate::art::{self, Art, Overlay, Studio, Window};
use crate::base::{Latest, Progress};
use crate::view::ViewContext;
use crate::view::sprites::{self, WHOLE};
use crate::world::{Map, Snapshot};

/// The longest side of a texture that every graphics card takes.
const LONGEST_TEXTURE: usize = 2048;

/// Tests have no screen and paint slowly, so they paint only a corner of each picture.
const LONGEST_IN_TESTS: usize = 32;

/// What to paint.
#[derive(Clone)]
struct Order {
    map: Snapshot,
    art: Arc<Art>,
    overlay: Overlay,
    window: Window,
}

impl PartialEq for Order {
    fn eq(&self, other: &Self) -> bool {
        self.map == other.map && self.has_the_view_of(other)
    }
}

/// The picture for an order, in pieces small enough for textures.
struct Painted {
    order: Order,
    pieces: Vec<(Window, Arc<ColorImage>)>,
}

impl Order {
    /// Whether the two differ in nothing but tiles.
    fn has_the_view_of(&self, other: &Self) -> bool {
        self.window == other.window && Arc::ptr_eq(&self.art, &other.art) && self.overlay == other.overlay
    }

    /// Paints the picture, or only what has changed if `earlier` is of the same view.
    fn paint(&self, studio: &Mutex<Studio>, earlier: Option<&Painted>) -> Painted {
        let mut studio = studio.lock().unwrap_or_else(PoisonError::into_inner);
        let mut paint = |window| sprites::image(&studio.paint(&self.art, &self.map, &self.overlay, window));
        let pieces = if let Some(earlier) = earlier.filter(|earlier| self.has_the_view_of(&earlier.order)) {
            let mut pieces = earlier.pieces.clone();
            for (piece, image) in &mut pieces {
                if let Some(part) = piece.changed_part(&earlier.order.map, &self.map) {
                    paste(Arc::make_mut(image), &paint(part), part.left - piece.left, part.top - piece.top);
                }
            }
            pieces
        } else {
            pieces_of(self.window).map(|piece| (piece, Arc::new(paint(piece)))).collect()
        };
        Painted { order: self.clone(), pieces }
    }
}

fn pieces_of(whole: Window) -> impl Iterator<Item = Window> {
    let cuts = |start: usize, length: usize| {
        let length = if cfg!(test) { length.min(LONGEST_IN_TESTS) } else { length };
        (0..length)
            .step_by(LONGEST_TEXTURE)
            .map(move |done| (start + done, (length - done).min(LONGEST_TEXTURE)))
    };
    cuts(whole.top, whole.height).flat_map(move |(top, height)| {
        cuts(whole.left, whole.width).map(move |(left, width)| Window { left, top, width, height, ..whole })
    })
}

fn paste(image: &mut ColorImage, part: &ColorImage, left: usize, top: usize) {
    let width = image.width();
    let lines = image.pixels_mut().chunks_mut(width).skip(top);
    for (line, new) in lines.zip(part.pixels().chunks(part.width())) {
        line[left..left + new.len()].copy_from_slice(new);
    }
}

/// A picture of a map that a worker keeps up to date. Until the next one is ready, the last one shows.
#[derive(Default)]
pub struct MapPicture {
    painting: Latest<Order, Painted>,
    shown: Option<Arc<Painted>>,
    /// One for each piece that is shown.
    textures: Vec<TextureHandle>,
}

impl MapPicture {
    /// Asks for all of `map`, as large as fits in `room`. Gives the size in points that it will have.
    pub fn request_whole(
        &mut self,
        ctx: &Context,
        cx: &ViewContext<'_>,
        map: &Map,
        overlay: &Overlay,
        room: Vec2,
    ) -> Vec2 {
        let pixels = room * ctx.pixels_per_point();
        let scale = (f64::from(pixels.x) / map.columns() as f64).min(f64::from(pixels.y) / map.rows() as f64);
        let (width, height) = (art::extent(map.columns(), scale), art::extent(map.rows(), scale));
        self.request(ctx, cx, map, overlay, Window { scale, left: 0, top: 0, width, height });
        vec2(width as f32, height as f32) / ctx.pixels_per_point()
    }

    /// Asks for `window` of `map`. Nothing is painted while all stays the same.
    pub fn request(
        &mut self,
        ctx: &Context,
        cx: &ViewContext<'_>,
        map: &Map,
        overlay: &Overlay,
        window: Window,
    ) {
        let order =
            Order { map: map.snapshot(), art: cx.sprites.art(map.rules()), overlay: overlay.clone(), window };
        let (earlier, studio) = (self.shown.clone(), cx.sprites.studio(map.rules()));
        let paint = move |order: &Order, _: &Progress| order.paint(&studio, earlier.as_deref());
        if let Some(painted) = self.painting.update(cx.workers, &order, paint) {
            let load = |image| ctx.load_texture("map", Arc::clone(image), TextureOptions::NEAREST);
            self.textures = painted.pieces.iter().map(|(_, image)| load(image)).collect();
            let replaced = self.shown.replace(Arc::new(painted));
            // Freeing a picture can outlast a frame. A worker that paints the next one already holds it.
            if !self.is_busy() {
                cx.workers.dispose(replaced);
            }
        }
    }

    /// Whether a newer picture is on its way.
    pub fn is_busy(&self) -> bool {
        self.painting.is_busy()
    }

    /// The part of the map that the picture shows, once there is one.
    pub fn shown(&self) -> Option<Window> {
        self.shown.as_ref().map(|painted| painted.order.window)
    }

    /// Draws the picture so that it fills `rect`.
    pub fn paint(&self, painter: &Painter, rect: Rect) {
        self.paint_parts(painter, rect, &[rect]);
    }

    /// Draws only those `parts` of `rect`.
    pub fn paint_parts(&self, painter: &Painter, rect: Rect, parts: &[Rect]) {
        let Some(Painted { order: Order { window: whole, .. }, pieces }) = self.shown.as_deref() else {
            return;
        };
        let stretch = rect.size() / vec2(whole.width as f32, whole.height as f32);
        for ((piece, _), texture) in pieces.iter().zip(&self.textures) {
            let offset = vec2((piece.left - whole.left) as f32, (piece.top - whole.top) as f32);
            let place = Rect::from_min_size(rect.min + offset * stretch, texture.resolution_vec2() * stretch);
            let (to_texture, mut mesh) =
                (RectTransform::from_to(place, WHOLE), Mesh::with_texture(texture.id()));
            for part in parts.iter().map(|part| part.intersect(place)).filter(Rect::is_positive) {
                mesh.add_rect_with_uv(part, to_texture.transform_rect(part), Color32::WHITE);
            }
            painter.add(mesh);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Config;
    use crate::grid::{Position, Size};
    use crate::world::fixtures::{classic, noise, tile};

    #[test]
    fn a_picture_that_is_touched_up_equals_one_painted_afresh() {
        let (mut map, studio) = (noise(&classic(), Size::new(50, 50), 1), Mutex::default());
        let art = Arc::new(Art::new(&Config::default(), map.rules()).0);
        let window = Window { scale: 1.0, left: 3, top: 7, width: 32, height: 30 };
        let first = Order { map: map.snapshot(), art, overlay: Overlay::default(), window };
        let earlier = first.paint(&studio, None);
        map.set(Position::new(25, 22), tile(&classic(), "mountain"));
        map.set(Position::new(26, 23), tile(&classic(), "ocean"));
        let second = Order { map: map.snapshot(), ..first };
        let touched_up = second.paint(&studio, Some(&earlier)).pieces;
        assert!(touched_up == second.paint(&studio, None).pieces && touched_up != earlier.pieces);
    }
}
