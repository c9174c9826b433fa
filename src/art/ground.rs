//! The ground of one tile: its terrain blended into its neighbours', with the shore between land and water.

use super::cache::Cache;
use super::colour::{self, Pixel, Recipe};
use super::look::Look;
use super::shading::LEVELS;
use super::stamp::Stamp;
use super::weights::{self, Frame, WHOLE, Weights};
use super::{Art, Picture};

/// The weights of land that share one band of the shore.
const BAND_STEP: u16 = 4;

/// How much of a crisp border is its soft part, out of 255.
const SOFT_SHARE: u8 = 110;

/// All that the ground of a tile depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Patch {
    /// The tile and its eight neighbours, in reading order.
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
            let (width, height) = (frame.width.into(), frame.height.into());
            let render = || look(own).render(variant, width, height).into();
            let stamp =
                self.pictures.get((own, variant, frame.width, frame.height), 4 * width * height, render);
            stamp.press(picture, 0, -(frame.first_line as isize));
        }
        if matches!(land.count_ones(), 0 | 9) {
            return;
        }
        self.mixer.paint(art, patch, !is_water, weights, &mut self.other_side);
        let steps = WHOLE / BAND_STEP;
        let band = |step: u16| art.shore.band(f32::from(step) / f32::from(steps), frame.width.into());
        let bands = self.bands.get(frame.width, 16 * usize::from(steps), || (0..=steps).map(band).collect());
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
    /// Red, green and blue times their weights, and then the weights.
    channels: [Vec<f32>; 4],
    splines: Vec<[f32; 3]>,
}

impl Mixer {
    /// Replaces `picture` with just the water of `patch`, or just its land, spread over the whole tile.
    fn paint(&mut self, art: &Art, patch: &Patch, water: bool, weights: &Weights, picture: &mut Picture) {
        let mut members = (0..9).filter_map(|at| {
            let terrain = patch.terrains[at];
            let look = &art.terrains[usize::from(terrain)];
            (look.is_water == water && !patch.terrains[..at].contains(&terrain)).then_some((terrain, look))
        });
        (picture.width, picture.height) = (patch.frame.width.into(), patch.frame.lines.into());
        picture.pixels.clear();
        let (tints, is_even) = (art.tints(water), patch.levels == [patch.levels[4]; 9]);
        let even_tint = if is_even { tints[usize::from(patch.levels[4])] } else { colour::CLEAR };
        let ground = |look: &Look| colour::over(even_tint, colour::opaque(look.colour));
        if members.clone().count() > 1 {
            let members =
                members.map(|(terrain, look)| (bits(patch, |other| other == terrain), ground(look)));
            let count = patch.frame.pixels();
            if !patch.is_crisp {
                picture.pixels.extend(self.blend::<3>(members, weights, count));
            } else {
                picture.pixels.extend(self.blend::<5>(members.clone(), weights, count));
                for (pixel, soft) in picture.pixels.iter_mut().zip(self.blend::<1>(members, weights, count)) {
                    *pixel = colour::between(*pixel, soft, SOFT_SHARE);
                }
            }
        } else if let Some((_, look)) = members.next() {
            picture.pixels.resize(patch.frame.pixels(), ground(look));
        }
        if !is_even {
            self.shade(patch, tints, picture);
        }
    }

    /// Mixes the members' colours by their weights, squared `SQUARINGS` times: the more, the narrower the border.
    fn blend<const SQUARINGS: usize>(
        &mut self,
        members: impl Iterator<Item = (u16, Pixel)>,
        weights: &Weights,
        count: usize,
    ) -> impl Iterator<Item = Pixel> {
        let [reds, greens, blues, totals] = self.channels.each_mut().map(|channel| {
            channel.clear();
            channel.resize(count, 0.0);
            &mut channel[..count]
        });
        for (tiles, colour) in members {
            weights.add_up(tiles, &mut self.sums);
            let ([red, green, blue, _], sums) = (colour.map(f32::from), &self.sums[..count]);
            for at in 0..count {
                // From 1/8 to 8, so that no power leaves the range of a float.
                let weight = f32::from(sums[at].max(WHOLE / 64)) * (8.0 / f32::from(WHOLE));
                let power = (0..SQUARINGS).fold(weight, |power, _| power * power);
                reds[at] += red * power;
                greens[at] += green * power;
                blues[at] += blue * power;
                totals[at] += power;
            }
        }
        reds.iter().zip(greens).zip(blues).zip(totals).map(|(((red, green), blue), total)| {
            let share = 1.0 / *total;
            (rounded(red * share) | rounded(*green * share) << 8 | rounded(*blue * share) << 16 | 255 << 24)
                .to_le_bytes()
        })
    }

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
