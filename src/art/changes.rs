//! Which pixels an edit can change, so that a brush stroke need not repaint the whole screen.

use std::ops::Range;

use super::{Cutout, REACH};
use crate::grid::{Area, Topology};
use crate::world::{Map, Snapshot};

impl Cutout {
    /// The part of this cutout that may look different on `after` than on `before`, if any may.
    pub fn changed_part(self, before: &Snapshot, after: &Map) -> Option<Self> {
        let topology = after.topology();
        if before.topology() != topology || before.rules() != after.rules() {
            return Some(self);
        }
        let rows = (0..after.rows()).map(|row| (row, before.row(row), after.row(row)));
        self.part_round(Area::of_changes(rows)?, topology)
    }

    /// The part of this cutout that the tiles of `area` have a bearing on, if any.
    pub fn part_round(self, area: Area, topology: Topology) -> Option<Self> {
        let (layout, wrap) = (topology.tiling().layout(), topology.tiling().wrap);
        let ([min, max], period) = (layout.bounds(area), layout.period(topology.size()));
        // Where tiles are smaller than pixels, shading reaches that many pixels.
        let reach = (REACH + 2) as f64 * self.scale.max(1.0);
        let pixels = |min: f64, max: f64, period: Option<f64>, own: Range<isize>| {
            let (mut first, mut end) = (min * self.scale - reach, max * self.scale + reach);
            if let Some(period) = period.map(|period| period * self.scale) {
                // From the first repeat that ends in the cutout to the last that begins in it.
                let repeats = ((own.start as f64 - end) / period, (own.end as f64 - first) / period);
                (first, end) = (first + repeats.0.ceil() * period, end + repeats.1.floor() * period);
            }
            first.floor() as isize..end.ceil() as isize
        };
        self.part(
            pixels(min.x, max.x, wrap.x.then_some(period.x), self.xs()),
            pixels(min.y, max.y, wrap.y.then_some(period.y), self.ys()),
        )
    }
}
