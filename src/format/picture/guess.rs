//! The choices that a picture suggests.

use super::colours::{is_clear, is_white};
use super::lighting::Lighting;
use super::outline::paper_and_ink;
use super::sampling::Sampling;
use super::{Bitmap, Meaning, PictureOptions, bitmap};
use crate::grid::Position;

/// The longer side of the lattice of patches that are sampled.
const SIDE: usize = 24;

/// A pixel whose channels differ by more than this has a colour.
const GREY_SPREAD: u8 = 40;

/// A pixel with no channel below this may be paper in a photo.
const LIGHT_FROM: u8 = 130;

/// A pixel with no channel above this is black.
const BLACK_TO: u8 = 16;

/// Ink of one colour differs from its median by no more than this in any channel.
const INK_SPREAD: u8 = 60;

/// An outline with no more than this share of ink is a line, and not a filled shape.
const LINE_SHARE: f64 = 0.08;

type Pixel = [u8; 4];

impl PictureOptions {
    /// Ink of one colour on paper is an outline, any other grey picture is heights, and the rest is colours.
    pub fn guessed(bitmap: &Bitmap) -> Self {
        let (size, lighting) = (bitmap.size_within(SIDE, Default::default()), Lighting::of(bitmap));
        let sampling = Sampling::of_squares(bitmap.size(), size);
        let evenly_lit = |point| Lighting::evened(lighting.as_ref(), bitmap, point);
        let samples_where = |test: &dyn Fn(Position) -> bool| {
            let patches = size.positions().filter(|&patch| test(patch));
            Vec::from_iter(patches.flat_map(|patch| sampling.points(patch)).map(evenly_lit))
        };
        let all = samples_where(&|_| true);
        let ends = samples_where(&|patch| patch.row == 0 || patch.row + 1 == size.rows);
        let sides = samples_where(&|patch| patch.column == 0 || patch.column + 1 == size.columns);
        // The ice of a world map lies only along the top and the bottom.
        let rim = |test: fn(Pixel) -> bool| share(&ends, test).min(share(&sides, test));
        let ink = Vec::from_iter(all.iter().copied().filter(|&pixel| !is_paper(pixel)));

        let is_on_paper =
            rim(is_paper) > 0.4 || share(&all, |pixel| is_paper(pixel) || is_black(pixel)) > 0.97;
        let meaning = if is_on_paper && is_one_colour(&ink) && has_two_tones(&all) {
            Meaning::Outline
        } else if share(&all, |pixel| is_clear(pixel) || is_grey(pixel)) > 0.98 {
            Meaning::Heights
        } else {
            Meaning::Colours
        };
        // The background is the sea, also behind a white shape.
        let is_white_on_nothing = share(&all, is_clear) > 0.1 && ink.is_empty();
        let invert = meaning == Meaning::Outline && (rim(is_black) > 0.6 || is_white_on_nothing);
        let drawn = if invert {
            share(&all, |pixel| !is_black(pixel) && !is_clear(pixel))
        } else {
            share(&all, |pixel| !is_paper(pixel))
        };
        Self {
            invert,
            fill: drawn <= LINE_SHARE,
            white_is_sea: rim(|pixel| is_white(pixel) || is_clear(pixel)) > 0.4,
            ..Self::new(bitmap, meaning)
        }
    }
}

fn share<T: Copy>(samples: &[T], test: impl Fn(T) -> bool) -> f64 {
    samples.iter().filter(|&&sample| test(sample)).count() as f64 / samples.len().max(1) as f64
}

fn is_grey([red, green, blue, _]: Pixel) -> bool {
    red.max(green).max(blue) - red.min(green).min(blue) <= GREY_SPREAD
}

fn is_black(pixel @ [red, green, blue, _]: Pixel) -> bool {
    !is_clear(pixel) && red.max(green).max(blue) <= BLACK_TO
}

fn is_paper(pixel @ [red, green, blue, _]: Pixel) -> bool {
    let is_lamplit = red >= green && green >= blue && red - blue <= red / 3;
    is_clear(pixel) || (is_grey(pixel) || is_lamplit) && red.min(green).min(blue) >= LIGHT_FROM
}

fn is_one_colour(ink: &[Pixel]) -> bool {
    let mut sorted = ink.to_vec();
    sorted.sort_unstable();
    let Some(median) = sorted.get(ink.len() / 2) else { return true };
    let is_like_it =
        |pixel: Pixel| (0..3).all(|channel| pixel[channel].abs_diff(median[channel]) <= INK_SPREAD);
    // The edges of a thin line are all the greys between its ink and the paper.
    share(ink, is_like_it) > 0.9 || share(ink, is_grey) > 0.98
}

/// Whether little lies between the light and the dark, as much does in a height map.
fn has_two_tones(pixels: &[Pixel]) -> bool {
    let levels =
        Vec::from_iter(pixels.iter().map(|&pixel| bitmap::level(bitmap::grey(pixel), pixel[3], false)));
    paper_and_ink(&levels).is_none_or(|[paper, ink]| {
        share(&levels, |level| level.abs_diff(paper.midpoint(ink)) < (ink - paper) / 4) < 0.07
    })
}
