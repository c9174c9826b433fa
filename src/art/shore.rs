use std::f32::consts::TAU;

use serde::Deserialize;

use super::colour::{self, Pixel};
use super::hex::Hex;
use super::{Picture, coast};
use crate::grid::Position;

/// The change of row and column to each neighbour, clockwise from north. Corners have odd places.
const AROUND: [(isize, isize); 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

// Distances from land, in tiles.
const BEACH: f32 = 0.075;
const FOAM: f32 = 0.115;
const SHALLOWS: f32 = 0.42;
/// The radius of a bay, where two sides of land meet.
const BAY: f32 = 0.42;
/// How far the waterline wanders.
const WANDER: f32 = 0.016;

/// The colours of a shore, from the land outwards.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShoreColours {
    beach: Hex,
    foam: Hex,
    shallows: Hex,
}

/// Which of a water tile's eight neighbours are land. There are 46 different shores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shore(u8);

impl Shore {
    /// The shore of the water at `position`, if it has one. `is_land` is also asked about positions off the map.
    pub(super) fn at(position: Position, is_land: impl Fn(Position) -> bool) -> Option<Self> {
        let land = AROUND.iter().rev().fold(0, |bits, &(down, right)| {
            let (row, column) =
                (position.row.wrapping_add_signed(down), position.column.wrapping_add_signed(right));
            bits << 1 | u8::from(is_land(Position::new(row, column)))
        });
        // Land at a corner makes no difference beside a side of land.
        let sides: u8 = land & 0b0101_0101;
        (land != 0).then_some(Self(land & !(sides.rotate_left(1) | sides.rotate_right(1))))
    }

    /// The picture whose pixels follow their distance from land, in tiles.
    pub(super) fn picture(self, width: usize, height: usize, pixel: impl Fn(f32) -> Pixel) -> Picture {
        // Whole waves to a tile, so that the waterline meets the next tile's.
        let with_wander = |length: usize| {
            let centres = (0..length).map(|at| (at as f32 + 0.5) / length as f32);
            Vec::from_iter(centres.map(|at| (at, WANDER * (at * 2.0 * TAU).sin())))
        };
        let (across, mut pixels) = (with_wander(width), Vec::with_capacity(width * height));
        for (y, wander_y) in with_wander(height) {
            pixels.extend(
                across.iter().map(|&(x, wander_x)| pixel(self.distance_to_land(x, y) + wander_x + wander_y)),
            );
        }
        Picture { width, height, pixels }
    }

    fn distance_to_land(self, x: f32, y: f32) -> f32 {
        let has = |place: usize| self.0 >> (place % 8) & 1 == 1;
        let length = |a: f32, b: f32| (a * a + b * b).sqrt();
        let to_side = [y, 1.0 - x, 1.0 - y, x];
        let by_side = (0..4).map(|side| {
            let (this, next) = (to_side[side], to_side[(side + 1) % 4]);
            match (has(2 * side), has(2 * side + 1), has(2 * side + 2)) {
                (true, _, true) if this.max(next) < BAY => BAY - length(BAY - this, BAY - next),
                (true, ..) => this,
                (_, true, _) => length(this, next),
                _ => 1.0,
            }
        });
        by_side.fold(1.0, f32::min)
    }
}

/// The pixel of a coastline at `distance` from land, in a picture `side` pixels wide.
pub fn line_at(distance: f32, side: f32) -> Pixel {
    let [ink @ .., alpha] = coast::INK;
    let share = ((FOAM - distance) * side + 0.5).clamp(0.0, 1.0);
    colour::translucent(ink, (f32::from(alpha) * share) as u8)
}

impl ShoreColours {
    /// The whole shore in one pixel.
    pub fn surf(self) -> Pixel {
        colour::translucent(colour::mix(self.shallows.0, self.foam.0, 0.4), 100)
    }

    /// The pixel at `distance` from land, in a picture `side` pixels wide.
    pub fn at(self, distance: f32, side: f32) -> Pixel {
        let alpha = |share: f32| (share * 255.0) as u8;
        let within = |edge: f32| ((edge - distance) * side + 0.5).clamp(0.0, 1.0);
        let shallowness = (1.0 - distance / SHALLOWS).clamp(0.0, 1.0);
        let shallows = colour::translucent(self.shallows.0, alpha(0.75 * shallowness));
        let foam = colour::translucent(self.foam.0, alpha(0.8 * within(FOAM)));
        colour::over(colour::translucent(self.beach.0, alpha(within(BEACH))), colour::over(foam, shallows))
    }
}
