use emath::{Pos2, Rect, pos2, vec2};

use super::{Figure, LetterStyle, Lettering};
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
            Figure::Text { rect, size, .. } if !self.rect().intersects(rect.expand(size)) => {}
            Figure::Plate { rect, radius: 0.0, colour } => self.fill(rect, colour),
            Figure::Plate { rect, radius, colour } => self.fill_rounded(rect, radius, colour),
            Figure::Loop { ref points, width, colour } => {
                for (&from, &to) in points.iter().zip(points.iter().cycle().skip(1)) {
                    self.draw_line(from, to, width / 2.0, colour);
                }
            }
            Figure::Text { rect, size, ref text, style } => {
                let corner = rect.expand(LetterStyle::margin(size)).min;
                self.lay(&lettering.render(text, size, style), corner.x, corner.y);
            }
        }
    }

    fn fill_rounded(&mut self, rect: Rect, radius: f32, colour: Pixel) {
        let core = rect.shrink(radius.min(rect.size().min_elem() / 2.0 - 0.01));
        self.cover(rect, colour, |point| core.distance_to_pos(point) - radius);
    }

    fn draw_line(&mut self, from: Pos2, to: Pos2, radius: f32, colour: Pixel) {
        let way = to - from;
        self.cover(Rect::from_two_pos(from, to).expand(radius), colour, |point| {
            let along = (way.dot(point - from) / way.length_sq().max(f32::EPSILON)).clamp(0.0, 1.0);
            point.distance(from + way * along) - radius
        });
    }

    /// Lays `colour` over a shape within `bounds`. `beyond` says how far outside it a point is.
    fn cover(&mut self, bounds: Rect, colour: Pixel, beyond: impl Fn(Pos2) -> f32) {
        let touched = bounds.expand(1.0).intersect(self.rect());
        for y in touched.top() as usize..touched.bottom() as usize {
            let line = self.picture.row_mut(y - self.top).iter_mut().enumerate();
            for (x, pixel) in line.take(touched.right() as usize).skip(touched.left() as usize) {
                let coverage = (0.5 - beyond(pos2(x as f32 + 0.5, y as f32 + 0.5))).clamp(0.0, 1.0);
                *pixel = colour::over(colour::faded(colour, (coverage * 255.0) as u8), *pixel);
            }
        }
    }
}
