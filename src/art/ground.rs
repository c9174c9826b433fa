//! The ground of one tile: its terrain blended into its neighbours', with the shore between land and water.

use std::hint::select_unpredictable;

use super::cache::Cache;
use super::colour::{self, Pixel, Recipe};
use super::shading::LEVELS;
use super::stamp::Stamp;
use super::weights::{self, Frame, WHOLE, WHOLE_LIGHT, Weights};
use super::{Art, Picture};
use crate::grid::Shape;

/// The weights of land that share one band of the shore.
const BAND_STEP: u16 = 4;

/// A border is two fades, each half as strong. One of `n` spans a difference in weight of 64 times 2 to the `n`.
const SOFT_FADES: (u8, u8) = (5, 4);
const CRISP_FADES: (u8, u8) = (6, 2);

/// A flat picture is stretched to fill a brick, up to this many tenths of its height.
const WIDEST_PICTURE: usize = 13;

/// All that the ground of a tile depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Patch {
    /// Those of the tile's [`neighbourhood`](weights::neighbourhood).
    pub terrains: [u8; 9],
    pub levels: [u8; 9],
    /// Which of the terrain's pictures lies flat on the ground, if any does.
    pub variant: Option<u8>,
    /// Whether borders have a crisp edge within their soft one.
    pub is_crisp: bool,
    pub frame: Frame,
}

/// Paints patches, and keeps what one shares with the next.
#[derive(Debug, Default)]
pub struct GroundPainter {
    weights: Cache<Frame, Weights>,
    pictures: Cache<(u8, u8, u16, u16), Stamp>,
    bands: Cache<u16, Vec<Recipe>>,
    mixer: Mixer,
    /// The water of a tile of land, or the land of a tile of water.
    other_side: Picture,
}

impl GroundPainter {
    /// Replaces `picture` with `patch`.
    pub fn paint(&mut self, art: &Art, patch: &Patch, picture: &mut Picture) {
        let (frame, own) = (patch.frame, patch.terrains[4]);
        let look = |terrain: u8| &art.terrains[usize::from(terrain)];
        let (is_water, land) = (look(own).is_water, bits(patch, |terrain| !look(terrain).is_water));
        let weights = self.weights.get(frame, 18 * frame.pixels(), || Weights::new(frame));
        self.mixer.paint(art, patch, is_water, weights, picture);
        if let Some(variant) = patch.variant {
            let height = usize::from(frame.height);
            let width = usize::from(frame.width).min(height * WIDEST_PICTURE / 10);
            let render = || look(own).render(variant, width, height).into();
            let stamp =
                self.pictures.get((own, variant, frame.width, frame.height), 4 * width * height, render);
            stamp.press(picture, (frame.width as isize - width as isize) / 2, -(frame.first_line as isize));
        }
        if matches!(land.count_ones(), 0 | 9) {
            return;
        }
        self.mixer.paint(art, patch, !is_water, weights, &mut self.other_side);
        let steps = WHOLE / BAND_STEP;
        let side = f32::from(frame.width.midpoint(frame.height));
        let band = |step: u16| art.shore.band(f32::from(step) / f32::from(steps), side);
        let bands = self.bands.get(side as u16, 16 * usize::from(steps), || (0..=steps).map(band).collect());
        weights.add_up(land, &mut self.mixer.sums);
        if !is_water {
            std::mem::swap(picture, &mut self.other_side);
        }
        let dry = self.other_side.pixels.iter().zip(&self.mixer.sums);
        for (pixel, (&ground, &weight)) in picture.pixels.iter_mut().zip(dry) {
            *pixel = bands[usize::from(weight / BAND_STEP)].apply(*pixel, ground);
        }
    }
}

/// Room for mixing colours.
#[derive(Debug, Default)]
struct Mixer {
    sums: Vec<u16>,
    /// The greatest weight so far at each pixel, and its red, green and blue.
    heaviest: Vec<u16>,
    channels: [Vec<i16>; 3],
    splines: Vec<[f32; 3]>,
    light: Vec<i16>,
}

impl Mixer {
    /// Replaces `picture` with just the water of `patch`, or just its land, spread over the whole tile.
    fn paint(&mut self, art: &Art, patch: &Patch, water: bool, weights: &Weights, picture: &mut Picture) {
        let look = |terrain: u8| &art.terrains[usize::from(terrain)];
        // Each terrain goes over those before it, in the same order on both sides of a tile's edge.
        let mut members = ascending(patch.terrains, |terrain| look(terrain).is_water == water).peekable();
        let (tints, is_even) = (art.tints(water), patch.levels == [patch.levels[4]; 9]);
        let even_tint = if is_even { tints[usize::from(patch.levels[4])] } else { colour::CLEAR };
        let ground = |terrain: u8| colour::over(even_tint, colour::opaque(look(terrain).colour));
        let Some(first) = members.next() else { return };
        (picture.width, picture.height) = (patch.frame.width.into(), patch.frame.lines.into());
        picture.pixels.clear();
        if members.peek().is_none() {
            picture.pixels.resize(patch.frame.pixels(), ground(first));
        } else {
            weights.add_up(bits(patch, |other| other == first), &mut self.heaviest);
            for (channel, value) in self.channels.iter_mut().zip(ground(first)) {
                channel.clear();
                channel.resize(patch.frame.pixels(), value.into());
            }
            for terrain in members {
                weights.add_up(bits(patch, |other| other == terrain), &mut self.sums);
                self.lay(ground(terrain), patch.is_crisp);
            }
            let [reds, greens, blues] = &self.channels;
            picture.pixels.extend(reds.iter().zip(greens).zip(blues).map(|((&red, &green), &blue)| {
                let byte = |value: i16| u32::from(value as u16);
                (byte(red) | byte(green) << 8 | byte(blue) << 16 | 255 << 24).to_le_bytes()
            }));
        }
        match patch.frame.shape {
            _ if is_even => {}
            Shape::Square => self.shade(patch, tints, picture),
            _ => self.shade_by_shares(patch, tints, weights, picture),
        }
    }

    /// Lays `colour` where its weights in `sums` are the greatest so far, and fades it out where they nearly are.
    fn lay(&mut self, colour: Pixel, is_crisp: bool) {
        let (wide, narrow) = if is_crisp { CRISP_FADES } else { SOFT_FADES };
        for (sum, heaviest) in self.sums.iter_mut().zip(&mut self.heaviest) {
            let (own, other) = (*sum as i16, *heaviest as i16);
            let half = |fade: u8| (((own - other) >> fade) + 32).clamp(0, 64);
            // A terrain whose weight runs out must not show, as the next tile does not know of it.
            let share = (half(wide) + half(narrow)).min(own >> 2).max(128 - (other >> 2));
            (*sum, *heaviest) = (share as u16, own.max(other) as u16);
        }
        for (channel, value) in self.channels.iter_mut().zip(colour) {
            for (mixed, &share) in channel.iter_mut().zip(&self.sums) {
                *mixed += ((i16::from(value) - *mixed) * share as i16 + 64) >> 7;
            }
        }
    }

    fn shade_by_shares(
        &mut self,
        patch: &Patch,
        tints: &[Pixel; LEVELS],
        weights: &Weights,
        picture: &mut Picture,
    ) {
        let own = i16::from(patch.levels[4]);
        self.light.clear();
        self.light.resize(picture.pixels.len(), own * WHOLE_LIGHT + WHOLE_LIGHT / 2);
        let steps = patch.levels.iter().map(|&level| i16::from(level) - own);
        for (shares, step) in weights.light.iter().zip(steps).filter(|&(_, step)| step != 0) {
            for (light, share) in self.light.iter_mut().zip(shares) {
                *light += share * step;
            }
        }
        for (pixel, &light) in picture.pixels.iter_mut().zip(&self.light) {
            *pixel = colour::over(tints[usize::from(light as u16 / WHOLE_LIGHT as u16) % LEVELS], *pixel);
        }
    }

    /// On squares the shares of light are a spline across times one down, which is quicker.
    fn shade(&mut self, patch: &Patch, tints: &[Pixel; LEVELS], picture: &mut Picture) {
        self.splines.clear();
        self.splines.extend(patch.frame.xs().map(weights::spline));
        let (levels, width) = (patch.levels.map(f32::from), picture.width);
        for (y, line) in patch.frame.ys().zip(picture.pixels.chunks_mut(width)) {
            let [above, own, below] = weights::spline(y);
            let [left, middle, right] =
                [0, 1, 2].map(|x| above * levels[x] + own * levels[x + 3] + below * levels[x + 6]);
            for (pixel, across) in line.iter_mut().zip(&self.splines) {
                let level = rounded(across[0] * left + across[1] * middle + across[2] * right);
                *pixel = colour::over(tints[level as usize % LEVELS], *pixel);
            }
        }
    }
}

/// Each of the `terrains` that passes `test`, once, from the least up. Sorting would take longer.
fn ascending(terrains: [u8; 9], test: impl Fn(u8) -> bool) -> impl Iterator<Item = u8> {
    const TAKEN: i16 = 256;
    let mut left = terrains.map(|terrain| select_unpredictable(test(terrain), terrain.into(), TAKEN));
    std::iter::from_fn(move || {
        let least = left.into_iter().fold(TAKEN, i16::min);
        left = left.map(|terrain| select_unpredictable(terrain == least, TAKEN, terrain));
        u8::try_from(least).ok()
    })
}

/// Bit `n` is set if the `n`th terrain of `patch` passes `test`.
fn bits(patch: &Patch, test: impl Fn(u8) -> bool) -> u16 {
    patch.terrains.iter().rev().fold(0, |bits, &terrain| bits << 1 | u16::from(test(terrain)))
}

/// The whole number nearest a `value` from 0 to 255. Unlike a cast, this is done for several values at once.
#[inline]
fn rounded(value: f32) -> u32 {
    // At this size a float's lowest bits count ones.
    (value + 8_388_608.0).to_bits() & 255
}
