use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::colour::{self, Colour, Pixel};

/// The place that no colour has, which marks one not looked up yet.
const UNKNOWN: u8 = 255;

const CELLS: usize = 1 << 18;

/// Only this many of the commonest colours are weighed.
const MOST_CANDIDATES: usize = 4096;

/// Up to 255 colours, and a quick way from any pixel to the nearest of them.
pub struct Palette {
    colours: Vec<Colour>,
    /// Whether the first place is for clear pixels, and the colours follow it.
    has_clear: bool,
    /// By the upper six bits of red, green and blue. A finer table would not fit the processor's cache.
    places: Box<[u8; CELLS]>,
}

impl Palette {
    /// The `required` colours, and then one by one the colour of `samples` that is most missed.
    pub(super) fn fitted(required: impl Iterator<Item = Colour>, samples: &[Pixel], has_clear: bool) -> Self {
        let mut counts: FxHashMap<Colour, u64> = FxHashMap::default();
        for run in samples.chunk_by(Pixel::eq) {
            if let [colour @ .., 255] = run[0] {
                *counts.entry(colour).or_default() += run.len() as u64;
            }
        }
        let mut candidates =
            Vec::from_iter(counts.into_iter().map(|(colour, count)| (colour, count, u32::MAX)));
        candidates.sort_unstable_by_key(|&(colour, count, _)| (Reverse(count), colour));
        candidates.truncate(MOST_CANDIDATES);

        let (mut required, mut colours) = (required.fuse(), Vec::new());
        while colours.len() + usize::from(has_clear) < usize::from(UNKNOWN) {
            let missed = candidates.iter().filter(|&&(_, _, error)| error > 0);
            let most_missed = || Some(missed.max_by_key(|&&(_, count, error)| count * u64::from(error))?.0);
            let Some(next) = required.next().or_else(most_missed) else { break };
            colours.push(next);
            for (colour, _, error) in &mut candidates {
                *error = colour::difference(*colour, next).min(*error);
            }
        }
        let mut places = Box::new([UNKNOWN; CELLS]);
        for (place, &colour) in colours.iter().enumerate().rev() {
            places[key(colour::opaque(colour))] = place as u8;
        }
        Self { colours, has_clear, places }
    }

    /// The colours, in order.
    pub fn colours(&self) -> Vec<Pixel> {
        let opaque = self.colours.iter().map(|&colour| colour::opaque(colour));
        self.has_clear.then_some(colour::CLEAR).into_iter().chain(opaque).collect()
    }

    /// The place of the colour nearest `pixel`.
    #[inline]
    pub fn place_of(&mut self, pixel: Pixel) -> u8 {
        let place = &mut self.places[key(pixel)];
        if *place == UNKNOWN {
            *place = nearest(&self.colours, pixel);
        }
        if self.has_clear { (*place + 1) * (pixel[3] >> 7) } else { *place }
    }
}

#[inline]
fn key(pixel: Pixel) -> usize {
    let bits = u32::from_le_bytes(pixel) as usize;
    bits >> 2 & 0x3f | bits >> 4 & 0xfc0 | bits >> 6 & 0x3_f000
}

#[cold]
fn nearest(colours: &[Colour], [wanted @ .., _]: Pixel) -> u8 {
    // The place rides in the lowest byte, so that one minimum finds it.
    let ranked =
        colours.iter().zip(0..).map(|(&colour, place)| colour::difference(colour, wanted) << 8 | place);
    ranked.min().unwrap_or(0) as u8
}
