//! From the bytes of a file to pixels.

use std::io::Cursor;
use std::path::Path;

use image::codecs::png::PngDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder as _, ImageFormat, Limits, RgbImage};
use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::Bitmap;
use crate::base::text::grouped;
use crate::base::{Problem, has_extension};

/// The extensions of pictures. The content decides how one is decoded, as downloads are often misnamed.
pub const EXTENSIONS: &[&str] = &["png", "jpg", "jpeg"];

/// The most bytes in a picture's file.
pub const LARGEST_FILE: u64 = 256 << 20;

const MOST_PIXELS: u64 = 8192 * 8192;

/// Whether `path` has one of the [`EXTENSIONS`].
pub fn is_picture(path: &Path) -> bool {
    EXTENSIONS.iter().any(|extension| has_extension(path, extension))
}

/// The picture in `bytes`. One with too many pixels is refused by its header.
pub fn decode(bytes: &[u8]) -> Result<Bitmap, Problem> {
    let (mut image, exif) = match image::guess_format(bytes) {
        Ok(ImageFormat::Png) => png(bytes)?,
        Ok(ImageFormat::Jpeg) => jpeg(bytes)?,
        other => {
            let found = match other.ok().and_then(|format| format.extensions_str().first()) {
                Some(name) => format!("a {} picture", name.to_uppercase()),
                None if bytes.is_empty() => "an empty file".to_owned(),
                None => "no picture at the start of the file".to_owned(),
            };
            return Err(Problem::error(format!("found {found}; expected PNG or JPEG")));
        }
    };
    // Cameras store a photo as it was taken, and note how to turn it.
    if let Some(orientation) = exif.and_then(|exif| Orientation::from_exif_chunk(&exif)) {
        image.apply_orientation(orientation);
    }
    Ok(Bitmap::new(image))
}

fn png(bytes: &[u8]) -> Result<(DynamicImage, Option<Vec<u8>>), Problem> {
    let mut source = Cursor::new(bytes);
    let decoded = PngDecoder::with_limits(&mut source, Limits::default()).and_then(|decoder| {
        let (width, height) = decoder.dimensions();
        if let Err(refusal) = check_size(width, height) {
            return Ok(Err(refusal));
        }
        Ok(Ok((DynamicImage::from_decoder(decoder)?, png_exif(bytes))))
    });
    decoded.map_err(|cause| damaged("PNG", source.position(), bytes, cause))?
}

/// The camera's notes, which may follow the pixels.
fn png_exif(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    // Damage after the pixels costs at most the notes.
    let _ = reader.finish();
    reader.info().exif_metadata.as_deref().map(<[u8]>::to_vec)
}

fn jpeg(bytes: &[u8]) -> Result<(DynamicImage, Option<Vec<u8>>), Problem> {
    let options = DecoderOptions::default().set_strict_mode(false).jpeg_set_out_colorspace(ColorSpace::RGB);
    let options = options.set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    let fault = |decoder: &mut JpegDecoder<_>, cause: DecodeErrors| {
        let read = decoder.inner_reader().position().ok().filter(|_| !cause.is_recoverable_eof());
        damaged("JPEG", read.unwrap_or(u64::MAX), bytes, cause)
    };
    decoder.decode_headers().map_err(|cause| fault(&mut decoder, cause))?;
    let (width, height) = decoder.info().map_or((0, 0), |info| (info.width.into(), info.height.into()));
    check_size(width, height)?;
    // Cameras leave stray bytes between the headers. But unless strict, the decoder makes up missing pixels.
    decoder.set_options(options.set_strict_mode(true));
    let pixels = decoder.decode().map_err(|cause| fault(&mut decoder, cause))?;
    let image = RgbImage::from_raw(width, height, pixels);
    let image =
        image.ok_or_else(|| Problem::error("this kind of JPEG cannot be read; save the picture as PNG"))?;
    Ok((image.into(), decoder.exif().cloned()))
}

fn check_size(width: u32, height: u32) -> Result<(), Problem> {
    if (1..=MOST_PIXELS).contains(&(u64::from(width) * u64::from(height))) {
        return Ok(());
    }
    let [width, height, most] = [width.into(), height.into(), MOST_PIXELS].map(grouped);
    Err(Problem::error(format!(
        "the picture is {width} pixels wide and {height} high; the limit is 1 to {most} pixels"
    )))
}

fn damaged(format: &str, read: u64, bytes: &[u8], cause: impl ToString) -> Problem {
    let (length, cause) = (bytes.len() as u64, cause.to_string());
    Problem::error(if read >= length {
        format!("the {format} file is cut short: it ends after {} bytes", grouped(length))
    } else {
        format!("the {format} file cannot be read past byte {}: {}", grouped(read), cause.trim())
    })
}
