//! Cuts a cutout into bricks: a rectangle round each tile's centre, one column wide and one row high.
//!
//! Bricks fill the plane on every grid, so whatever a tile's shape, its ground is painted as a rectangle.

use std::ops::Range;

use super::Cutout;
use crate::grid::{Cell, Position, Topology};

/// The pixels of one cell, counted from the cutout's corner.
pub struct Brick<'a> {
    pub cell: Cell,
    /// The tile there, or off the map the nearest one.
    pub position: Position,
    pub xs: &'a Range<isize>,
    pub ys: &'a Range<isize>,
}

/// A row or column of bricks.
pub struct Line {
    pub cell: isize,
    pub tile: usize,
    /// Where it crosses the even lines of the other direction, and where the odd ones.
    pixels: [Range<isize>; 2],
}

impl Line {
    /// Whether `next` is the next line of the map, with no seam between.
    pub fn is_followed_by(&self, next: &Self) -> bool {
        next.tile == self.tile + 1
    }

    /// The brick of this row in `column`.
    #[inline]
    pub fn brick<'a>(&'a self, column: &'a Self) -> Brick<'a> {
        Brick {
            cell: Cell::new(self.cell, column.cell),
            position: Position::new(self.tile, column.tile),
            xs: &column.pixels[self.cell as usize % 2],
            ys: &self.pixels[column.cell as usize % 2],
        }
    }
}

/// One direction of a [`Cutout`] on a map.
#[derive(Clone, Copy)]
pub struct Axis {
    /// Pixels from one line to the next.
    step: f64,
    /// Where the brick of line 0 begins among the even lines of the other direction, and among the odd ones.
    origins: [f64; 2],
    start: isize,
    length: usize,
    tiles: usize,
    wraps: bool,
}

impl Cutout {
    /// The directions across and down a map.
    pub(super) fn axes(self, topology: Topology) -> (Axis, Axis) {
        let (size, wrap, layout) = (topology.size(), topology.tiling().wrap, topology.tiling().layout());
        let corner =
            |row, column| (layout.centre(Cell::new(row, column)) - layout.pitch() * 0.5) * self.scale;
        let across = Axis {
            step: layout.pitch().x * self.scale,
            origins: [corner(0, 0).x, corner(1, 0).x],
            start: self.left,
            length: self.width,
            tiles: size.columns,
            wraps: wrap.x,
        };
        let down = Axis {
            step: layout.pitch().y * self.scale,
            origins: [corner(0, 0).y, corner(0, 1).y],
            start: self.top,
            length: self.height,
            tiles: size.rows,
            wraps: wrap.y,
        };
        (across, down)
    }
}

impl Axis {
    /// The row or column of the map at `cell`, or else the nearest.
    #[inline]
    pub fn tile(self, cell: isize) -> usize {
        let tiles = self.tiles as isize;
        (if self.wraps { cell.rem_euclid(tiles) } else { cell.clamp(0, tiles - 1) }) as usize
    }

    /// The line under each pixel of the cutout and `margin` more at either end, as if no line were shifted.
    pub fn cell_by_pixel(self, margin: isize) -> impl Iterator<Item = isize> {
        let origin = f64::midpoint(self.origins[0], self.origins[1]);
        (-margin..self.length as isize + margin).map(move |pixel| self.cell_under(self.start + pixel, origin))
    }

    /// The lines in the cutout or within `margin` pixels of it, on the map or off it.
    pub fn cells(self, margin: isize) -> Range<isize> {
        let [even, odd] = self.origins;
        let last = self.start + self.length.max(1) as isize - 1;
        self.cell_under(self.start - margin, even.max(odd))..self.cell_under(last + margin, even.min(odd)) + 1
    }

    /// Each of [`Self::cells`].
    pub fn lines(self, margin: isize) -> Vec<Line> {
        self.cells(margin).map(|cell| self.line(cell)).collect()
    }

    /// Those of [`Self::lines`] that hold tiles.
    pub fn lines_on_the_map(self, margin: isize) -> Vec<Line> {
        let cells = self.cells(margin);
        let cells = if self.wraps { cells } else { cells.start.max(0)..cells.end.min(self.tiles as isize) };
        cells.map(|cell| self.line(cell)).collect()
    }

    fn line(self, cell: isize) -> Line {
        let pixels = self.origins.map(|origin| {
            let (mut first, mut end) = (self.first_pixel(cell, origin), self.first_pixel(cell + 1, origin));
            if first == end {
                // A tile too small for any pixel gets the nearest that shows the map.
                first = ((cell as f64 + 0.5) * self.step + origin).floor() as isize;
                if !self.wraps {
                    first = first.min(self.first_pixel(self.tiles as isize, origin) - 1).max(0);
                }
                end = first + 1;
            }
            first - self.start..end - self.start
        });
        Line { cell, tile: self.tile(cell), pixels }
    }

    fn cell_under(self, pixel: isize, origin: f64) -> isize {
        ((pixel as f64 + 0.5 - origin) / self.step).floor() as isize
    }

    /// The first pixel that shows `cell` or a later one.
    fn first_pixel(self, cell: isize, origin: f64) -> isize {
        // Multiplying and dividing round differently, and `cell_under` has the last word.
        let estimate = (cell as f64 * self.step + origin + 0.5).floor() as isize;
        let mut nearby = [estimate - 1, estimate].into_iter();
        nearby.find(|&pixel| self.cell_under(pixel, origin) >= cell).unwrap_or(estimate + 1)
    }
}
