//! How much a tile and each of its neighbours count at each pixel of its brick.
//!
//! The weights are a smooth spline, so the line where two terrains count alike is a curve and no staircase.

use std::f32::consts::TAU;

use crate::grid::{Cell, Point, Shape, Tiling, Wrap};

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

/// What the shares of light at a pixel add up to.
pub const WHOLE_LIGHT: i16 = 256;

/// The nine cells that have a say in the ground of `cell`, which is the fifth. It stands in for any that lack.
pub fn neighbourhood(tiling: Tiling, cell: Cell) -> [Cell; 9] {
    if tiling.shape == Shape::Square {
        return std::array::from_fn(|at| {
            Cell::new(cell.row + at as isize / 3 - 1, cell.column + at as isize % 3 - 1)
        });
    }
    let mut others = tiling.steps(cell, true);
    std::array::from_fn(|at| if at == 4 { cell } else { others.next().unwrap_or(cell) })
}

/// Some lines of a tile, and the tile's place in the wobble.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Frame {
    pub shape: Shape,
    pub width: u16,
    pub height: u16,
    pub first_line: u16,
    pub lines: u16,
    /// How far right and down it is in half columns and rows, each less than twice [`PERIOD`].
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

/// A number for each cell of a [`neighbourhood`], at each pixel.
type Planes<T> = [Vec<T>; 9];

/// The weights of a frame.
#[derive(Debug)]
pub struct Weights {
    ground: Planes<u16>,
    /// The neighbours' shares of the light where lines are shifted. Those that have none are empty.
    pub light: Planes<i16>,
}

impl Weights {
    pub fn new(frame: Frame) -> Self {
        if frame.shape == Shape::Square {
            let ground = planes(frame, |x, y, push_x, push_y| {
                let (across, down) = (spline(x + push_x), spline(y + push_y));
                let inside = (1.0 - 4.0 * ((x - 0.5) * (x - 0.5) + (y - 0.5) * (y - 0.5))).max(0.0);
                let shared = (1.0 - CORE * inside * inside) * f32::from(WHOLE);
                std::array::from_fn(|at| (across[at % 3] * down[at / 3] * shared) as u16)
            });
            return Self { ground, light: Planes::default() };
        }
        let tiling = Tiling::new(frame.shape, Wrap::default());
        let (layout, own) = (tiling.layout(), Cell::default());
        let (width, height) = (layout.pitch().x as f32, layout.pitch().y as f32);
        // In bricks, from the corner of the tile's own.
        let centres: [_; 9] = std::array::from_fn(|at| {
            let cell = neighbourhood(tiling, own)[at];
            let Point { x, y } = layout.centre(cell) - layout.centre(own);
            (at == 4 || cell != own).then_some((x as f32 / width + 0.5, y as f32 / height + 0.5))
        });
        // With the wobble, a tile counts no further than the bricks of those that touch it.
        let radius: f32 = if layout.corners().len() == 4 { 1.17 } else { 1.0 };
        let ground = planes(frame, |x, y, push_x, push_y| {
            let bells = centres.map(|centre| {
                let Some((middle_x, middle_y)) = centre else { return 0.0 };
                let (right, down) = ((x - middle_x) * width + push_x, (y - middle_y) * height + push_y);
                (1.0 - (right * right + down * down) / (radius * radius)).max(0.0).powi(2)
            });
            let share = f32::from(WHOLE - 1) / bells.iter().sum::<f32>();
            bells.map(|bell| (bell * share) as u16)
        });
        let light = std::array::from_fn(|at| light_of(frame, centres[at].filter(|_| at != 4)));
        Self { ground, light }
    }

    /// Replaces `sums` with the weight at each pixel of the tiles whose bits are set in `tiles`.
    pub fn add_up(&self, tiles: u16, sums: &mut Vec<u16>) {
        sums.clear();
        sums.resize(self.ground[0].len(), 0);
        for (_, plane) in self.ground.iter().enumerate().filter(|(at, _)| tiles >> at & 1 == 1) {
            for (sum, weight) in sums.iter_mut().zip(plane) {
                *sum += weight;
            }
        }
    }
}

/// The weights that `weigh` gives for each pixel and its wobble. What they lack of the whole is the tile's own.
fn planes(frame: Frame, weigh: impl Fn(f32, f32, f32, f32) -> [u16; 9]) -> Planes<u16> {
    let mut planes: Planes<u16> = std::array::from_fn(|_| Vec::with_capacity(frame.pixels()));
    let columns = Vec::from_iter(frame.xs().map(|x| (x, wobble(x + f32::from(frame.phase.0) / 2.0))));
    for y in frame.ys() {
        let push_x = wobble(y + f32::from(frame.phase.1) / 2.0 + 1.7);
        for &(x, push_y) in &columns {
            let mut weights = weigh(x, y, push_x, push_y);
            weights[4] += WHOLE - weights.iter().sum::<u16>();
            for (plane, weight) in planes.iter_mut().zip(weights) {
                plane.push(weight);
            }
        }
    }
    planes
}

/// The share of the light at each pixel that comes from the tile at `centre`, if it is in this line or the next.
///
/// It runs evenly along a line and by the spline across, which keeps the sea's contours from bulging at each tile.
fn light_of(frame: Frame, centre: Option<(f32, f32)>) -> Vec<i16> {
    let turned = |x: f32, y: f32| if frame.shape.shifts_columns() { (y, x) } else { (x, y) };
    let Some((middle, line)) =
        centre.map(|(x, y)| turned(x, y)).filter(|(_, line)| (-1.0..2.0).contains(line))
    else {
        return Vec::new();
    };
    let share = |(along, across): (f32, f32)| {
        let share = (1.0 - (along - middle).abs()).max(0.0) * spline(across)[(line + 1.0) as usize];
        (share * f32::from(WHOLE_LIGHT)) as i16
    };
    frame.ys().flat_map(|y| frame.xs().map(move |x| turned(x, y))).map(share).collect()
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
