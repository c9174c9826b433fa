use serde::Deserialize;

use crate::games::towers::rules::Point;

/// The shape that a tower guards, measured from its middle.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Range {
    Disc(f32),
    /// From the first distance to the second.
    Ring(f32, f32),
    /// Four arms, a cell wide.
    Plus(f32),
}

impl Range {
    /// Whether a tower at `tower` reaches `target`.
    pub fn covers(self, tower: Point, target: Point) -> bool {
        match self {
            Self::Disc(radius) => tower.is_within(radius, target),
            Self::Ring(inner, outer) => tower.is_within(outer, target) && !tower.is_within(inner, target),
            Self::Plus(arm) => {
                let (x, y) = ((target.x - tower.x).abs(), (target.y - tower.y).abs());
                x.min(y) <= 0.5 && x.max(y) <= arm
            }
        }
    }

    /// The furthest that it reaches along a row.
    pub fn reach(self) -> f32 {
        let (Self::Disc(reach) | Self::Ring(_, reach) | Self::Plus(reach)) = self;
        reach
    }

    pub(super) fn is_empty(self) -> bool {
        self.reach() <= if let Self::Ring(inner, _) = self { inner } else { 0.0 }
    }
}
