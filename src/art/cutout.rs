use std::ops::Range;

use crate::grid::Topology;

/// A rectangle of the picture of an endless plane on which a map lies, in that picture's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cutout {
    /// Pixels from the centre of a tile to that of its neighbour, which may be any fraction.
    pub scale: f64,
    pub left: isize,
    pub top: isize,
    pub width: usize,
    pub height: usize,
}

impl Cutout {
    /// The pixels `xs` across and `ys` down.
    pub fn from_ranges(scale: f64, xs: Range<isize>, ys: Range<isize>) -> Self {
        Self { scale, left: xs.start, top: ys.start, width: xs.len(), height: ys.len() }
    }

    /// Every tile of a map once, in at least one pixel.
    pub fn whole(topology: Topology, scale: f64) -> Self {
        let ([min, max], pixel) = (topology.bounds(), |at: f64| (at * scale - 0.5).ceil() as isize);
        let pixels = |min: f64, max: f64| pixel(min)..pixel(min) + pixel(max - min).max(1);
        Self::from_ranges(scale, pixels(min.x, max.x), pixels(min.y, max.y))
    }

    /// Its pixels across.
    pub fn xs(self) -> Range<isize> {
        self.left..self.left + self.width as isize
    }

    /// Its pixels down.
    pub fn ys(self) -> Range<isize> {
        self.top..self.top + self.height as isize
    }

    /// So many of its `lines`, counted from its top.
    pub fn band(self, lines: Range<usize>) -> Self {
        Self { top: self.top + lines.start as isize, height: lines.len(), ..self }
    }

    /// Its pixels that are among `xs` and `ys`, if any are.
    pub fn part(self, xs: Range<isize>, ys: Range<isize>) -> Option<Self> {
        let common = |a: Range<isize>, b: Range<isize>| a.start.max(b.start)..a.end.min(b.end);
        let part = Self::from_ranges(self.scale, common(self.xs(), xs), common(self.ys(), ys));
        (part.width > 0 && part.height > 0).then_some(part)
    }

    /// Whether it has every pixel of `other`.
    pub fn covers(self, other: Self) -> bool {
        self.part(other.xs(), other.ys()) == Some(other)
    }
}
