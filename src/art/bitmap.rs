//! Art that is made of pixels.

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{ImageFormat, ImageReader, Limits, RgbaImage};

use super::{Picture, colour};

const LONGEST_SIDE: u32 = 1024;

/// The most that a PNG file of art may hold.
pub const LARGEST_PNG: usize = 4 << 20;

/// A PNG picture, with premultiplied alpha so that clear pixels lend no colour to their neighbours.
#[derive(Debug)]
pub struct Bitmap(RgbaImage);

impl Bitmap {
    /// Decodes a PNG file, or says why it is not used.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let too_large = || {
            format!(
                "is past the limit of {LONGEST_SIDE} × {LONGEST_SIDE} pixels and {} MiB",
                LARGEST_PNG >> 20
            )
        };
        if bytes.len() > LARGEST_PNG {
            return Err(too_large());
        }
        let (mut reader, mut limits) =
            (ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png), Limits::default());
        (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_SIDE), Some(LONGEST_SIDE));
        reader.limits(limits);
        let mut image =
            reader.decode().map(image::DynamicImage::into_rgba8).map_err(|error| match error {
                image::ImageError::Limits(_) => too_large(),
                other => format!("is not a usable PNG picture: {other}"),
            })?;
        for image::Rgba(pixel) in image.pixels_mut() {
            *pixel = colour::translucent([pixel[0], pixel[1], pixel[2]], pixel[3]);
        }
        Ok(Self(image))
    }

    /// Draws over the whole of `picture`. Pixel art that is much enlarged stays crisp.
    pub fn draw_on(&self, picture: &mut Picture) {
        let (width, height) = (picture.width, picture.height);
        let filter =
            if width >= 2 * self.0.width() as usize { FilterType::Nearest } else { FilterType::Triangle };
        let scaled = imageops::resize(&self.0, width as u32, height as u32, filter);
        picture.lay(&Picture { width, height, pixels: scaled.pixels().map(|pixel| pixel.0).collect() }, 0, 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn png(image: &RgbaImage) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        image.write_to(&mut bytes, ImageFormat::Png).unwrap();
        bytes.into_inner()
    }

    #[test]
    fn a_clear_pixel_lends_no_colour() {
        let image = RgbaImage::from_raw(2, 1, vec![200, 0, 0, 255, 0, 255, 0, 0]).unwrap();
        let mut picture = Picture::clear(1, 1);
        Bitmap::read(&png(&image)).unwrap().draw_on(&mut picture);
        assert_eq!(picture.pixels, [[100, 0, 0, 128]]);
    }

    #[test]
    fn too_many_pixels_are_refused() {
        assert!(Bitmap::read(&png(&RgbaImage::new(1025, 1))).unwrap_err().contains("1024 × 1024"));
    }
}
