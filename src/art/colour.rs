//! Arithmetic on colours, and on pixels with premultiplied alpha.

/// Red, green and blue, in sRGB.
pub type Colour = [u8; 3];

/// Red, green, blue and alpha, premultiplied.
pub type Pixel = [u8; 4];

pub const CLEAR: Pixel = [0; 4];
pub const BLACK: Colour = [0; 3];
pub const WHITE: Colour = [255; 3];

/// Reads `#rrggbb`.
pub fn parse(text: &str) -> Option<Colour> {
    let digits = text.strip_prefix('#')?;
    let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let [_, colour @ ..] = u32::from_str_radix(digits, 16).ok().filter(|_| is_hex)?.to_be_bytes();
    Some(colour)
}

/// `#rrggbb`.
pub fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The colour `share` of the way between two others.
pub fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    std::array::from_fn(|at| (f32::from(from[at]) * (1.0 - share) + f32::from(to[at]) * share + 0.5) as u8)
}

pub const fn opaque([red, green, blue]: Colour) -> Pixel {
    [red, green, blue, 255]
}

pub const fn translucent(colour: Colour, alpha: u8) -> Pixel {
    scaled(opaque(colour), alpha).to_le_bytes()
}

/// `share / 255` of `pixel`.
#[inline]
pub fn faded(pixel: Pixel, share: u8) -> Pixel {
    scaled(pixel, share).to_le_bytes()
}

/// The pixel `share` of the way between two others.
#[inline]
pub fn blend(from: Pixel, to: Pixel, share: f32) -> Pixel {
    let share = (share * 256.0) as u64;
    gathered(spread(from) * (256 - share) + spread(to) * share)
}

/// `top` laid over `bottom`.
#[inline]
pub fn over(top: Pixel, bottom: Pixel) -> Pixel {
    // No channel carries into the next, because none exceeds its pixel's alpha.
    u32::from_le_bytes(top).wrapping_add(scaled(bottom, 255 - top[3])).to_le_bytes()
}

/// A mix of two opaque pixels under a third that is known ahead, in two multiplications.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// Out of 256.
    shares: [u32; 2],
    cover: u64,
}

impl Recipe {
    /// `share` of the way from the first pixel to the second, with `cover` over that.
    pub fn new(share: f32, cover: Pixel) -> Self {
        let left = 256 - u32::from(cover[3]);
        let second = (share * left as f32).round() as u32;
        Self { shares: [left - second, second], cover: spread(cover) * 255 + ALTERNATE_BYTES }
    }

    #[inline]
    pub fn apply(&self, first: Pixel, second: Pixel) -> Pixel {
        let sum = spread(first) * u64::from(self.shares[0]) + spread(second) * u64::from(self.shares[1]);
        gathered(sum + self.cover)
    }
}

const ALTERNATE_BYTES: u64 = 0x00ff_00ff_00ff_00ff;

/// The channels with a spare byte above each, so that one multiplication scales them all.
#[inline]
fn spread(pixel: Pixel) -> u64 {
    let channels = u64::from(u32::from_le_bytes(pixel));
    (channels | channels << 24) & ALTERNATE_BYTES
}

/// The pixel whose [`spread`] channels, times 256, are in `sum`.
#[inline]
fn gathered(sum: u64) -> Pixel {
    let channels = sum >> 8 & ALTERNATE_BYTES;
    ((channels | channels >> 24) as u32).to_le_bytes()
}

/// How light a colour looks, from 0 to 1.
pub fn lightness([red, green, blue]: Colour) -> f32 {
    (0.3 * f32::from(red) + 0.59 * f32::from(green) + 0.11 * f32::from(blue)) / 255.0
}

/// Every channel times `share / 255`, rounded, two channels to a multiplication.
#[inline]
const fn scaled(pixel: Pixel, share: u8) -> u32 {
    const ALTERNATE: u32 = 0x00ff_00ff;
    const fn pair(channels: u32, share: u8) -> u32 {
        let product = (channels & ALTERNATE) * share as u32 + 0x0080_0080;
        ((product + ((product >> 8) & ALTERNATE)) >> 8) & ALTERNATE
    }
    let channels = u32::from_le_bytes(pixel);
    pair(channels, share) | pair(channels >> 8, share) << 8
}

/// The colour of a hue in degrees, and a saturation and lightness from 0 to 1.
pub fn from_hsl(hue: f32, saturation: f32, lightness: f32) -> Colour {
    let reach = saturation * lightness.min(1.0 - lightness);
    [0.0, 8.0, 4.0].map(|offset: f32| {
        let sector = (offset + hue / 30.0) % 12.0;
        ((lightness - reach * (sector - 3.0).min(9.0 - sector).clamp(-1.0, 1.0)) * 255.0).round() as u8
    })
}

/// A rough measure of how different two colours look.
pub fn difference(a: Colour, b: Colour) -> u32 {
    let squared = |at: usize| u32::from(a[at].abs_diff(b[at])).pow(2);
    3 * squared(0) + 4 * squared(1) + 2 * squared(2)
}
