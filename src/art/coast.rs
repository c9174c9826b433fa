//! A line along the coast, for where a heat map hides the shore.

use super::colour::{self, Pixel};
use super::samples::Samples;
use super::{Cutout, Picture};
use crate::world::{Map, Tile};

const INK: Pixel = colour::translucent([16, 20, 30], 130);

/// Pixels are tested for the coast this many at a time, as most runs have none.
const RUN: usize = 32;

/// Darkens the pixels of water that touch a pixel of land.
pub fn draw(picture: &mut Picture, is_water: impl Fn(Tile) -> bool, map: &Map, cutout: Cutout) {
    let (xs, ys) = (cutout.xs(), cutout.ys());
    let wider = Cutout::from_ranges(cutout.scale, xs.start - 1..xs.end + 1, ys.start - 1..ys.end + 1);
    let samples = Samples::new(map.topology(), wider, 0);
    let add_row = |row: usize, flags: &mut Vec<bool>| {
        let tiles = map.row(samples.rows[row].tile);
        flags.extend(samples.columns.iter().map(|column| is_water(tiles[column.tile])));
    };
    // Where water is in the last two lines of pixels, each with a pixel more at either end.
    let (mut above, mut here, mut on_coast) = (Vec::<bool>::new(), Vec::<bool>::new(), Vec::new());
    let mut lines = picture.pixels.chunks_mut(cutout.width.max(1));
    samples.each_line(add_row, |below| {
        if !above.is_empty()
            && let Some(pixels) = lines.next()
        {
            let water_around = here.iter().zip(&here[2..]).zip(&above[1..]).zip(&below[1..]);
            let open_water = water_around.map(|(((left, right), up), down)| left & right & up & down);
            on_coast.clear();
            on_coast.extend(open_water.zip(&here[1..]).map(|(open, water)| water & !open));
            ink(pixels, &on_coast);
        }
        std::mem::swap(&mut above, &mut here);
        below.clone_into(&mut here);
    });
}

fn ink(pixels: &mut [Pixel], flags: &[bool]) {
    for (pixels, flags) in pixels.chunks_mut(RUN).zip(flags.chunks(RUN)) {
        if flags.iter().fold(false, |any, flag| any | flag) {
            for (pixel, &flag) in pixels.iter_mut().zip(flags) {
                *pixel = colour::over(if flag { INK } else { colour::CLEAR }, *pixel);
            }
        }
    }
}
