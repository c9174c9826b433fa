use super::point::Point;
use crate::grid::{Cell, Position, Shape, Size, Tiling, Topology, Wrap};

/// The least side of a world, in tiles. A smaller map shows a part of one.
const SMALLEST_WORLD: f32 = 12.0;

/// The least side of each of the worlds that lie end to end along a thin map.
const SMALLEST_THIN_WORLD: f32 = 32.0;

/// A lattice of samples over a world.
///
/// Lengths are in world units, in which all but thin and tiny maps have an area of 1. So one world can
/// be sampled at every tile, where the samples lie as the tiles do, or more coarsely in straight lines.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub size: Size,
    /// Which samples are neighbours.
    pub topology: Topology,
    /// The world's south-east corner.
    pub extent: Point,
    /// The side of a square as large as one of the map's tiles.
    pub tile: f32,
    /// The distances between columns and between rows.
    pub step: Point,
}

impl Frame {
    /// A sample for each tile of a map.
    pub fn of_map(topology: Topology) -> Self {
        let (size, pitch) = (topology.size(), topology.tiling().layout().pitch());
        let stretch = (pitch.x / pitch.y).sqrt() as f32;
        let pitch = Point::new(stretch, 1.0 / stretch);
        let sides = Point::new(size.columns as f32, size.rows as f32).times(pitch);
        let thin = (2.0 * sides.x.min(sides.y)).max(SMALLEST_THIN_WORLD);
        let tile = 1.0 / (sides.x * sides.y).sqrt().clamp(SMALLEST_WORLD, thin);
        Self { size, topology, extent: sides * tile, tile, step: pitch * tile }
    }

    /// This frame, or a coarser one of about `samples` samples.
    pub fn with_at_most(self, samples: usize) -> Self {
        let cells = self.size.cells();
        if cells <= samples {
            return self;
        }
        self.coarsened(self.tile * (cells as f32 / samples.max(1) as f32).sqrt())
    }

    /// The same world with samples in straight lines about `spacing` apart, but no closer than they are.
    pub fn coarsened(self, spacing: f32) -> Self {
        let samples = |extent: f32, most| ((extent / spacing).ceil() as usize).clamp(1, most);
        let Point { x, y } = self.extent;
        let size = Size::new(samples(y, self.size.rows), samples(x, self.size.columns));
        let topology = Topology::new(size, Tiling::new(Shape::Square, self.wrap()));
        Self { size, topology, step: Point::new(x / size.columns as f32, y / size.rows as f32), ..self }
    }

    /// Which edges of the world meet.
    #[inline]
    pub fn wrap(self) -> Wrap {
        self.topology.tiling().wrap
    }

    /// Whether some lines of samples are shifted, as on a map of hexagons.
    pub fn is_staggered(self) -> bool {
        self.topology.tiling().shape.is_staggered()
    }

    /// The distance between neighbouring samples. In straight lines, it is that along the axis where it is greater.
    pub fn spacing(self) -> f32 {
        if self.is_staggered() { self.tile } else { self.step.x.max(self.step.y) }
    }

    /// Where the sample at `cell` lies.
    #[inline]
    pub fn point(self, cell: impl Into<Cell>) -> Point {
        let (cell, tiling) = (cell.into(), self.topology.tiling());
        // The two kinds of line lie to either side of the middle, so that the world can be symmetric.
        let staggered = if tiling.is_shifted(cell) { 0.75 } else { 0.25 };
        let place = |line: isize, is_staggered| line as f32 + if is_staggered { staggered } else { 0.5 };
        Point::new(
            place(cell.column, tiling.shape.shifts_rows()),
            place(cell.row, tiling.shape.shifts_columns()),
        )
        .times(self.step)
    }

    /// The sample nearest to `point`, which is in the world.
    pub fn nearest(self, point: Point) -> Position {
        let (row, column) = ((point.y / self.step.y) as usize, (point.x / self.step.x) as usize);
        Position::new(row.min(self.size.rows - 1), column.min(self.size.columns - 1))
    }

    /// The samples in the square that reaches `reach` from `centre`, and where they lie as seen from there.
    pub fn around(self, centre: Point, reach: f32) -> impl Iterator<Item = (Position, Point)> {
        let lines = |middle: f32, step: f32, count: usize, wraps: bool| {
            let line = |place: f32| {
                let line = (place / step).floor() as isize;
                if wraps { line } else { line.clamp(0, count as isize - 1) }
            };
            line(middle - reach)..line(middle + reach) + 1
        };
        let columns = lines(centre.x, self.step.x, self.size.columns, self.wrap().x);
        lines(centre.y, self.step.y, self.size.rows, self.wrap().y)
            .flat_map(move |row| columns.clone().map(move |column| Cell::new(row, column)))
            .filter_map(move |cell| Some((self.topology.wrapped(cell)?, self.point(cell))))
    }

    /// How far apart two points are, over the seam if that is shorter.
    pub fn distance(self, a: Point, b: Point) -> f32 {
        let shortest = |apart: f32, round: f32, wraps| {
            if wraps { apart - (apart / round).round() * round } else { apart }
        };
        let (apart, wrap) = (a - b, self.wrap());
        Point::new(shortest(apart.x, self.extent.x, wrap.x), shortest(apart.y, self.extent.y, wrap.y))
            .length()
    }

    /// How far `point` is inside the east half and the south half. Where the world wraps, halves meet at the seam too.
    pub fn depth_in_halves(self, point: Point) -> Point {
        let depth = |place: f32, extent: f32, wraps| {
            let offset = place - extent * 0.5;
            if wraps { offset.abs().min(extent * 0.5 - offset.abs()).copysign(offset) } else { offset }
        };
        Point::new(depth(point.x, self.extent.x, self.wrap().x), depth(point.y, self.extent.y, self.wrap().y))
    }

    /// 0 on the equator, which is the middle row, and 1 at the top and bottom edges.
    pub fn latitude(self, point: Point) -> f32 {
        (2.0 * point.y / self.extent.y - 1.0).abs()
    }
}
