use std::sync::Arc;

use eframe::egui::{Color32, Context, Painter, Rect, TextureHandle, TextureOptions, Vec2};

use crate::art::Picture;
use crate::model::picture::LoadedPicture;
use crate::view::sprites::{self, WHOLE};

/// A user's picture on the graphics card.
pub struct PictureTexture {
    source: Arc<Picture>,
    texture: TextureHandle,
}

impl PictureTexture {
    /// Hands `picture` to the graphics card.
    pub fn new(ctx: &Context, picture: &LoadedPicture) -> Self {
        let texture = ctx.load_texture("picture", sprites::image(&picture.shown), TextureOptions::LINEAR);
        Self { source: Arc::clone(&picture.shown), texture }
    }

    /// Whether it holds this very `picture`.
    pub fn is_of(&self, picture: &LoadedPicture) -> bool {
        Arc::ptr_eq(&self.source, &picture.shown)
    }

    /// The largest size of the picture's shape that fits in `room`.
    pub fn fitted(&self, room: Vec2) -> Vec2 {
        let size = self.texture.resolution_vec2();
        size * (room / size).min_elem()
    }

    /// Draws it so that it fills `rect`, with `opacity` from 0 to 1.
    pub fn paint(&self, painter: &Painter, rect: Rect, opacity: f32) {
        painter.image(self.texture.id(), rect, WHOLE, Color32::WHITE.gamma_multiply(opacity));
    }
}
