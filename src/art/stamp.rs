use std::ops::Range;

use super::{Picture, colour};

/// A picture that is laid down many times, and so knows which part of each line is not clear.
#[derive(Debug)]
pub struct Stamp {
    picture: Picture,
    inked: Vec<(usize, Range<usize>)>,
}

impl From<Picture> for Stamp {
    fn from(picture: Picture) -> Self {
        let inked = picture.pixels.chunks(picture.width.max(1)).enumerate().filter_map(|(y, line)| {
            let is_inked = |pixel: &colour::Pixel| pixel[3] > 0;
            Some((y, line.iter().position(is_inked)?..line.iter().rposition(is_inked)? + 1))
        });
        Self { inked: inked.collect(), picture }
    }
}

impl Stamp {
    /// Lays it over `under` with its corner at `x`, `y`. What sticks out is cut off.
    #[inline]
    pub fn press(&self, under: &mut Picture, x: isize, y: isize) {
        for (line, xs) in &self.inked {
            let (start, end) =
                ((x + xs.start as isize).max(0), (x + xs.end as isize).min(under.width as isize));
            let row = y + *line as isize;
            if start < end && (0..under.height as isize).contains(&row) {
                let top = &self.picture.pixels[line * self.picture.width + (start - x) as usize..];
                let bottom = &mut under.row_mut(row as usize)[start as usize..end as usize];
                for (bottom, &top) in bottom.iter_mut().zip(top) {
                    *bottom = colour::over(top, *bottom);
                }
            }
        }
    }
}
