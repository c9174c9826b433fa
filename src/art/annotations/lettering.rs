use emath::{Vec2, vec2};
use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathElement};
use harfrust::{Font, GlyphId};
use resvg::tiny_skia::{FillRule, LineJoin, Paint, Path, PathBuilder, PixmapMut, Stroke, Transform};

use super::LetterStyle;
use super::shaping::{FindFont, Fonts, Glyph};
use crate::art::Picture;
use crate::art::colour::Colour;
use crate::base::Problem;

/// The height of a line, and that of its part above the baseline, as shares of the letters' size.
const HEIGHT: f32 = 1.121;
const ASCENT: f32 = 0.932;

/// How far italics lean.
const SLANT: f32 = 0.2;

/// The window's font is too thin to print, so it gets a stroke of this share of its size. So does any bold letter.
const WEIGHT: f32 = 0.028;

/// The window's typeface for pictures, and other fonts for the letters that it lacks.
pub struct Lettering(Fonts);

impl Lettering {
    /// Reads the font that is compiled in. `find` is asked for others as they are needed.
    pub fn new(find: FindFont) -> Result<Self, Problem> {
        let own = Font::new(epaint_default_fonts::UBUNTU_LIGHT, 0);
        Ok(Self(Fonts::new(own.ok_or_else(|| Problem::error("the built-in font is damaged"))?, find)))
    }

    /// Whether it has every character of `text`.
    pub fn can_write(&self, text: &str) -> bool {
        self.0.shape(text, 0.0).0.iter().all(|glyph| glyph.id != GlyphId::NOTDEF)
    }

    /// How many pixels plain `text` takes.
    pub fn measure(&self, text: &str, size: f32) -> Vec2 {
        (vec2(self.0.shape(text, 0.0).1, HEIGHT) * size).ceil()
    }

    /// Plain `text` in lines no wider than `room`, broken at spaces where it has any.
    pub fn wrap<'a>(&self, text: &'a str, size: f32, room: f32) -> Vec<&'a str> {
        let (mut lines, mut rest) = (Vec::new(), text.trim());
        while !rest.is_empty() {
            let ends = Vec::from_iter(rest.char_indices().map(|(at, character)| at + character.len_utf8()));
            let fitting = ends.partition_point(|&end| self.measure(rest[..end].trim_end(), size).x <= room);
            let end = ends[fitting.saturating_sub(1)];
            let end = rest[..end].rfind(' ').filter(|_| end < rest.len()).unwrap_or(end);
            lines.push(rest[..end].trim_end());
            rest = rest[end..].trim_start();
        }
        lines
    }

    /// `text` on a clear ground, with a [`LetterStyle::margin`] all round.
    pub(super) fn render(&self, text: &str, size: f32, style: LetterStyle) -> Picture {
        let margin = LetterStyle::margin(size);
        let room = style.room(text, size, self.measure(text, size)) + Vec2::splat(2.0 * margin);
        let mut picture = Picture::clear(room.x as usize, room.y as usize);
        let canvas = PixmapMut::from_bytes(picture.pixels.as_flattened_mut(), room.x as u32, room.y as u32);
        if let Some(mut canvas) = canvas {
            let slant = if style.is_italic { SLANT } else { 0.0 };
            let place = Transform::from_row(1.0, 0.0, slant, -1.0, margin, margin + (ASCENT * size).round());
            let mut draw = |path: &Path, colour, width: f32| {
                if width > 0.0 {
                    let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
                    canvas.stroke_path(path, &paint(colour), &stroke, place, None);
                }
                canvas.fill_path(path, &paint(colour), FillRule::Winding, place, None);
            };
            let (glyphs, _) = self.0.shape(text, style.spacing);
            let paths =
                Vec::from_iter(glyphs.iter().filter_map(|glyph| Some((outline(glyph, size)?, glyph))));
            if let Some(halo) = style.halo {
                paths.iter().for_each(|(path, _)| draw(path, halo, 2.0 * LetterStyle::HALO * size));
            }
            for (path, glyph) in &paths {
                let coats = u8::from(!glyph.is_borrowed) + u8::from(style.is_bold);
                draw(path, style.ink, WEIGHT * size * f32::from(coats));
            }
        }
        picture
    }
}

/// The outline of `glyph` in its place, with y upwards.
fn outline(glyph: &Glyph, size: f32) -> Option<Path> {
    let (mut elements, mut path) = (Vec::new(), PathBuilder::new());
    let options = DrawOptions::new().with_ppem(Some(size));
    glyph.font.outline_glyphs().get(glyph.id)?.draw(&options, DrawMemory::Scratch, &mut elements).ok()?;
    for element in elements {
        match element {
            PathElement::MoveTo { x, y } => path.move_to(x, y),
            PathElement::LineTo { x, y } => path.line_to(x, y),
            PathElement::QuadTo { cx0, cy0, x, y } => path.quad_to(cx0, cy0, x, y),
            PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => path.cubic_to(cx0, cy0, cx1, cy1, x, y),
            PathElement::Close => path.close(),
        }
    }
    path.finish()?.transform(Transform::from_translate(glyph.place.x * size, glyph.place.y * size))
}

fn paint([red, green, blue]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}
