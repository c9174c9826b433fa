//! The choices that a picture suggests, for the window to start with.

use super::colours::{is_clear, is_white};
use super::sampling::Sampling;
use super::{Bitmap, Meaning, PictureOptions};

/// The longer side of the lattice of tiles that are sampled.
const SIDE: usize = 16;

/// A pixel whose channels differ by more than this has a colour.
const GREY_SPREAD: u8 = 40;

/// A pixel with no channel below this may be paper in a photo.
const LIGHT_FROM: u8 = 140;

/// A pixel with no channel above this is black.
const BLACK_TO: u8 = 16;

/// Ink of one colour differs from its median by no more than this in any channel.
const INK_SPREAD: u8 = 60;

/// An outline with no more than this share of ink is a line, and not a filled shape.
const LINE_SHARE: f64 = 0.08;

impl PictureOptions {
    /// Ink of one colour on paper is an outline, any other grey picture is heights, and the rest is colours.
    pub fn guessed(bitmap: &Bitmap) -> Self {
        let size = bitmap.size_within(SIDE);
        let sampling = Sampling::new(bitmap.size(), size);
        let samples = |tile| sampling.points(tile).map(|point| bitmap.pixel_at(point));
        let all = Vec::from_iter(size.positions().flat_map(samples));
        let on_rim = size.positions().filter(|&tile| size.neighbours(tile).count() < 4);
        let rim = Vec::from_iter(on_rim.flat_map(samples));
        let ink = Vec::from_iter(all.iter().copied().filter(|&pixel| !is_paper(pixel)));

        let is_on_paper =
            share(&rim, is_paper) > 0.4 || share(&all, |pixel| is_paper(pixel) || is_black(pixel)) > 0.97;
        let meaning = if is_on_paper && is_one_colour(&ink) {
            Meaning::Outline
        } else if share(&all, is_grey) > 0.98 {
            Meaning::Heights
        } else {
            Meaning::Colours
        };
        Self {
            fill: ink.len() as f64 <= LINE_SHARE * all.len() as f64,
            white_is_sea: share(&rim, |pixel| is_white(pixel) || is_clear(pixel)) > 0.4,
            ..Self::new(bitmap, meaning)
        }
    }
}

fn share(pixels: &[[u8; 4]], test: impl Fn([u8; 4]) -> bool) -> f64 {
    pixels.iter().filter(|&&pixel| test(pixel)).count() as f64 / pixels.len().max(1) as f64
}

fn is_grey([red, green, blue, _]: [u8; 4]) -> bool {
    red.max(green).max(blue) - red.min(green).min(blue) <= GREY_SPREAD
}

fn is_black([red, green, blue, _]: [u8; 4]) -> bool {
    red.max(green).max(blue) <= BLACK_TO
}

fn is_paper(pixel @ [red, green, blue, _]: [u8; 4]) -> bool {
    is_clear(pixel) || is_grey(pixel) && red.min(green).min(blue) >= LIGHT_FROM
}

fn is_one_colour(ink: &[[u8; 4]]) -> bool {
    let mut sorted = ink.to_vec();
    sorted.sort_unstable();
    let Some(median) = sorted.get(ink.len() / 2) else { return true };
    let is_like_it =
        |pixel: [u8; 4]| (0..3).all(|channel| pixel[channel].abs_diff(median[channel]) <= INK_SPREAD);
    // The edges of a thin line are all the greys between its ink and the paper.
    share(ink, is_like_it) > 0.9 || share(ink, is_grey) > 0.98
}
