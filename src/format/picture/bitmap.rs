use image::DynamicImage;

use crate::grid::Size;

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

    /// Red, green, blue and alpha, not premultiplied, in reading order.
    pub(super) fn pixels(&self) -> &[[u8; 4]] {
        self.bytes.as_chunks().0
    }

    /// The brightness of the pixel at `index`, whatever its alpha.
    #[inline]
    pub(super) fn grey(&self, index: usize) -> u16 {
        if let Some(greys) = &self.fine_greys {
            return greys[index];
        }
        let [red, green, blue, _] = self.pixels()[index];
        ((299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue)) * 257 / 1000) as u16
    }

    /// The picture's size, or a smaller one of its shape whose longer side is `longest`.
    pub(super) fn size_within(&self, longest: usize) -> Size {
        if self.size.rows >= self.size.columns {
            self.size_with_rows(self.size.rows.min(longest))
        } else {
            self.size_with_columns(self.size.columns.min(longest))
        }
    }

    /// The pixel that is `y` down and `x` across.
    #[inline]
    pub(super) fn pixel_at(&self, (y, x): (f64, f64)) -> [u8; 4] {
        self.pixels()[y as usize * self.size.columns + x as usize]
    }

    /// The size with `rows` that has the picture's shape.
    pub fn size_with_rows(&self, rows: usize) -> Size {
        Size::new(rows, scaled(rows, self.size.columns, self.size.rows))
    }

    /// The size with `columns` that has the picture's shape.
    pub fn size_with_columns(&self, columns: usize) -> Size {
        Size::new(scaled(columns, self.size.rows, self.size.columns), columns)
    }
}

/// A picture is equal only to itself, which takes no time to tell.
impl PartialEq for Bitmap {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

fn scaled(side: usize, times: usize, over: usize) -> usize {
    ((side as f64 * times as f64 / over as f64).round() as usize).max(1)
}
