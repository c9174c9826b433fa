//! From Tiled's pixels to rows and columns.

use std::ops::{Add, Sub};

use super::element::Element;
use crate::base::Problem;

/// A place or a distance, in tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Offset {
    pub rows: f64,
    pub columns: f64,
}

impl Offset {
    /// The nearest whole number of rows and of columns.
    pub fn rounded(self) -> (isize, isize) {
        (self.rows.round() as isize, self.columns.round() as isize)
    }

    /// Whether rounding changes nothing that could be seen.
    pub fn is_whole(self) -> bool {
        [self.rows, self.columns].iter().all(|tiles| (tiles - tiles.round()).abs() < 0.001)
    }
}

impl Add for Offset {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { rows: self.rows + other.rows, columns: self.columns + other.columns }
    }
}

impl Sub for Offset {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { rows: self.rows - other.rows, columns: self.columns - other.columns }
    }
}

/// How a map's grid is drawn.
#[derive(Clone, Copy)]
pub struct Geometry {
    tile_width: f64,
    tile_height: f64,
    isometric: bool,
}

impl Geometry {
    /// That of a `<map>`.
    pub fn of(map: &Element) -> Result<Self, Problem> {
        Ok(Self {
            tile_width: map.real("tilewidth")?.max(1.0),
            tile_height: map.real("tileheight")?.max(1.0),
            isometric: map.attribute("orientation").is_some_and(|way| way == "isometric"),
        })
    }

    /// How far a layer or group is moved from its parent.
    pub fn offset(self, layer: &Element) -> Result<Offset, Problem> {
        let (right, down) =
            (layer.real("offsetx")? / self.tile_width, layer.real("offsety")? / self.tile_height);
        let (rows, columns) = if self.isometric { (down - right, down + right) } else { (down, right) };
        // Old files move a tile layer by whole tiles.
        let old = if layer.is("layer") {
            Offset { rows: layer.real("y")?, columns: layer.real("x")? }
        } else {
            Offset::default()
        };
        Ok(Offset { rows, columns } + old)
    }

    /// The middle of an `<object>` within its layer.
    pub fn middle(self, object: &Element) -> Result<Offset, Problem> {
        let (half_width, half_height) = (object.real("width")? / 2.0, object.real("height")? / 2.0);
        // A picture stands on its place, and any other shape hangs from it.
        let (right, down) = match (object.attribute("gid").is_some(), self.isometric) {
            (true, true) => (-half_height, -half_height),
            (true, false) => (half_width, -half_height),
            (false, _) => (half_width, half_height),
        };
        let (sin, cos) = object.real("rotation")?.to_radians().sin_cos();
        let (x, y) =
            (object.real("x")? + right * cos - down * sin, object.real("y")? + right * sin + down * cos);
        // On an isometric map, objects are measured along the grid, in tile heights both ways.
        let width = if self.isometric { self.tile_height } else { self.tile_width };
        Ok(Offset { rows: y / self.tile_height, columns: x / width })
    }
}
