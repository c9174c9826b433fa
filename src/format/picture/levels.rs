//! A picture by its brightness.

use super::Bitmap;
use super::sampling::Sampling;
use crate::base::{Cancelled, Progress};
use crate::generator;
use crate::grid::{Grid, Size};

/// How high each pixel of a picture lies.
pub struct Levels {
    pub size: Size,
    /// In reading order.
    pub values: Vec<u16>,
}

impl Levels {
    /// The levels of `bitmap`, in which either bright or dark is high.
    pub fn of(bitmap: &Bitmap, bright_is_high: bool) -> Self {
        let size = bitmap.size();
        Self { size, values: (0..size.cells()).map(|index| bitmap.level(index, bright_is_high)).collect() }
    }

    /// Which tiles lie mostly above `level`.
    pub fn mostly_above(
        &self,
        level: u16,
        sampling: &Sampling,
        progress: &Progress,
    ) -> Result<Grid<bool>, Cancelled> {
        let is_above = |point| self.between(point, |value| f32::from(u8::from(value > level)));
        sampling.decide(is_above, |shares| 2.0 * shares.iter().sum::<f32>() > shares.len() as f32, progress)
    }

    /// The level that `decide` finds among the samples of each tile.
    pub fn of_tiles(
        &self,
        decide: fn(&mut [f32]) -> f32,
        sampling: &Sampling,
        progress: &Progress,
    ) -> Result<Grid<f32>, Cancelled> {
        sampling.decide(|point| self.between(point, f32::from), decide, progress)
    }

    /// The `measure` of the pixels round a point, blended so that a small picture gives a large map smooth coasts.
    fn between(&self, (y, x): (f64, f64), measure: impl Fn(u16) -> f32) -> f32 {
        let flanking = |place: f64, count: usize| {
            let place = (place - 0.5).max(0.0);
            (place as usize, (place as usize + 1).min(count - 1), place.fract() as f32)
        };
        let ((top, bottom, down), (left, right, across)) =
            (flanking(y, self.size.rows), flanking(x, self.size.columns));
        let along = |row: usize| {
            let value = |column: usize| measure(self.values[row * self.size.columns + column]);
            value(left) + (value(right) - value(left)) * across
        };
        let upper = along(top);
        upper + (along(bottom) - upper) * down
    }
}

/// Which of `levels` are over `sea`.
pub fn above(levels: &Grid<f32>, sea: f32) -> Grid<bool> {
    Grid::from_fn(levels.size(), |position| levels[position] > sea)
}

/// The level that leaves as near to `percent` of `levels` above it as any can.
pub fn level_for_land(levels: &Grid<f32>, percent: u8) -> f32 {
    let wanted = (levels.cells().len() as f64 * f64::from(percent) / 100.0).round() as usize;
    generator::level_below(levels.cells().to_vec(), wanted)
}
