//! Light and shade: the relief of the land, lit from the north-west, and the depth of the sea.

use std::sync::LazyLock;

use super::catalogue::DEEPEST;
use super::colour::{self, Colour, Pixel};
use super::look::{Look, scatter};
use super::window::Window;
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

/// The terrain and level of light of each tile in a window and round it.
///
/// Where tiles are smaller than pixels, only those that the pixels show count, so the cost follows the window.
pub struct Shading {
    pub width: usize,
    pub terrains: Vec<u8>,
    pub levels: Vec<u8>,
    /// Which column each pixel across shows, and which row each line.
    pub columns: Vec<usize>,
    pub rows: Vec<usize>,
}

impl Shading {
    pub fn new(looks: &[Look], map: &Map, window: Window) -> Self {
        let (across, down) = window.axes(map.size());
        let ((map_columns, columns), (map_rows, rows)) = (across.samples(REACH + 1), down.samples(REACH + 1));
        let mut terrains = Vec::with_capacity(map_columns.len() * map_rows.len());
        for &row in &map_rows {
            let tiles = map.row(row);
            terrains.extend(map_columns.iter().map(|&column| tiles[column].terrain().0));
        }
        let mut shading = Self { width: map_columns.len(), terrains, levels: Vec::new(), columns, rows };
        let (full, none) = RELIEF_FADES;
        let strength = ((none - window.scale) / (none - full)).min(1.0);
        shading.levels = if strength > 0.0 {
            shading.relief(looks, &map_rows, &map_columns, (strength * 16.0) as i16)
        } else {
            vec![FLAT; shading.terrains.len()]
        };
        shading.deepen(looks);
        shading
    }

    /// The terrains and levels of a tile and its eight neighbours, in reading order.
    #[inline]
    pub fn around(&self, row: usize, column: usize) -> ([u8; 9], [u8; 9]) {
        let corner = (row - 1) * self.width + column - 1;
        let nine = |values: &[u8]| std::array::from_fn(|at| values[corner + at / 3 * self.width + at % 3]);
        (nine(&self.terrains), nine(&self.levels))
    }

    /// The levels by slope and height alone. `strength` is in sixteenths.
    fn relief(&self, looks: &[Look], rows: &[usize], columns: &[usize], strength: i16) -> Vec<u8> {
        let height_of = by_terrain(looks, |look| 3 * i16::from(look.height) + i16::from(!look.is_water));
        let mut heights = Vec::with_capacity(self.terrains.len());
        for (terrains, row) in self.terrains.chunks(self.width).zip(rows) {
            let crags = &CRAGS[row % CRAGS_PERIOD];
            let height = |(&terrain, column): (&u8, &usize)| {
                height_of[usize::from(terrain)] * crags[column % CRAGS_PERIOD]
            };
            heights.extend(terrains.iter().zip(columns).map(height));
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
        nearest(&nearest(&own, 1), self.width)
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

/// One direction of a distance transform: the least of each nearby square plus that of the way to it.
fn nearest(squares: &[u8], step: usize) -> Vec<u8> {
    let mut least = squares.to_vec();
    for way in 1..REACH {
        let (shift, added) = (way * step, (way * way) as u8);
        for (least, (before, after)) in
            least[shift..].iter_mut().zip(squares.iter().zip(&squares[2 * shift..]))
        {
            *least = (*least).min(*before.min(after) + added);
        }
    }
    least
}
