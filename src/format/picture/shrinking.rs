//! A smaller copy of a picture, for the screen.

use super::Bitmap;
use super::sampling::Sampling;
use crate::art::Picture;

impl Bitmap {
    /// The picture with no side longer than `longest`.
    pub fn shrunk_to(&self, longest: usize) -> Picture {
        let size = self.size_within(longest, Default::default());
        let sampling = Sampling::of_squares(self.size(), size);
        let mean = |position| {
            let mut sums = [0; 4];
            for [red, green, blue, alpha] in sampling.points(position).map(|point| self.pixel_at(point)) {
                for (sum, channel) in sums.iter_mut().zip([red, green, blue, u8::MAX]) {
                    *sum += usize::from(channel) * usize::from(alpha);
                }
            }
            sums.map(|sum| (sum / (255 * sampling.count())) as u8)
        };
        Picture { width: size.columns, height: size.rows, pixels: size.positions().map(mean).collect() }
    }
}
