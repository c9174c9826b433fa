//! Reading a picture by its brightness, as an outline or as heights.

use std::collections::VecDeque;
use std::ops::Range;

use super::sampling::Sampling;
use super::{Bitmap, PictureOptions};
use crate::base::{Cancelled, Progress};
use crate::generator;
use crate::grid::{Grid, Position, Size};

/// If ink and paper differ by less than this, the picture is all one or the other.
const LEAST_CONTRAST: f64 = 0.04 * u16::MAX as f64;

/// A height map with at least this percentage of its tiles at the very bottom has drawn its sea flat.
const FLAT_SEA: usize = 5;

/// The percentage of land in any other height map.
const USUAL_LAND: u8 = 50;

/// How high each pixel of a picture lies. A clear one lies lowest.
pub struct Levels {
    size: Size,
    values: Vec<u16>,
}

impl Levels {
    /// The levels of `bitmap`, in which either bright or dark is high.
    pub fn of(bitmap: &Bitmap, bright_is_high: bool) -> Self {
        let level = |(index, &[.., alpha]): (usize, &[u8; 4])| {
            let grey = if bright_is_high { bitmap.grey(index) } else { u16::MAX - bitmap.grey(index) };
            (u32::from(grey) * u32::from(alpha) / 255) as u16
        };
        Self { size: bitmap.size(), values: bitmap.pixels().iter().enumerate().map(level).collect() }
    }

    /// Which tiles are more ink than paper, or else the inkiest share that `options` asks for.
    pub fn outline(mut self, options: &PictureOptions, progress: &Progress) -> Result<Grid<bool>, Cancelled> {
        let mut shore = self.between_ink_and_paper();
        if options.fill {
            self.fill_closed_lines(shore);
            shore = u16::MAX / 2;
        }
        let tiles = self.of_tiles(options.size, progress)?;
        Ok(above(&tiles, options.land.map_or(shore.into(), |percent| sea_level(tiles.cells(), percent))))
    }

    /// Which tiles are land, and each tile's height: from 0 to 1 on land, and down to -1 at sea.
    pub fn relief(
        self,
        options: &PictureOptions,
        progress: &Progress,
    ) -> Result<(Grid<bool>, Grid<f32>), Cancelled> {
        let mut tiles = self.of_tiles(options.size, progress)?;
        let levels = || tiles.cells().iter().copied();
        let (lowest, highest) = (levels().fold(f32::MAX, f32::min), levels().fold(0.0, f32::max));
        let has_flat_sea =
            100 * levels().filter(|&level| level == lowest).count() >= FLAT_SEA * tiles.cells().len();
        let sea = match options.land {
            None if has_flat_sea => lowest,
            percent => sea_level(tiles.cells(), percent.unwrap_or(USUAL_LAND)),
        };
        let land = above(&tiles, sea);
        for level in tiles.cells_mut() {
            *level = (*level - sea) / if *level > sea { highest - sea } else { (sea - lowest).max(1.0) };
        }
        Ok((land, tiles))
    }

    /// The level halfway between the mean of the ink and that of the paper, so that grey paper or pale ink does too.
    fn between_ink_and_paper(&self) -> u16 {
        let mut counts = [0_u64; 256];
        self.values.iter().for_each(|&value| counts[usize::from(value >> 8)] += 1);
        let mean = |bins: Range<usize>| {
            let count: u64 = counts[bins.clone()].iter().sum();
            (count > 0)
                .then(|| bins.map(|bin| counts[bin] * (257 * bin as u64)).sum::<u64>() as f64 / count as f64)
        };
        // Otsu's method: the split at which the two parts differ most, weighed by their sizes.
        let splits = (1..256).filter_map(|split| {
            let (paper, ink) = (mean(0..split)?, mean(split..256)?);
            let below = counts[..split].iter().sum::<u64>() as f64;
            Some((below * (self.values.len() as f64 - below) * (ink - paper) * (ink - paper), paper, ink))
        });
        match splits.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((_, paper, ink)) if ink - paper >= LEAST_CONTRAST => paper.midpoint(ink) as u16,
            _ => u16::MAX / 2,
        }
    }

    /// Leaves as paper only what can be reached from the edge without crossing ink.
    fn fill_closed_lines(&mut self, shore: u16) {
        let (size, mut filled) = (self.size, vec![u16::MAX; self.values.len()]);
        let ends =
            (0..size.rows).flat_map(|row| [0, size.columns - 1].map(|column| Position::new(row, column)));
        let sides =
            (0..size.columns).flat_map(|column| [0, size.rows - 1].map(|row| Position::new(row, column)));
        let mut reached = VecDeque::from_iter(ends.chain(sides));
        while let Some(pixel) = reached.pop_front() {
            let index = size.index(pixel);
            if filled[index] != 0 && self.values[index] <= shore {
                filled[index] = 0;
                reached.extend(size.neighbours(pixel).filter(|&next| filled[size.index(next)] != 0));
            }
        }
        self.values = filled;
    }

    /// The mean level of each tile of a map of `size`.
    fn of_tiles(&self, size: Size, progress: &Progress) -> Result<Grid<f32>, Cancelled> {
        let (sampling, mut tiles) = (Sampling::new(self.size, size), Grid::filled(size, 0.0));
        for (row, levels) in tiles.cells_mut().chunks_mut(size.columns).enumerate() {
            progress.report(row, size.rows)?;
            for (column, level) in levels.iter_mut().enumerate() {
                let sum: f64 = sampling.points(Position::new(row, column)).map(|(y, x)| self.at(y, x)).sum();
                *level = (sum / sampling.count() as f64) as f32;
            }
        }
        Ok(tiles)
    }

    /// The level at a point, interpolated so that a small picture gives a large map smooth coasts.
    fn at(&self, y: f64, x: f64) -> f64 {
        let flanking = |place: f64, count: usize| {
            let place = (place - 0.5).max(0.0);
            (place as usize, (place as usize + 1).min(count - 1), place.fract())
        };
        let ((top, bottom, down), (left, right, across)) =
            (flanking(y, self.size.rows), flanking(x, self.size.columns));
        let along = |row: usize| {
            let value = |column: usize| f64::from(self.values[row * self.size.columns + column]);
            value(left) + (value(right) - value(left)) * across
        };
        let upper = along(top);
        upper + (along(bottom) - upper) * down
    }
}

fn above(levels: &Grid<f32>, sea: f32) -> Grid<bool> {
    Grid::from_fn(levels.size(), |position| levels[position] > sea)
}

/// The level that leaves as near to `percent` of `levels` above it as any can.
fn sea_level(levels: &[f32], percent: u8) -> f32 {
    let wanted = (levels.len() as f64 * f64::from(percent) / 100.0).round() as usize;
    generator::level_below(levels.to_vec(), wanted)
}
