//! Evening out the light on a photo of a sketch.

use pathfinding::directed::bfs::bfs_reach;

use super::Bitmap;
use super::sampling::Sampling;
use crate::grid::{Grid, Position, Size};

/// The longer side of the lattice of patches in which the light is measured.
const SIDE: usize = 48;

/// Light changes by less than this from one patch to the next, as a part of the brightest. Ink has sharp edges.
const SMOOTH: f32 = 0.07;

/// What fades below this part of the brightest is a slope, and no shadow.
const DEEPEST_SHADOW: f32 = 0.25;

/// Light that stays above this part of the brightest is even enough.
const EVEN: f32 = 0.9;

/// Ink is darker than this part of the paper round it.
const INK: f32 = 0.75;

/// How much brighter each patch of a picture would be if all its paper were white.
pub struct Lighting {
    pixels: Size,
    gains: Grid<f32>,
}

impl Lighting {
    /// The lighting of `bitmap`, if it shows ink on paper that is unevenly lit.
    pub fn of(bitmap: &Bitmap) -> Option<Self> {
        let (pixels, size) = (bitmap.size(), bitmap.size_within(SIDE, Default::default()));
        let sampling = Sampling::of_squares(pixels, size);
        let brightness = |point| f32::from(u16::MAX - bitmap.level(bitmap.index_at(point), false));
        let samples = |patch| sampling.points(patch).map(brightness);
        // A patch's brightest sample is paper, even where a line crosses it.
        let mut light = Grid::from_fn(size, |patch| samples(patch).fold(1.0, f32::max));
        let rim = size.positions().filter(|&patch| size.neighbours(patch).count() < 4);
        let start = rim.max_by(|&a, &b| light[a].total_cmp(&light[b]))?;
        let (brightest, seen) = (light[start], &light);
        let smoothly_joined = |&from: &Position| {
            size.neighbours(from).filter(move |&to| (seen[to] - seen[from]).abs() < SMOOTH * brightest)
        };
        let mut lit = Vec::from_iter(bfs_reach(start, smoothly_joined));
        let darkest = lit.iter().map(|&patch| light[patch]).fold(brightest, f32::min);
        if !(DEEPEST_SHADOW..EVEN).contains(&(darkest / brightest)) || 4 * lit.len() < size.cells() {
            return None;
        }
        // Under ink, the light is that of the nearest paper.
        let mut is_lit = Grid::filled(size, false);
        lit.iter().for_each(|&patch| is_lit[patch] = true);
        for place in 0..size.cells() {
            let from = lit[place];
            for to in size.neighbours(from) {
                if !std::mem::replace(&mut is_lit[to], true) {
                    light[to] = light[from];
                    lit.push(to);
                }
            }
        }
        let inked =
            size.positions().filter(|&patch| samples(patch).any(|sample| sample < INK * light[patch]));
        let gains = Grid::from_fn(size, |patch| f32::from(u16::MAX) / light[patch]);
        (100 * inked.count() > size.cells()).then_some(Self { pixels, gains })
    }

    /// The pixel of `bitmap` at a point, as it would be without the `lighting`.
    pub fn evened(lighting: Option<&Self>, bitmap: &Bitmap, (y, x): (f64, f64)) -> [u8; 4] {
        let pixel @ [red, green, blue, alpha] = bitmap.pixel_at((y, x));
        let Some(gain) = lighting.map(|light| light.gain(Position::new(y as usize, x as usize))) else {
            return pixel;
        };
        let [red, green, blue] = [red, green, blue].map(|channel| (f32::from(channel) * gain) as u8);
        [red, green, blue, alpha]
    }

    /// What the brightness of `pixel` is to be multiplied by.
    #[inline]
    pub fn gain(&self, pixel: Position) -> f32 {
        let Size { rows, columns } = self.gains.size();
        self.gains
            [Position::new(pixel.row * rows / self.pixels.rows, pixel.column * columns / self.pixels.columns)]
    }
}
