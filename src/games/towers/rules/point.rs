use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

use crate::grid::Position;

/// A place on the board, in cells from its top left corner, or the way from one place to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    /// The middle of `cell`.
    pub fn middle_of(cell: Position) -> Self {
        Self { x: cell.column as f32 + 0.5, y: cell.row as f32 + 0.5 }
    }

    /// One cell's length at `angle`, in radians clockwise from east.
    pub fn along(angle: f32) -> Self {
        Self { x: angle.cos(), y: angle.sin() }
    }

    /// The angle of the way to `other`, in radians clockwise from east.
    pub fn angle_to(self, other: Self) -> f32 {
        (other.y - self.y).atan2(other.x - self.x)
    }

    /// The square of the distance to `other`, which is quicker to find and sorts the same.
    pub fn squared_distance(self, other: Self) -> f32 {
        let (x, y) = (other.x - self.x, other.y - self.y);
        x * x + y * y
    }

    /// Whether `other` is at most `distance` away.
    pub fn is_within(self, distance: f32, other: Self) -> bool {
        self.squared_distance(other) <= distance * distance
    }

    /// The place `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}
