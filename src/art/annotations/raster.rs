use emath::{Rect, pos2, vec2};

use super::{Figure, Lettering};
use crate::art::Picture;
use crate::art::colour::{self, Pixel};

/// Some lines of a larger picture. What is drawn is placed as on the whole, and cut off at the band.
pub struct Band {
    pub picture: Picture,
    /// The first of those lines.
    pub top: usize,
}

impl Band {
    /// The part of the whole that it holds.
    pub fn rect(&self) -> Rect {
        Rect::from_min_size(
            pos2(0.0, self.top as f32),
            vec2(self.picture.width as f32, self.picture.height as f32),
        )
    }

    /// Lays `picture` on it, with its corner at `x`, `y`.
    pub fn lay(&mut self, picture: &Picture, x: f32, y: f32) {
        self.picture.lay(picture, x.round() as isize, y.round() as isize - self.top as isize);
    }

    /// Lays `colour` over the pixels nearest to `rect`.
    pub fn fill(&mut self, rect: Rect, colour: Pixel) {
        let line = |y: f32| y.round() as isize - self.top as isize;
        let lines = line(rect.top())..line(rect.bottom());
        self.picture.wash(rect.left().round() as isize..rect.right().round() as isize, lines, colour);
    }

    /// Draws `figure`.
    pub fn draw(&mut self, figure: &Figure, lettering: &Lettering) {
        match *figure {
            Figure::Plate { rect, .. } | Figure::Text { rect, .. }
                if !self.rect().intersects(rect.expand(1.0)) => {}
            Figure::Plate { rect, radius: 0.0, colour } => self.fill(rect, colour),
            Figure::Plate { rect, radius, colour } => self.fill_rounded(rect, radius, colour),
            Figure::Text { rect, size, ref text, colour } => {
                self.lay(&lettering.render(text, size, colour), rect.left(), rect.top());
            }
        }
    }

    fn fill_rounded(&mut self, rect: Rect, radius: f32, colour: Pixel) {
        let core = rect.shrink(radius.min(rect.size().min_elem() / 2.0 - 0.01));
        let touched = rect.expand(1.0).intersect(self.rect());
        for y in touched.top() as usize..touched.bottom() as usize {
            let line = self.picture.row_mut(y - self.top);
            for (x, pixel) in
                line.iter_mut().enumerate().take(touched.right() as usize).skip(touched.left() as usize)
            {
                let beyond = core.distance_to_pos(pos2(x as f32 + 0.5, y as f32 + 0.5)) - radius;
                let coverage = (0.5 - beyond).clamp(0.0, 1.0);
                *pixel = colour::over(colour.map(|channel| (f32::from(channel) * coverage) as u8), *pixel);
            }
        }
    }
}
