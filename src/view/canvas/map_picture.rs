use std::sync::{Arc, Mutex, PoisonError};

use eframe::egui::emath::RectTransform;
use eframe::egui::{
    Color32, ColorImage, Context, Mesh, Painter, Rect, TextureHandle, TextureOptions, Vec2, vec2,
};

use crate::art::{Art, Cutout, Overlay, Renderer};
use crate::base::{Latest, Progress};
use crate::view::ViewContext;
use crate::view::sprites::{self, PaintMap, WHOLE};
use crate::world::{Map, Snapshot};

/// The longest side of a texture that every graphics card takes.
const LONGEST_TEXTURE: usize = 2048;

/// What to paint.
#[derive(Clone)]
struct PaintRequest {
    map: Snapshot,
    art: Arc<Art>,
    overlay: Overlay,
    cutout: Cutout,
}

impl PartialEq for PaintRequest {
    fn eq(&self, other: &Self) -> bool {
        self.map == other.map && self.overlay == other.overlay && self.has_the_view_of(other)
    }
}

/// What makes the picture for a request out of the one before.
struct Painted {
    request: PaintRequest,
    /// Whether the patches are whole pieces, and the picture before is of no use.
    is_afresh: bool,
    patches: Vec<Patch>,
}

/// New pixels for one of the [`pieces_of`] a picture.
struct Patch {
    piece: usize,
    corner: [usize; 2],
    image: Arc<ColorImage>,
}

impl PaintRequest {
    /// Whether the two differ in nothing but tiles and their heat.
    fn has_the_view_of(&self, other: &Self) -> bool {
        let has_the_scale = match (&self.overlay.heat, &other.overlay.heat) {
            (Some(ours), Some(theirs)) => ours.has_the_scale_of(theirs),
            (ours, theirs) => ours.is_none() && theirs.is_none(),
        };
        let [ours, theirs] = [self, other].map(|request| Overlay { heat: None, ..request.overlay.clone() });
        self.cutout == other.cutout && Arc::ptr_eq(&self.art, &other.art) && ours == theirs && has_the_scale
    }

    /// The parts of `piece` that may look different than for `earlier`, which has the same view.
    fn changed_parts(&self, earlier: &Self, piece: Cutout) -> Vec<Cutout> {
        let heats = self.overlay.heat.as_ref().zip(earlier.overlay.heat.as_ref());
        let rescored =
            heats.and_then(|(new, old)| piece.part_round(new.rescored_since(old)?, self.map.topology()));
        piece.changed_part(&earlier.map, &self.map).into_iter().chain(rescored).collect()
    }

    /// Paints the picture, or only what has changed if `earlier` is of the same view.
    fn paint(&self, paint: PaintMap, renderer: &mut Renderer, earlier: Option<&Self>) -> Painted {
        // The size of a spotlight's badges follows the whole map.
        let earlier =
            earlier.filter(|earlier| self.has_the_view_of(earlier) && self.overlay.spotlight.is_none());
        let mut patches = Vec::new();
        for (piece, whole) in pieces_of(self.cutout).enumerate() {
            for part in earlier.map_or_else(|| vec![whole], |earlier| self.changed_parts(earlier, whole)) {
                let image =
                    sprites::image(&paint(renderer, &self.art, &self.map, &self.overlay, part)).into();
                patches.push(Patch {
                    piece,
                    corner: [part.left.abs_diff(whole.left), part.top.abs_diff(whole.top)],
                    image,
                });
            }
        }
        Painted { request: self.clone(), is_afresh: earlier.is_none(), patches }
    }
}

/// `whole` in pieces small enough for textures.
fn pieces_of(whole: Cutout) -> impl Iterator<Item = Cutout> {
    let cuts = |start: isize, length: usize| {
        (0..length)
            .step_by(LONGEST_TEXTURE)
            .map(move |done| (start + done as isize, (length - done).min(LONGEST_TEXTURE)))
    };
    cuts(whole.top, whole.height).flat_map(move |(top, height)| {
        cuts(whole.left, whole.width).map(move |(left, width)| Cutout { left, top, width, height, ..whole })
    })
}

/// A picture of a map that a worker keeps up to date. Until the next one is ready, the last one shows.
#[derive(Default)]
pub struct MapPicture {
    painting: Latest<PaintRequest, Arc<Painted>>,
    /// What the worker painted last. The next worker builds on it, and frees it, which can outlast a frame.
    last: Arc<Mutex<Option<Arc<Painted>>>>,
    shown: Option<Cutout>,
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
        let (pixels, [min, max]) = (room * ctx.pixels_per_point(), map.topology().bounds());
        let scale = (f64::from(pixels.x) / (max.x - min.x)).min(f64::from(pixels.y) / (max.y - min.y));
        let whole = Cutout::whole(map.topology(), scale);
        self.request(ctx, cx, map, overlay, whole);
        vec2(whole.width as f32, whole.height as f32) / ctx.pixels_per_point()
    }

    /// Asks for `cutout` of `map`. Nothing is painted while all stays the same.
    pub fn request(
        &mut self,
        ctx: &Context,
        cx: &ViewContext<'_>,
        map: &Map,
        overlay: &Overlay,
        cutout: Cutout,
    ) {
        let request = PaintRequest {
            map: map.snapshot(),
            art: cx.sprites.art(map.rules()),
            overlay: overlay.clone(),
            cutout,
        };
        let (last, renderer, paint_map) =
            (Arc::clone(&self.last), cx.sprites.renderer(map.rules()), cx.sprites.paint);
        let paint = move |request: &PaintRequest, _: &Progress| {
            let mut last = last.lock().unwrap_or_else(PoisonError::into_inner);
            let (earlier, mut renderer) =
                (last.take(), renderer.lock().unwrap_or_else(PoisonError::into_inner));
            let painted =
                request.paint(paint_map, &mut renderer, earlier.as_ref().map(|painted| &painted.request));
            Arc::clone(last.insert(Arc::new(painted)))
        };
        if let Some(painted) = self.painting.update(cx.workers, &request, paint) {
            self.shown = Some(painted.request.cutout);
            if painted.is_afresh {
                self.textures.clear();
            }
            for Patch { piece, corner, image } in &painted.patches {
                match self.textures.get_mut(*piece) {
                    Some(texture) => texture.set_partial(*corner, Arc::clone(image), TextureOptions::NEAREST),
                    None => self.textures.push(ctx.load_texture(
                        "map",
                        Arc::clone(image),
                        TextureOptions::NEAREST,
                    )),
                }
            }
        }
    }

    /// Whether a newer picture is on its way.
    pub fn is_busy(&self) -> bool {
        self.painting.is_busy()
    }

    /// The part of the map that the picture shows, once there is one.
    pub fn shown(&self) -> Option<Cutout> {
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
        for (piece, texture) in pieces_of(whole).zip(&self.textures) {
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
    use crate::analysis::Lens;
    use crate::base::Config;
    use crate::grid::{Position, Size};
    use crate::world::fixtures::{classic, noise, tile};

    fn apply(painted: &Painted, picture: &mut ColorImage) {
        let width = picture.width();
        for Patch { corner: [left, top], image, .. } in &painted.patches {
            let lines = picture.pixels_mut().chunks_mut(width).skip(*top);
            for (line, new) in lines.zip(image.pixels().chunks(image.width())) {
                line[*left..left + new.len()].copy_from_slice(new);
            }
        }
    }

    #[test]
    fn a_picture_that_is_touched_up_equals_one_painted_afresh() {
        let (before, mut renderer) = (noise(&classic(), Size::new(90, 90), 1), Renderer::default());
        let (mut after, art) = (before.clone(), Arc::new(Art::new(&Config::default(), &classic()).0));
        let (place, cutout) =
            (Position::new(45, 42), Cutout { scale: 1.0, left: 3, top: 7, width: 82, height: 80 });
        after.set(place, tile(&classic(), "hills metals"));
        for lens in [None, Some(Lens::Total), Some(Lens::Sites)] {
            let [first, second] = [&before, &after].map(|map| {
                let overlay = Overlay::through(lens, 3, map, &Progress::default()).unwrap();
                PaintRequest { map: map.snapshot(), art: Arc::clone(&art), overlay, cutout }
            });
            let mut paint =
                |request: &PaintRequest, earlier| request.paint(Renderer::paint, &mut renderer, earlier);
            let (mut picture, touches) =
                (ColorImage::clone(&paint(&first, None).patches[0].image), paint(&second, Some(&first)));
            let afresh = paint(&second, None);
            assert!(!touches.is_afresh && picture != *afresh.patches[0].image, "{lens:?}");
            apply(&touches, &mut picture);
            assert!(picture == *afresh.patches[0].image, "{lens:?}");
        }
    }
}
