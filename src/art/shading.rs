//! Light and shade: the relief of the land, lit from the north-west, and the depth of the sea.

use std::sync::LazyLock;

use super::catalogue::DEEPEST;
use super::colour::{self, Colour, Pixel};
use super::cutout::Cutout;
use super::look::{Look, scatter};
use super::samples::Samples;
use super::weights::neighbourhood;
use crate::grid::{Cell, Shape};
use crate::world::Map;

/// The sea is at its deepest this many tiles from land. No tile further off changes how a tile looks.
pub const REACH: usize = 10;

/// How many levels of light there are, from the darkest up.
pub const LEVELS: usize = 64;

/// The level of flat land, and of the water beside it.
pub const FLAT: u8 = 40;

/// The level at which water has just its own colour.
const CLEAR_WATER: u8 = 29;

/// The levels from one shelf of the sea to the next.
const SHELF: u8 = 8;

const SHADOW: Colour = [34, 34, 66];
const SUNLIGHT: Colour = [255, 250, 226];
const ABYSS: Colour = [16, 52, 116];

/// Relief is at full strength up to the first of these pixels a tile, and leaves it to pictures at the second.
const RELIEF_FADES: (f64, f64) = (6.0, 16.0);

const CRAGS_PERIOD: usize = 96;

/// What heights are multiplied by, from 12 to 36. Its sharp crests break a plateau into ridges and valleys.
static CRAGS: LazyLock<Vec<[i16; CRAGS_PERIOD]>> = LazyLock::new(|| {
    let crag = |row: usize, column: usize| {
        let crest = |step: usize| 1.0 - (2.0 * swell(row, column, step) - 1.0).abs();
        (12.0 + 15.0 * crest(6).powi(2) + 9.0 * crest(3).powi(2)) as i16
    };
    (0..CRAGS_PERIOD).map(|row| std::array::from_fn(|column| crag(row, column))).collect()
});

/// Noise from 0 to 1 that runs evenly between points `step` tiles apart, and repeats with the crags.
fn swell(row: usize, column: usize, step: usize) -> f32 {
    let shares = |at: usize| [step - at % step, at % step].map(|part| part as f32 / step as f32);
    let point = |at: usize, next: usize| (at / step + next) * step % CRAGS_PERIOD + step;
    let corner = |(down, right): (usize, usize)| {
        f32::from(scatter(point(row, down), point(column, right))) * shares(row)[down] * shares(column)[right]
    };
    [(0, 0), (0, 1), (1, 0), (1, 1)].map(corner).iter().sum::<f32>() / f32::from(u16::MAX)
}

/// What each level lays over land.
pub fn tints_of_land() -> [Pixel; LEVELS] {
    std::array::from_fn(|level| match level as u8 {
        level @ ..FLAT => colour::translucent(SHADOW, (FLAT - level) * 3),
        level => colour::translucent(SUNLIGHT, (level - FLAT) * 6),
    })
}

/// What each level lays over water.
pub fn tints_of_water(shallows: Colour) -> [Pixel; LEVELS] {
    // Drawn most of the way to the nearest shelf, the levels read as contours and not as a glow.
    let shelved = |level: u8| ((level + SHELF / 2) / SHELF * SHELF * 2 + level) / 3;
    std::array::from_fn(|level| match shelved(level as u8) {
        level @ ..CLEAR_WATER => colour::translucent(ABYSS, (CLEAR_WATER - level) * 7 / 2),
        level => colour::translucent(shallows, (level.min(FLAT) - CLEAR_WATER) * 7),
    })
}

/// The terrain and level of light of each sample in a cutout and round it.
pub struct Shading {
    pub samples: Samples,
    pub width: usize,
    pub terrains: Vec<u8>,
    pub levels: Vec<u8>,
    /// How far along the samples a tile's [`neighbourhood`] is, in an even line and in an odd one.
    neighbours: [[isize; 9]; 2],
}

impl Shading {
    pub fn new(looks: &[Look], map: &Map, cutout: Cutout) -> Self {
        let samples = Samples::new(map.topology(), cutout, REACH + 1);
        let width = samples.columns.len();
        let mut terrains = Vec::with_capacity(width * samples.rows.len());
        let columns = Vec::from_iter(samples.columns.iter().map(|column| column.tile));
        for row in &samples.rows {
            let tiles = map.row(row.tile);
            terrains.extend(columns.iter().map(|&column| tiles[column].terrain().0));
        }
        let neighbours = [0, 1].map(|line| {
            let around = neighbourhood(samples.tiling, Cell::new(line, line));
            around.map(|cell| (cell.row - line) * width as isize + cell.column - line)
        });
        let mut shading = Self { samples, width, terrains, levels: Vec::new(), neighbours };
        let (full, none) = RELIEF_FADES;
        let strength = ((none - cutout.scale) / (none - full)).min(1.0);
        shading.levels = if strength > 0.0 {
            shading.relief(looks, (strength * 16.0) as i16)
        } else {
            vec![FLAT; shading.terrains.len()]
        };
        shading.deepen(looks);
        shading
    }

    /// The terrains and levels of the [`neighbourhood`] of `cell`.
    #[inline]
    pub fn around(&self, cell: Cell) -> ([u8; 9], [u8; 9]) {
        let line = if self.samples.tiling.shape.shifts_columns() { cell.column } else { cell.row };
        let (own, neighbours) = (self.samples.index(cell), &self.neighbours[line as usize % 2]);
        let nine = |values: &[u8]| std::array::from_fn(|at| values[own.wrapping_add_signed(neighbours[at])]);
        (nine(&self.terrains), nine(&self.levels))
    }

    /// The levels by slope and height alone. `strength` is in sixteenths.
    fn relief(&self, looks: &[Look], strength: i16) -> Vec<u8> {
        let height_of = by_terrain(looks, |look| 3 * i16::from(look.height) + i16::from(!look.is_water));
        let mut heights = Vec::with_capacity(self.terrains.len());
        let in_period = |cell: isize| cell.rem_euclid(CRAGS_PERIOD as isize) as u8;
        let columns = Vec::from_iter(self.samples.columns.iter().map(|column| in_period(column.cell)));
        for (terrains, row) in self.terrains.chunks(self.width).zip(&self.samples.rows) {
            let crags = &CRAGS[usize::from(in_period(row.cell))];
            let height = |(&terrain, &column): (&u8, &u8)| {
                height_of[usize::from(terrain)] * crags[usize::from(column)]
            };
            heights.extend(terrains.iter().zip(&columns).map(height));
        }
        let smooth = blurred(&blurred(&heights, 1), self.width);
        let diagonal = self.width + 1;
        let mut levels = vec![FLAT; heights.len()];
        let broad = smooth.iter().zip(&smooth[diagonal..]).zip(&smooth[2 * diagonal..]);
        let fine = heights.iter().zip(&heights[diagonal..]);
        for ((level, ((before, here), after)), (behind, own)) in
            levels[diagonal..].iter_mut().zip(broad).zip(fine)
        {
            let light = (after - before) / 7 + (own - behind) * 5 + (here - 2600).max(0) / 4;
            *level = (i16::from(FLAT) + light / 2 * strength / 256).clamp(0, LEVELS as i16 - 1) as u8;
        }
        levels
    }

    /// Gives water the level of its distance from land.
    fn deepen(&mut self, looks: &[Look]) {
        let level_at = |look: &Look, squared: usize| {
            let out = (((squared as f32).sqrt() - 1.5) / (REACH as f32 - 1.5)).clamp(0.0, 1.0);
            let level = f32::from(FLAT) * (1.0 - out).powf(2.2);
            let spared = (f32::from(CLEAR_WATER) - level).max(0.0) * f32::from(DEEPEST - look.depth);
            (level + spared / f32::from(DEEPEST)).round() as u8
        };
        let squares = self.squared_distances(looks);
        for (id, look) in looks.iter().enumerate().filter(|(_, look)| look.is_water) {
            let by_square: [u8; REACH * REACH + 1] = std::array::from_fn(|squared| level_at(look, squared));
            for ((level, &terrain), &squared) in self.levels.iter_mut().zip(&self.terrains).zip(&squares) {
                let deep = by_square[usize::from(squared).min(REACH * REACH)];
                *level = std::hint::select_unpredictable(terrain == id as u8, deep, *level);
            }
        }
    }

    /// The square of each tile's distance from land, up to that of [`REACH`].
    fn squared_distances(&self, looks: &[Look]) -> Vec<u8> {
        let start = by_terrain(looks, |look| if look.is_water { (REACH * REACH) as u8 } else { 0 });
        let own = Vec::from_iter(self.terrains.iter().map(|&terrain| start[usize::from(terrain)]));
        let Samples { rows, columns, tiling, .. } = &self.samples;
        let pitch = tiling.layout().pitch();
        let (across, down) = (Way { step: 1, pitch: pitch.x }, Way { step: self.width, pitch: pitch.y });
        let (along, over) = if tiling.shape.shifts_columns() { (down, across) } else { (across, down) };
        let in_line = along.nearest([&own, &own]);
        if tiling.shape == Shape::Square {
            return over.nearest([&in_line, &in_line]);
        }
        // The next line looks at this one from between its tiles: before them if it is shifted, and else after.
        let mut between = along.nearest_half_a_step_on(&own);
        let after = between.clone();
        let lines = between[along.step..].chunks_mut(self.width).zip(after.chunks(self.width));
        for ((between, after), row) in lines.zip(rows) {
            for ((between, &after), column) in between.iter_mut().zip(after).zip(columns) {
                let is_shifted = tiling.is_shifted(Cell::new(row.cell, column.cell));
                *between = std::hint::select_unpredictable(is_shifted, after, *between);
            }
        }
        over.nearest([&in_line, &between])
    }
}

fn by_terrain<T: Default>(looks: &[Look], value: impl Fn(&Look) -> T) -> [T; 256] {
    std::array::from_fn(|id| looks.get(id).map(&value).unwrap_or_default())
}

/// Each value twice, plus those `step` before and after it. Rows run into each other only in the margin.
fn blurred(values: &[i16], step: usize) -> Vec<i16> {
    let mut sums = vec![0; values.len()];
    let threes = values.iter().zip(&values[step..]).zip(&values[2 * step..]);
    for (sum, ((before, own), after)) in sums[step..].iter_mut().zip(threes) {
        *sum = before + 2 * own + after;
    }
    sums
}

/// One direction of a distance transform.
#[derive(Clone, Copy)]
struct Way {
    /// From one sample to the next, in reading order and on the plane.
    step: usize,
    pitch: f64,
}

impl Way {
    /// The least of each nearby square plus that of the way to it. `squares` are for even and odd steps.
    fn nearest(self, squares: [&[u8]; 2]) -> Vec<u8> {
        let mut least = squares[0].to_vec();
        for steps in 1..(REACH as f64 / self.pitch).ceil() as usize {
            self.lower(&mut least, squares[steps % 2], steps, steps);
        }
        least
    }

    /// The same for the places half way from each sample to the next.
    fn nearest_half_a_step_on(self, squares: &[u8]) -> Vec<u8> {
        let mut least = vec![(REACH * REACH) as u8; squares.len()];
        for steps in 0..(REACH as f64 / self.pitch) as usize {
            self.lower(&mut least, squares, steps, steps + 1);
        }
        least
    }

    /// Lowers each of `least` by way of the squares so many steps `back` and `on`, which are equally far.
    fn lower(self, least: &mut [u8], squares: &[u8], back: usize, on: usize) {
        let added = ((back + on) as f64 / 2.0 * self.pitch).powi(2).round() as u8;
        let pairs = squares.iter().zip(&squares[(back + on) * self.step..]);
        for (least, (before, after)) in least[back * self.step..].iter_mut().zip(pairs) {
            *least = (*least).min(*before.min(after) + added);
        }
    }
}
