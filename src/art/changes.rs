//! Which pixels an edit can change, so that a brush stroke need not repaint the whole screen.

use std::ops::Range;

use super::{REACH, Window};
use crate::world::{Map, Snapshot};

impl Window {
    /// The part of this window that may look different on `after` than on `before`, if any may.
    pub fn changed_part(self, before: &Snapshot, after: &Map) -> Option<Self> {
        if before.size() != after.size() || before.rules() != after.rules() {
            return Some(self);
        }
        let changes = (0..after.rows()).filter(|&row| !before.shares_row(after, row)).filter_map(|row| {
            let pairs = || before.row(row).iter().zip(after.row(row));
            let first = pairs().position(|(old, new)| old != new)?;
            Some((row..row + 1, first..pairs().rposition(|(old, new)| old != new)? + 1))
        });
        let (rows, columns) = changes.reduce(|(rows, columns), (row, others)| {
            (rows.start..row.end, columns.start.min(others.start)..columns.end.max(others.end))
        })?;
        // Where tiles are smaller than pixels, shading reaches that many pixels.
        let reach = (REACH + 2) as f64 * self.scale.max(1.0);
        let pixels = |tiles: Range<usize>, start: usize, length: usize| {
            let (first, end) =
                (tiles.start as f64 * self.scale - reach, tiles.end as f64 * self.scale + reach);
            (first as usize).max(start)..(end as usize).min(start + length)
        };
        let (xs, ys) = (pixels(columns, self.left, self.width), pixels(rows, self.top, self.height));
        let part = Self { left: xs.start, top: ys.start, width: xs.len(), height: ys.len(), ..self };
        (part.width > 0 && part.height > 0).then_some(part)
    }
}
