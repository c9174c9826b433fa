use std::ops::{Index, IndexMut};

use rayon::prelude::*;

use super::Symmetry;
use super::frame::Frame;
use super::point::{Point, ease, mix};
use crate::grid::{Grid, Position, Size};

/// The width of the band in which the halves of a symmetric world fade into each other.
const SEAM: f32 = 0.24;

/// About how many samples a core takes at a time.
const BAND: usize = 4096;

/// A quantity that varies over a world, such as its height.
pub struct Field {
    frame: Frame,
    /// Samples to a unit of length, which spares [`Self::at`] two divisions.
    density: Point,
    values: Grid<f32>,
}

impl Field {
    /// A field with `value` everywhere.
    pub fn level(frame: Frame, value: f32) -> Self {
        let density = Point::new(1.0 / frame.step.x, 1.0 / frame.step.y);
        Self { frame, density, values: Grid::filled(frame.size, value) }
    }

    /// A field whose samples are asked for by their position and their point.
    pub fn from_fn(frame: Frame, value: impl Fn(Position, Point) -> f32 + Sync) -> Self {
        let mut field = Self::level(frame, 0.0);
        field.update(|position, point, _| value(position, point));
        field
    }

    /// Replaces each sample, given its position, its point and its value. The cores share the rows.
    pub fn update(&mut self, value: impl Fn(Position, Point, f32) -> f32 + Sync) {
        let (frame, columns) = (self.frame, self.frame.size.columns);
        let band_rows = BAND.div_ceil(columns);
        let bands = self.values.cells_mut().par_chunks_mut(band_rows * columns).enumerate();
        bands.for_each(|(band, samples)| {
            for (samples, row) in samples.chunks_mut(columns).zip(band * band_rows..) {
                for (column, sample) in samples.iter_mut().enumerate() {
                    let position = Position::new(row, column);
                    *sample = value(position, frame.point(position), *sample);
                }
            }
        });
    }

    /// The value at any point, interpolated between samples. Past an edge that does not wrap it is the edge's.
    ///
    /// The samples must be in straight lines, as those of a coarsened frame are.
    pub fn at(&self, point: Point) -> f32 {
        let (size, wrap, place) = (self.frame.size, self.frame.wrap(), point.times(self.density));
        let (left, right, across) = flanking(place.x, size.columns, wrap.x);
        let (top, bottom, down) = flanking(place.y, size.rows, wrap.y);
        let values = self.values.cells();
        let along = |start: usize| mix(values[start + left], values[start + right], across);
        mix(along(top * size.columns), along(bottom * size.columns), down)
    }

    /// Gives each sample the mean of the square that reaches `reach` from it, and at least one sample.
    pub fn blurred(mut self, reach: f32) -> Self {
        let frame = self.frame;
        let (Size { rows, columns }, wrap) = (frame.size, frame.wrap());
        let step =
            if frame.is_staggered() { frame.step } else { Point::new(frame.spacing(), frame.spacing()) };
        let [across, down] = [step.x, step.y].map(|step| ((reach / step).round() as usize).max(1));
        let (values, sums) = (self.values.cells_mut(), &mut Vec::new());
        (0..rows).for_each(|row| blur_line(&mut values[row * columns..][..columns], 1, across, wrap.x, sums));
        (0..columns).for_each(|column| blur_line(&mut values[column..], columns, down, wrap.y, sums));
        self
    }

    /// Makes the field symmetric, fading from one half to the other so that they meet without a crease.
    ///
    /// A twin's value is `sign` times its original's, which is -1 for a direction that is mirrored.
    pub fn folded(mut self, symmetry: Symmetry, sign: f32) -> Self {
        let Frame { size, extent, .. } = self.frame;
        let side_by_side = match symmetry {
            Symmetry::None => return self,
            Symmetry::BothMirrors | Symmetry::QuarterTurns => return self.quartered(symmetry),
            Symmetry::Rotate => extent.x >= extent.y,
            Symmetry::LeftRight => true,
            Symmetry::TopBottom => false,
        };
        for position in symmetry.originals(size) {
            let twin = symmetry.transforms(size)[0].position(size, position);
            let offset = self.frame.depth_in_halves(self.frame.point(position));
            let twins_part = ease(0.5 + if side_by_side { offset.x } else { offset.y } / SEAM);
            self[position] = mix(self[position], sign * self[twin], twins_part);
            self[twin] = sign * self[position];
        }
        self
    }

    /// Repeats the top left quarter in the others, fading as [`Self::folded`] does.
    fn quartered(self, symmetry: Symmetry) -> Self {
        let frame = self.frame;
        Self::from_fn(frame, |position, _| {
            let (mut sum, mut weights) = (0.0, 0.0);
            for copy in std::iter::once(position).chain(symmetry.twins(frame.size, position)) {
                let offset = frame.depth_in_halves(frame.point(copy));
                let weight = ease(0.5 - offset.x / SEAM) * ease(0.5 - offset.y / SEAM);
                sum += weight * self[copy];
                weights += weight;
            }
            sum / weights
        })
    }
}

/// The two of `count` samples on either side of `place`, and how far it is from the first to the second.
#[inline]
fn flanking(place: f32, count: usize, wraps: bool) -> (usize, usize, f32) {
    if wraps {
        let whole = (place - 0.5) as i32 - i32::from(place < 0.5);
        let first = if (whole as usize) < count { whole } else { whole.rem_euclid(count as i32) } as usize;
        return (first, if first + 1 < count { first + 1 } else { 0 }, place - 0.5 - whole as f32);
    }
    let place = (place - 0.5).max(0.0);
    let whole = place as i32;
    let first = (whole as usize).min(count - 1);
    (first, (first + 1).min(count - 1), place - whole as f32)
}

/// Blurs every `stride`th value. `sums` is scratch space.
fn blur_line(values: &mut [f32], stride: usize, radius: usize, wraps: bool, sums: &mut Vec<f64>) {
    let mut sum = 0.0;
    sums.clear();
    sums.push(sum);
    sums.extend(values.iter().step_by(stride).map(|&value| {
        sum += f64::from(value);
        sum
    }));
    let count = sums.len() - 1;
    let radius = if wraps { radius.min((count - 1) / 2) } else { radius };
    for (index, value) in values.iter_mut().step_by(stride).enumerate() {
        let (start, end) = (index.saturating_sub(radius), (index + radius + 1).min(count));
        let inside = sums[end] - sums[start];
        *value = if wraps {
            let before = sum - sums[count - radius.saturating_sub(index)];
            (before + inside + sums[index + radius + 1 - end]) as f32 / (2 * radius + 1) as f32
        } else {
            inside as f32 / (end - start) as f32
        };
    }
}

impl Index<Position> for Field {
    type Output = f32;

    fn index(&self, position: Position) -> &f32 {
        &self.values[position]
    }
}

impl IndexMut<Position> for Field {
    fn index_mut(&mut self, position: Position) -> &mut f32 {
        &mut self.values[position]
    }
}
