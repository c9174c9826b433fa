//! How much each of nine tiles counts at each pixel of the middle one.
//!
//! The weights are a smooth spline, so the line where two terrains count alike is a curve and no staircase.

use std::f32::consts::TAU;

/// What the nine weights of a pixel add up to.
pub const WHOLE: u16 = 4096;

/// The wobble repeats after this many tiles.
pub const PERIOD: usize = 4;

/// The most that a border is pushed aside, in tiles.
const WOBBLE: f32 = 0.11;

/// How far from its middle a tile counts. With the wobble, that is never past its eight neighbours.
const RADIUS: f32 = 1.5 - WOBBLE;

/// How much of the very middle of a tile is its own before its neighbours count.
const CORE: f32 = 0.65;

/// Some lines of a tile, and the tile's place in the wobble.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Frame {
    pub width: u16,
    pub height: u16,
    pub first_line: u16,
    pub lines: u16,
    /// The column and row, each less than [`PERIOD`].
    pub phase: (u8, u8),
}

impl Frame {
    pub fn pixels(self) -> usize {
        usize::from(self.width) * usize::from(self.lines)
    }

    /// The middle of each pixel across, from 0 to 1.
    pub fn xs(self) -> impl Iterator<Item = f32> {
        (0..self.width).map(move |x| (f32::from(x) + 0.5) / f32::from(self.width))
    }

    /// The middle of each line, from 0 to 1.
    pub fn ys(self) -> impl Iterator<Item = f32> {
        (self.first_line..self.first_line + self.lines)
            .map(move |y| (f32::from(y) + 0.5) / f32::from(self.height))
    }
}

/// For each of the nine tiles in reading order, its weight at each pixel.
#[derive(Debug)]
pub struct Weights([Vec<u16>; 9]);

impl Weights {
    pub fn new(frame: Frame) -> Self {
        let mut planes: [Vec<u16>; 9] = std::array::from_fn(|_| Vec::with_capacity(frame.pixels()));
        let columns = Vec::from_iter(frame.xs().map(|x| (x, wobble(x + f32::from(frame.phase.0)))));
        for y in frame.ys() {
            let push_x = wobble(y + f32::from(frame.phase.1) + 1.7);
            for &(x, push_y) in &columns {
                let (across, down) = (spline(x + push_x), spline(y + push_y));
                let inside = (1.0 - 4.0 * ((x - 0.5) * (x - 0.5) + (y - 0.5) * (y - 0.5))).max(0.0);
                let shared = (1.0 - CORE * inside * inside) * f32::from(WHOLE);
                let mut weights: [u16; 9] =
                    std::array::from_fn(|at| (across[at % 3] * down[at / 3] * shared) as u16);
                weights[4] += WHOLE - weights.iter().sum::<u16>();
                for (plane, weight) in planes.iter_mut().zip(weights) {
                    plane.push(weight);
                }
            }
        }
        Self(planes)
    }

    /// Replaces `sums` with the weight at each pixel of the tiles whose bits are set in `tiles`.
    pub fn add_up(&self, tiles: u16, sums: &mut Vec<u16>) {
        sums.clear();
        sums.resize(self.0[0].len(), 0);
        for (_, plane) in self.0.iter().enumerate().filter(|(at, _)| tiles >> at & 1 == 1) {
            for (sum, weight) in sums.iter_mut().zip(plane) {
                *sum += weight;
            }
        }
    }
}

/// The shares of the tile before, this tile and the next, at a place from 0 to 1 along this one.
#[inline]
pub fn spline(at: f32) -> [f32; 3] {
    let bell = |middle: f32| {
        let distance = (at - middle).abs() * (1.5 / RADIUS);
        let (outer, inner) = ((1.5 - distance).max(0.0), (0.5 - distance).max(0.0));
        outer * outer - 3.0 * inner * inner
    };
    let (before, own, after) = (bell(-0.5), bell(0.5), bell(1.5));
    let share = 1.0 / (before + own + after);
    [before * share, own * share, after * share]
}

fn wobble(at: f32) -> f32 {
    let wave = |turns: f32, start: f32| (at * turns * TAU / PERIOD as f32 + start).sin();
    WOBBLE * (0.45 * wave(2.0, 0.4) + 0.35 * wave(5.0, 2.0) + 0.2 * wave(9.0, 4.1))
}
