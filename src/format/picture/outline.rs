//! Reading a picture as ink on paper.

use std::collections::VecDeque;
use std::ops::Range;

use super::levels::{Levels, above, level_for_land};
use super::lighting::Lighting;
use super::{Bitmap, Coast, PictureOptions};
use crate::base::{Cancelled, Progress};
use crate::grid::{Grid, Position};

/// If ink and paper differ by less than this, the picture is all one or the other.
const LEAST_CONTRAST: f64 = 0.04 * u16::MAX as f64;

/// Which tiles are more ink than paper, or else the inkiest share that `options` asks for.
pub fn read(bitmap: &Bitmap, options: &PictureOptions, progress: &Progress) -> Result<Grid<bool>, Cancelled> {
    let mut levels = Levels::of(bitmap, options.invert);
    if let Some(lighting) = Lighting::of(bitmap).filter(|_| !options.invert) {
        for (pixel, level) in levels.size.positions().zip(&mut levels.values) {
            *level = u16::MAX - (f32::from(u16::MAX - *level) * lighting.gain(pixel)) as u16;
        }
    }
    let mut shore = paper_and_ink(&levels.values).map_or(u16::MAX / 2, |[paper, ink]| paper.midpoint(ink));
    if options.fill {
        fill_closed_lines(&mut levels, shore);
        shore = u16::MAX / 2;
    }
    let mean = |samples: &mut [f32]| samples.iter().sum::<f32>() / samples.len() as f32;
    let tiles = levels.of_tiles(mean, &options.sampling(bitmap), progress)?;
    Ok(match options.coast {
        Coast::Land(percent) => above(&tiles, level_for_land(&tiles, percent)),
        Coast::Guessed | Coast::Level(_) => above(&tiles, shore.into()),
    })
}

/// The means of the low and of the high `levels`, so that grey paper or pale ink does too. None if all are alike.
pub fn paper_and_ink(levels: &[u16]) -> Option<[u16; 2]> {
    let mut counts = [0_u64; 256];
    levels.iter().for_each(|&level| counts[usize::from(level >> 8)] += 1);
    let mean = |bins: Range<usize>| {
        let count: u64 = counts[bins.clone()].iter().sum();
        (count > 0)
            .then(|| bins.map(|bin| counts[bin] * (257 * bin as u64)).sum::<u64>() as f64 / count as f64)
    };
    // Otsu's method: the split at which the two parts differ most, weighed by their sizes.
    let splits = (1..256).filter_map(|split| {
        let (paper, ink) = (mean(0..split)?, mean(split..256)?);
        let below = counts[..split].iter().sum::<u64>() as f64;
        Some((below * (levels.len() as f64 - below) * (ink - paper) * (ink - paper), paper, ink))
    });
    let (_, paper, ink) = splits.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (ink - paper >= LEAST_CONTRAST).then_some([paper as u16, ink as u16])
}

/// Leaves as paper only what can be reached from the edge without crossing ink.
fn fill_closed_lines(levels: &mut Levels, shore: u16) {
    let (size, mut filled) = (levels.size, vec![u16::MAX; levels.values.len()]);
    let ends = (0..size.rows).flat_map(|row| [0, size.columns - 1].map(|column| Position::new(row, column)));
    let sides = (0..size.columns).flat_map(|column| [0, size.rows - 1].map(|row| Position::new(row, column)));
    let mut reached = VecDeque::from_iter(ends.chain(sides));
    while let Some(pixel) = reached.pop_front() {
        let index = size.index(pixel);
        if filled[index] != 0 && levels.values[index] <= shore {
            filled[index] = 0;
            reached.extend(size.neighbours(pixel).filter(|&next| filled[size.index(next)] != 0));
        }
    }
    levels.values = filled;
}
