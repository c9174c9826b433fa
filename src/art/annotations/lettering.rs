use ab_glyph::{Font, FontRef, Glyph, InvalidFont, PxScale, ScaleFont, point};
use emath::{Vec2, vec2};

use crate::art::Picture;
use crate::art::colour::{self, Colour};

/// The window's typeface, for pictures.
pub struct Lettering(FontRef<'static>);

impl Lettering {
    /// Reads the font that is compiled in.
    pub fn new() -> Result<Self, InvalidFont> {
        FontRef::try_from_slice(epaint_default_fonts::UBUNTU_LIGHT).map(Self)
    }

    /// Whether it has every character of `text`.
    pub fn can_write(&self, text: &str) -> bool {
        text.chars().all(|character| self.0.glyph_id(character).0 != 0)
    }

    /// How many pixels `text` takes.
    pub fn measure(&self, text: &str, size: f32) -> Vec2 {
        self.lay_out(text, size).1
    }

    /// `text` on a clear ground.
    pub(super) fn render(&self, text: &str, size: f32, ink: Colour) -> Picture {
        let (glyphs, room) = self.lay_out(text, size);
        let mut picture = Picture::clear(room.x as usize, room.y as usize);
        for outline in glyphs.into_iter().filter_map(|glyph| self.0.outline_glyph(glyph)) {
            let bounds = outline.px_bounds();
            let mut letter = Picture::clear(bounds.width() as usize, bounds.height() as usize);
            outline.draw(|x, y, coverage| {
                // The font is thin, and the root makes it bold enough to read on a map.
                let alpha = (coverage.clamp(0.0, 1.0).sqrt() * 255.0) as u8;
                letter.row_mut(y as usize)[x as usize] = colour::translucent(ink, alpha);
            });
            picture.lay(&letter, bounds.min.x as isize, bounds.min.y as isize);
        }
        picture
    }

    fn lay_out(&self, text: &str, size: f32) -> (Vec<Glyph>, Vec2) {
        // A size is that of the em, as in the window, and `PxScale` that of the whole line.
        let scale = PxScale::from(size * self.0.height_unscaled() / self.0.units_per_em().unwrap_or(1000.0));
        let (font, mut x) = (self.0.as_scaled(scale), 0.0);
        let glyphs = Vec::from_iter(text.chars().map(|character| {
            let id = font.glyph_id(character);
            let glyph = id.with_scale_and_position(scale, point(x, font.ascent().round()));
            x += font.h_advance(id);
            glyph
        }));
        (glyphs, vec2(x, font.height()).ceil())
    }
}
