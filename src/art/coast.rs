//! A line along the coast, for where a heat map hides the shore.

use super::colour::{self, Pixel};
use super::{Picture, Window};
use crate::world::{Map, Tile};

const INK: Pixel = colour::translucent([16, 20, 30], 130);

/// Pixels are tested for the coast this many at a time, as most runs have none.
const RUN: usize = 32;

/// Darkens the pixels of water that touch a pixel of land.
pub fn draw(picture: &mut Picture, is_water: impl Fn(Tile) -> bool, map: &Map, window: Window) {
    let (across, down) = window.axes(map.size());
    let columns: Vec<usize> = (-1..=window.width as isize).map(|x| across.tile_at(x)).collect();
    let water_in = |row: usize| {
        let tiles = map.row(row);
        Vec::from_iter(columns.iter().map(|&column| is_water(tiles[column])))
    };
    // Where water is in three lines of pixels, each with a pixel more at either end.
    let [mut above, mut here] = [-1, 0].map(|y| water_in(down.tile_at(y)));
    for (y, pixels) in (0..).zip(picture.pixels.chunks_mut(window.width.max(1))) {
        let next_row = down.tile_at(y + 1);
        let below = if next_row == down.tile_at(y) { here.clone() } else { water_in(next_row) };
        let water_around = here.iter().zip(&here[2..]).zip(&above[1..]).zip(&below[1..]);
        let open_water = water_around.map(|(((left, right), up), down)| left & right & up & down);
        let on_coast: Vec<bool> = open_water.zip(&here[1..]).map(|(open, water)| water & !open).collect();
        for (pixels, flags) in pixels.chunks_mut(RUN).zip(on_coast.chunks(RUN)) {
            if flags.iter().fold(false, |any, flag| any | flag) {
                for (pixel, &flag) in pixels.iter_mut().zip(flags) {
                    *pixel = colour::over(if flag { INK } else { colour::CLEAR }, *pixel);
                }
            }
        }
        above = std::mem::replace(&mut here, below);
    }
}
