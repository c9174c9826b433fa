//! Pictures as egui takes them, and the sizes at which they are rendered.

use eframe::egui::{ColorImage, Context};

use crate::art::Picture;

/// The sizes at which art is rendered. The next one up is shrunk to fit, by too little to blur it.
pub const SIDES: [usize; 12] = [8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 320, 512];

pub fn side_for(ctx: &Context, points: f32) -> usize {
    let pixels = (points * ctx.pixels_per_point()).round() as usize;
    SIDES.into_iter().find(|&side| side >= pixels).unwrap_or(SIDES[SIDES.len() - 1])
}

/// `picture` as egui holds one.
pub fn image(picture: &Picture) -> ColorImage {
    ColorImage::from_rgba_premultiplied([picture.width, picture.height], picture.pixels.as_flattened())
}
