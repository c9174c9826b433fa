//! Where in a picture each tile looks.

use crate::grid::{Position, Size};

/// The most samples along a tile's side.
const MOST_SAMPLES: usize = 8;

/// An even lattice of samples in each tile of a map that a picture is stretched over.
pub struct Sampling {
    down: Axis,
    across: Axis,
}

impl Sampling {
    /// The samples of a map of `tiles` in a picture of `pixels`.
    pub fn new(pixels: Size, tiles: Size) -> Self {
        Self { down: Axis::new(pixels.rows, tiles.rows), across: Axis::new(pixels.columns, tiles.columns) }
    }

    /// How many samples a tile has.
    pub fn count(&self) -> usize {
        self.down.samples * self.across.samples
    }

    /// How far down and across each sample of `tile` lies, in pixels from the picture's corner.
    pub fn points(&self, tile: Position) -> impl Iterator<Item = (f64, f64)> {
        self.down.places(tile.row).flat_map(move |y| self.across.places(tile.column).map(move |x| (y, x)))
    }
}

struct Axis {
    samples: usize,
    /// The pixels from one sample to the next.
    step: f64,
}

impl Axis {
    fn new(pixels: usize, tiles: usize) -> Self {
        let samples = pixels.div_ceil(tiles).min(MOST_SAMPLES);
        Self { samples, step: pixels as f64 / (tiles * samples) as f64 }
    }

    fn places(&self, tile: usize) -> impl Iterator<Item = f64> {
        (tile * self.samples..(tile + 1) * self.samples).map(|sample| (sample as f64 + 0.5) * self.step)
    }
}
