use image::DynamicImage;

use crate::grid::{Size, Tiling};

/// A decoded picture of at least one pixel, the right way up.
pub struct Bitmap {
    size: Size,
    /// Red, green, blue and alpha, not premultiplied.
    bytes: Vec<u8>,
    /// The brightness of a picture with 16 bits a channel. A height map often uses only a few of its 8-bit greys.
    fine_greys: Option<Vec<u16>>,
}

impl Bitmap {
    pub(super) fn new(image: DynamicImage) -> Self {
        let size = Size::new(image.height() as usize, image.width() as usize);
        let is_fine = image.color().bytes_per_pixel() > image.color().channel_count();
        let fine_greys = is_fine.then(|| image.to_luma16().into_raw());
        Self { size, fine_greys, bytes: image.into_rgba8().into_raw() }
    }

    /// The height and width in pixels.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How high the pixel at `index` lies, where either bright or dark is high.
    #[inline]
    pub(super) fn level(&self, index: usize, bright_is_high: bool) -> u16 {
        let pixel = self.bytes.as_chunks().0[index];
        level(
            self.fine_greys.as_ref().map_or_else(|| grey(pixel), |greys| greys[index]),
            pixel[3],
            bright_is_high,
        )
    }

    /// The place in reading order of the pixel that is `y` down and `x` across.
    #[inline]
    pub(super) fn index_at(&self, (y, x): (f64, f64)) -> usize {
        y as usize * self.size.columns + x as usize
    }

    /// The red, green, blue and alpha at a point, not premultiplied.
    #[inline]
    pub(super) fn pixel_at(&self, point: (f64, f64)) -> [u8; 4] {
        self.bytes.as_chunks().0[self.index_at(point)]
    }

    /// A size of the picture's shape, with no more lines than it has pixels, nor than `longest`.
    pub(super) fn size_within(&self, longest: usize, tiling: Tiling) -> Size {
        let longest = longest.min(self.size.rows.max(self.size.columns));
        match self.size_with_rows(longest, tiling) {
            size if size.columns <= size.rows => size,
            _ => self.size_with_columns(longest, tiling),
        }
    }

    /// The size with about `rows` at which a map of `tiling` has the picture's shape, and can wrap.
    pub fn size_with_rows(&self, rows: usize, tiling: Tiling) -> Size {
        fit_to_wrap(Size::new(rows, scaled(rows, self.columns_to_a_row(tiling))), tiling)
    }

    /// The same with about `columns`.
    pub fn size_with_columns(&self, columns: usize, tiling: Tiling) -> Size {
        fit_to_wrap(Size::new(scaled(columns, 1.0 / self.columns_to_a_row(tiling)), columns), tiling)
    }

    fn columns_to_a_row(&self, tiling: Tiling) -> f64 {
        let pitch = tiling.layout().pitch();
        (self.size.columns as f64 / pitch.x) / (self.size.rows as f64 / pitch.y)
    }
}

/// A picture is equal only to itself, which takes no time to tell.
impl PartialEq for Bitmap {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

fn scaled(side: usize, factor: f64) -> usize {
    ((side as f64 * factor).round() as usize).max(1)
}

/// `size`, with one more line where `tiling` could not wrap otherwise.
pub(super) fn fit_to_wrap(size: Size, tiling: Tiling) -> Size {
    let (wanted, possible) = (tiling.wrap, tiling.fitted(size).wrap);
    Size::new(
        size.rows + usize::from(wanted.y != possible.y),
        size.columns + usize::from(wanted.x != possible.x),
    )
}

/// The brightness of a pixel, whatever its alpha.
#[inline]
pub(super) fn grey([red, green, blue, _]: [u8; 4]) -> u16 {
    ((299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue)) * 257 / 1000) as u16
}

/// How high a pixel lies. A clear one lies lowest.
#[inline]
pub(super) fn level(grey: u16, alpha: u8, bright_is_high: bool) -> u16 {
    let height = if bright_is_high { grey } else { u16::MAX - grey };
    (u32::from(height) * u32::from(alpha) / 255) as u16
}
