//! Reading a picture as heights, and finding its sea level.

use std::ops::RangeInclusive;

use super::levels::{Levels, above, level_for_land};
use super::sampling::Sampling;
use super::{Bitmap, Coast, Level, PictureOptions};
use crate::base::{Cancelled, Progress};
use crate::grid::Grid;

/// The longer side of the lattice of patches that a histogram samples.
const SIDE: usize = 48;

/// A height that this share of a picture has, with less than as much below it, is a sea that was drawn flat.
const FLAT_SEA: f64 = 0.05;

/// The noise of a flat sea stays within this many levels.
const RIPPLE: u16 = 4 * 257;

/// In how many bands of height the commonest is looked for.
const BANDS: usize = 128;

/// How common each height is in a picture.
pub struct Histogram {
    /// In rising order. There is at least one.
    samples: Vec<u16>,
}

impl Histogram {
    /// That of `bitmap`, in which dark is high if it is `inverted`.
    pub fn of(bitmap: &Bitmap, inverted: bool) -> Self {
        let size = bitmap.size_within(SIDE, Default::default());
        let sampling = Sampling::of_squares(bitmap.size(), size);
        let points = size.positions().flat_map(|patch| sampling.points(patch));
        let mut samples = Vec::from_iter(points.map(|point| bitmap.level(bitmap.index_at(point), !inverted)));
        samples.sort_unstable();
        Self { samples }
    }

    /// From the lowest level to the highest.
    pub fn range(&self) -> RangeInclusive<u16> {
        self.samples[0]..=self.samples[self.samples.len() - 1]
    }

    /// The samples in each of some equal bands of the range, from the lowest up.
    pub fn bands(&self) -> impl Iterator<Item = &[u16]> {
        let (lowest, width) = (self.samples[0], self.range().len().div_ceil(BANDS));
        // Bands of whole 8-bit greys, lest some hold more greys than others.
        let width = if self.samples.iter().all(|level| level % 257 == 0) {
            width.next_multiple_of(257)
        } else {
            width
        };
        let band = move |level: &u16| usize::from(level - lowest) / width;
        self.samples.chunk_by(move |a, b| band(a) == band(b))
    }

    /// The level of the sea, if it was drawn flat.
    pub fn flat_sea(&self) -> Option<Level> {
        let least = FLAT_SEA * self.samples.len() as f64;
        let mut flats = self.samples.chunk_by(PartialEq::eq).skip_while(|flat| (flat.len() as f64) < least);
        let sea = flats.next().filter(|sea| self.share_below(sea[0]) < FLAT_SEA)?;
        let ripples = flats.take_while(|flat| flat[0] - sea[0] <= RIPPLE && 2 * flat.len() >= sea.len());
        Some(Level(ripples.last().unwrap_or(sea)[0]))
    }

    /// The flat sea, or else a height that is far commoner than the rest, since real land wears down to the sea and
    /// real shelves fill up to it. Failing both, the level that leaves half the picture dry.
    pub fn sea_level(&self) -> Level {
        let middle = |samples: &[u16]| samples[(samples.len() - 1) / 2];
        let commonest = self.bands().max_by_key(|band| band.len()).filter(|band| {
            band.len() * self.bands().count() >= 3 * self.samples.len()
                && (0.1..0.9).contains(&self.share_below(middle(band)))
        });
        self.flat_sea().unwrap_or_else(|| Level(middle(commonest.unwrap_or(&self.samples))))
    }

    fn share_below(&self, level: u16) -> f64 {
        self.samples.partition_point(|&sample| sample < level) as f64 / self.samples.len() as f64
    }
}

/// Which tiles are mostly land, and each tile's height: from 0 to 1 on land, and down to -1 at sea.
pub fn read(
    bitmap: &Bitmap,
    options: &PictureOptions,
    progress: &Progress,
) -> Result<(Grid<bool>, Grid<f32>), Cancelled> {
    let (levels, sampling) = (Levels::of(bitmap, !options.invert), options.sampling(bitmap));
    let median =
        |samples: &mut [f32]| *samples.select_nth_unstable_by((samples.len() - 1) / 2, f32::total_cmp).1;
    let mut heights = levels.of_tiles(median, &sampling, progress)?;
    let flooded =
        |Level(sea)| levels.mostly_above(sea, &sampling, progress).map(|land| (land, f32::from(sea)));
    let (land, sea) = match options.coast {
        Coast::Guessed => flooded(Histogram::of(bitmap, options.invert).sea_level())?,
        Coast::Level(level) => flooded(level)?,
        Coast::Land(percent) => {
            let sea = level_for_land(&heights, percent);
            (above(&heights, sea), sea)
        }
    };
    let all = || heights.cells().iter().copied();
    let (depth, height) = (sea - all().fold(f32::MAX, f32::min), all().fold(0.0, f32::max) - sea);
    for (level, &is_land) in heights.cells_mut().iter_mut().zip(land.cells()) {
        let over = *level - sea;
        *level = if is_land { over.max(0.0) / height.max(1.0) } else { over.min(0.0) / depth.max(1.0) };
    }
    Ok((land, heights))
}
