//! Where tiles are on the plane.
//!
//! The centres of tiles that share an edge are 1 apart on every grid, so a circle on the plane is round on the map.
//! The origin is the top left corner of the box round the map.

use std::f64::consts::{FRAC_1_SQRT_2, SQRT_2};
use std::ops::{Add, Mul, Sub};

use super::{Area, Cell, Shape, Size, Tiling};

/// From a hexagon's centre to a corner.
const HEX_RADIUS: f64 = 0.577_350_269_189_625_8;

/// A place on the plane, with `y` growing southward.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    /// The place `x` right of the origin and `y` below it.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The distance from the origin.
    #[inline]
    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// The centres and outlines of the cells of an endless grid, and the cell under a point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Layout(Tiling);

impl Tiling {
    /// Where these tiles are on the plane.
    pub fn layout(self) -> Layout {
        Layout(self)
    }
}

impl Layout {
    /// How far apart columns and rows are.
    #[inline]
    pub fn pitch(self) -> Point {
        match self.0.shape {
            Shape::Square => Point::new(1.0, 1.0),
            Shape::HexColumns => Point::new(1.5 * HEX_RADIUS, 1.0),
            Shape::HexRows => Point::new(1.0, 1.5 * HEX_RADIUS),
            Shape::Diamond => Point::new(SQRT_2, FRAC_1_SQRT_2),
        }
    }

    /// The width and height of the box round one tile.
    #[inline]
    pub fn tile_box(self) -> Point {
        match self.0.shape {
            Shape::Square => Point::new(1.0, 1.0),
            Shape::HexColumns => Point::new(2.0 * HEX_RADIUS, 1.0),
            Shape::HexRows => Point::new(1.0, 2.0 * HEX_RADIUS),
            Shape::Diamond => Point::new(SQRT_2, SQRT_2),
        }
    }

    /// A tile's corners from its centre, clockwise. The edge after corner `n` faces [`Tiling::sides`]' cell `n`.
    pub fn corners(self) -> &'static [Point] {
        const R: f64 = HEX_RADIUS;
        const D: f64 = FRAC_1_SQRT_2;
        const fn at(x: f64, y: f64) -> Point {
            Point::new(x, y)
        }
        const SQUARE: [Point; 4] = [at(-0.5, -0.5), at(0.5, -0.5), at(0.5, 0.5), at(-0.5, 0.5)];
        const FLAT: [Point; 6] = [
            at(-R / 2.0, -0.5),
            at(R / 2.0, -0.5),
            at(R, 0.0),
            at(R / 2.0, 0.5),
            at(-R / 2.0, 0.5),
            at(-R, 0.0),
        ];
        const POINTY: [Point; 6] = [
            at(0.0, -R),
            at(0.5, -R / 2.0),
            at(0.5, R / 2.0),
            at(0.0, R),
            at(-0.5, R / 2.0),
            at(-0.5, -R / 2.0),
        ];
        const DIAMOND: [Point; 4] = [at(0.0, -D), at(D, 0.0), at(0.0, D), at(-D, 0.0)];
        match self.0.shape {
            Shape::Square => &SQUARE,
            Shape::HexColumns => &FLAT,
            Shape::HexRows => &POINTY,
            Shape::Diamond => &DIAMOND,
        }
    }

    /// The shape of the tiles.
    pub fn shape(self) -> Shape {
        self.0.shape
    }

    /// From a tile's centre to that of each of its [`Tiling::sides`].
    pub fn directions(self) -> impl Iterator<Item = Point> + Clone {
        let corners = self.corners();
        corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&corner, &next)| corner + next)
    }

    /// The top left and the bottom right of the box round `area`.
    pub fn bounds(self, area: Area) -> [Point; 2] {
        let corner = self.period(Size::new(area.corner.row, area.corner.column));
        [corner, corner + self.extent(area.size)]
    }

    /// The centre of `cell`.
    #[inline]
    pub fn centre(self, cell: impl Into<Cell>) -> Point {
        let (cell, pitch) = (cell.into(), self.pitch());
        let centre =
            Point::new(cell.column as f64 * pitch.x, cell.row as f64 * pitch.y) + self.tile_box() * 0.5;
        if self.0.is_shifted(cell) { centre + self.shift() } else { centre }
    }

    /// The [`Self::corners`] of `cell`.
    pub fn outline(self, cell: impl Into<Cell>) -> impl Iterator<Item = Point> + Clone {
        let centre = self.centre(cell);
        self.corners().iter().map(move |&corner| centre + corner)
    }

    /// The cell whose outline holds `point`.
    #[inline]
    pub fn cell_at(self, point: Point) -> Cell {
        let (pitch, from_first) = (self.pitch(), point - self.tile_box() * 0.5);
        let (row, column) = (from_first.y / pitch.y, from_first.x / pitch.x);
        let nearest =
            |along: f64, line| (along + if self.0.is_shifted(line) { 0.0 } else { 0.5 }).floor() as isize;
        // The point is between two lines of centres, and each line has one nearest centre.
        let [a, b] = match self.0.shape {
            Shape::Square => return Cell::new(point.y.floor() as isize, point.x.floor() as isize),
            Shape::HexColumns => [0, 1]
                .map(|next| column.floor() as isize + next)
                .map(|column| Cell::new(nearest(row, Cell::new(0, column)), column)),
            Shape::HexRows | Shape::Diamond => [0, 1]
                .map(|next| row.floor() as isize + next)
                .map(|row| Cell::new(row, nearest(column, Cell::new(row, 0)))),
        };
        if (self.centre(a) - point).length() <= (self.centre(b) - point).length() { a } else { b }
    }

    /// The width and height of the box round a map of `size`.
    pub fn extent(self, size: Size) -> Point {
        self.period(size) - self.pitch() + self.tile_box() + self.shift()
    }

    /// How far apart the repeats of a wrapping map of `size` are.
    pub fn period(self, size: Size) -> Point {
        Point::new(size.columns as f64 * self.pitch().x, size.rows as f64 * self.pitch().y)
    }

    /// How far a shifted line is moved.
    #[inline]
    fn shift(self) -> Point {
        let half = |is_shifted: bool, pitch: f64| if is_shifted { pitch / 2.0 } else { 0.0 };
        let (shape, pitch) = (self.0.shape, self.pitch());
        Point::new(half(shape.shifts_rows(), pitch.x), half(shape.shifts_columns(), pitch.y))
    }
}
