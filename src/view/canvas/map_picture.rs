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
        self.map == other.map
            && self.window == other.window
            && Arc::ptr_eq(&self.art, &other.art)
            && self.overlay == other.overlay
    }
}

impl Order {
    /// The picture, in pieces small enough for textures.
    fn paint(&self, studio: &Mutex<Studio>) -> Vec<(Window, ColorImage)> {
        let whole = self.window;
        let mut studio = studio.lock().unwrap_or_else(PoisonError::into_inner);
        let cuts = |start: usize, length: usize| {
            let length = if cfg!(test) { length.min(LONGEST_IN_TESTS) } else { length };
            (0..length)
                .step_by(LONGEST_TEXTURE)
                .map(move |done| (start + done, (length - done).min(LONGEST_TEXTURE)))
        };
        let pieces = cuts(whole.top, whole.height).flat_map(|(top, height)| {
            cuts(whole.left, whole.width).map(move |(left, width)| Window {
                left,
                top,
                width,
                height,
                ..whole
            })
        });
        pieces
            .map(|piece| (piece, sprites::image(&studio.paint(&self.art, &self.map, &self.overlay, piece))))
            .collect()
    }
}

/// A picture of a map that a worker keeps up to date. Until the next one is ready, the last one shows.
#[derive(Default)]
pub struct MapPicture {
    painting: Latest<Order, (Window, Vec<(Window, ColorImage)>)>,
    shown: Option<Window>,
    pieces: Vec<Piece>,
}

struct Piece {
    window: Window,
    texture: TextureHandle,
    image: Arc<ColorImage>,
}

impl Piece {
    fn load(ctx: &Context, window: Window, image: ColorImage) -> Self {
        let image = Arc::new(image);
        Self { window, texture: ctx.load_texture("map", Arc::clone(&image), TextureOptions::NEAREST), image }
    }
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
        // Freeing a picture takes the system longer than a frame, so the worker gets the last hold on it.
        let spent = Vec::from_iter(self.pieces.iter().map(|piece| Arc::clone(&piece.image)));
        let studio = cx.sprites.studio(map.rules());
        let paint = move |order: &Order, _: &Progress| {
            let pieces = order.paint(&studio);
            drop(spent);
            (order.window, pieces)
        };
        if let Some((window, pieces)) = self.painting.update(cx.workers, &order, paint) {
            self.pieces = pieces.into_iter().map(|(window, image)| Piece::load(ctx, window, image)).collect();
            self.shown = Some(window);
        }
    }

    /// Whether a newer picture is on its way.
    pub fn is_busy(&self) -> bool {
        self.painting.is_busy()
    }

    /// The part of the map that the picture shows, once there is one.
    pub fn shown(&self) -> Option<Window> {
        self.shown
    }

    /// Draws the picture so that it fills `rect`.
    pub fn paint(&self, painter: &Painter, rect: Rect) {
        self.paint_parts(painter, rect, &[rect]);
    }

    /// Draws only those `parts` of `rect`.
    pub fn paint_parts(&self, painter: &Painter, rect: Rect, parts: &[Rect]) {
        let Some(whole) = self.shown else { return };
        let stretch = rect.size() / vec2(whole.width as f32, whole.height as f32);
        for Piece { window: piece, texture, .. } in &self.pieces {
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
