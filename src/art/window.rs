use std::ops::Range;

use crate::grid::Size;

/// A rectangle of the picture of a whole map, in that picture's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    /// Pixels a tile, which may be any fraction.
    pub scale: f64,
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
}

/// How many pixels `tiles` tiles take at `scale` pixels a tile: at least 1.
pub fn extent(tiles: usize, scale: f64) -> usize {
    first_pixel(tiles, scale).max(1)
}

impl Window {
    /// The directions across and down a map of `size`.
    pub(super) fn axes(self, size: Size) -> (Axis, Axis) {
        let axis = |start, length, tiles| Axis { scale: self.scale, start, length, tiles };
        (axis(self.left, self.width, size.columns), axis(self.top, self.height, size.rows))
    }
}

/// One direction of a [`Window`]. Its pixels count from the window's edge.
#[derive(Clone, Copy)]
pub struct Axis {
    scale: f64,
    start: usize,
    length: usize,
    tiles: usize,
}

impl Axis {
    /// The tile that `pixel` shows: the one under its centre, or else the nearest.
    pub fn tile_at(self, pixel: isize) -> usize {
        tile_under(self.start.saturating_add_signed(pixel), self.scale).min(self.tiles - 1)
    }

    /// The tile that each pixel shows.
    pub fn tile_by_pixel(self) -> impl Iterator<Item = usize> {
        (0..self.length as isize).map(move |pixel| self.tile_at(pixel))
    }

    /// The tiles that the window shows, each once, and `margin` more at either end. Past the end of the map
    /// its last tile repeats. With them comes the place among them of each pixel's tile.
    pub fn samples(self, margin: usize) -> (Vec<usize>, Vec<usize>) {
        let reach = margin as isize;
        if self.scale < 1.0 {
            let tiles = (-reach..self.length as isize + reach).map(|pixel| self.tile_at(pixel));
            return (tiles.collect(), (margin..margin + self.length).collect());
        }
        let (first, last) = (self.tile_at(0), self.tile_at(self.length.max(1) as isize - 1));
        let tiles = (first..=last + 2 * margin).map(|tile| tile.saturating_sub(margin).min(self.tiles - 1));
        (tiles.collect(), self.tile_by_pixel().map(|tile| tile - first + margin).collect())
    }

    /// The tiles in the window or within `margin` pixels of it.
    pub fn tiles(self, margin: isize) -> Range<usize> {
        let first = if self.start as isize <= margin { 0 } else { self.tile_at(-margin) };
        let end = self.length as isize + margin;
        let last = if self.overshoots_by(margin + 1) { self.tiles - 1 } else { self.tile_at(end - 1) };
        first..last + 1
    }

    /// Whether the window, made `more` pixels longer, passes the end of the map.
    pub fn overshoots_by(self, more: isize) -> bool {
        (self.start + self.length).saturating_add_signed(more) > first_pixel(self.tiles, self.scale)
    }

    /// The pixels of `tile`, which may lie outside the window. A tile too small for any gets the nearest.
    pub fn pixels_of(self, tile: usize) -> Range<isize> {
        let (mut first, mut end) = (first_pixel(tile, self.scale), first_pixel(tile + 1, self.scale));
        if first == end {
            first = (((tile as f64 + 0.5) * self.scale) as usize).min(extent(self.tiles, self.scale) - 1);
            end = first + 1;
        }
        first as isize - self.start as isize..end as isize - self.start as isize
    }

    /// Each of [`Self::tiles`] and its pixels.
    pub fn spans(self, margin: isize) -> Vec<(usize, Range<isize>)> {
        self.tiles(margin).map(|tile| (tile, self.pixels_of(tile))).collect()
    }
}

fn tile_under(pixel: usize, scale: f64) -> usize {
    ((pixel as f64 + 0.5) / scale) as usize
}

/// The first pixel that shows `tile` or a later one.
fn first_pixel(tile: usize, scale: f64) -> usize {
    // Multiplying and dividing round differently, and `tile_under` has the last word.
    let estimate = (tile as f64 * scale + 0.5) as usize;
    let mut nearby = [estimate.saturating_sub(1), estimate].into_iter();
    nearby.find(|&pixel| tile_under(pixel, scale) >= tile).unwrap_or(estimate.saturating_add(1))
}
