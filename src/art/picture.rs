use std::ops::Range;

use super::colour::{self, Pixel};

/// A rectangle of pixels.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// Red, green, blue and alpha, premultiplied, in reading order.
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    /// A picture with `pixel` everywhere.
    pub fn filled(width: usize, height: usize, pixel: Pixel) -> Self {
        Self { width, height, pixels: vec![pixel; width * height] }
    }

    /// A picture that lets everything through.
    pub fn clear(width: usize, height: usize) -> Self {
        Self::filled(width, height, colour::CLEAR)
    }

    /// A copy of the columns `xs`.
    pub fn columns(&self, xs: Range<usize>) -> Self {
        let lines = self.pixels.chunks(self.width.max(1)).map(|line| &line[xs.clone()]);
        Self { width: xs.len(), height: self.height, pixels: Vec::from_iter(lines).concat() }
    }

    /// Lays `top` over this picture with its corner at `x`, `y`. What sticks out is cut off.
    pub fn lay(&mut self, top: &Self, x: isize, y: isize) {
        self.combine(top, x, y, |under, top| {
            under.iter_mut().zip(top).for_each(|(under, &top)| *under = colour::over(top, *under));
        });
    }

    /// As [`Self::lay`], and quicker, for a `top` that is opaque.
    pub(super) fn paste(&mut self, top: &Self, x: isize, y: isize) {
        self.combine(top, x, y, <[Pixel]>::copy_from_slice);
    }

    /// Lays `pixel` over a rectangle. What sticks out is cut off.
    #[inline]
    pub(super) fn wash(&mut self, xs: Range<isize>, ys: Range<isize>, pixel: Pixel) {
        let xs = within(xs, self.width);
        for y in within(ys, self.height) {
            self.row_mut(y)[xs.clone()].iter_mut().for_each(|under| *under = colour::over(pixel, *under));
        }
    }

    /// This picture with each pixel made `times` as wide and high.
    pub(super) fn enlarged(&self, times: usize) -> Self {
        let (width, height) = (self.width * times, self.height * times);
        let pixel = |at: usize| self.pixels[at / width / times * self.width + at % width / times];
        Self { width, height, pixels: (0..width * height).map(pixel).collect() }
    }

    #[inline]
    pub(super) fn row_mut(&mut self, y: usize) -> &mut [Pixel] {
        &mut self.pixels[y * self.width..][..self.width]
    }

    fn combine(&mut self, top: &Self, x: isize, y: isize, rows: impl Fn(&mut [Pixel], &[Pixel])) {
        let xs = within(x..x + top.width as isize, self.width);
        if xs.is_empty() {
            return;
        }
        for row in within(y..y + top.height as isize, self.height) {
            let start = (row as isize - y) as usize * top.width + (xs.start as isize - x) as usize;
            rows(&mut self.row_mut(row)[xs.clone()], &top.pixels[start..][..xs.len()]);
        }
    }
}

/// The part of `range` from 0 up to `length`.
fn within(range: Range<isize>, length: usize) -> Range<usize> {
    let inside = |at: isize| (at.max(0) as usize).min(length);
    inside(range.start)..inside(range.end)
}
