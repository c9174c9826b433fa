//! Sets of tiles as shapes to fill and borders to draw, at a cost that follows the canvas and not the map.

use emath::{Pos2, Rect, Vec2};

use super::{Projection, thickened};
use crate::grid::{Block, Cell, Point, Position, Shape, Size, Tiling};

/// Smaller tiles are taken in squares of this many points, of which one tile stands for all.
const GRAIN: f32 = 3.0;

/// Below this many points a tile, a run of tiles is filled as one rectangle.
const OUTLINES_FROM: f32 = 10.0;

/// How many points beyond the canvas are looked at, so that no border shows where the looking ends.
const BEYOND: f32 = 8.0;

/// The cells in view, with a value for those that belong to a region. Cells of one value make one region.
pub struct Regions<T> {
    projection: Projection,
    /// How the samples lie, and how many rows and columns each stands for.
    tiling: Tiling,
    step: Size,
    /// The samples. Those on its rim have no value, so every border closes.
    block: Block,
    values: Vec<Option<T>>,
}

impl Projection {
    /// The regions that `value` makes of `cells`, on the map or off it.
    pub fn regions_in<T: Copy + PartialEq>(
        &self,
        cells: Block,
        value: impl Fn(Cell) -> Option<T>,
    ) -> Regions<T> {
        Regions::new(*self, cells, value)
    }

    /// The regions that `value` makes of the tiles in view.
    pub fn tile_regions<T: Copy + PartialEq>(&self, value: impl Fn(Position) -> Option<T>) -> Regions<T> {
        let cells = self.cells_in(self.clip_rect().intersect(self.map_rect()).expand(BEYOND));
        Regions::new(*self, cells, |cell| value(self.topology().wrapped(cell)?))
    }

    /// The box round the [`Self::surroundings`] of `centre`.
    pub fn surroundings_rect(&self, centre: Position, radius: usize) -> Rect {
        let (layout, reach) = (self.layout(), self.topology().tiling().reach(radius));
        let Point { x, y } = layout.period(reach) * 2.0 + layout.tile_box();
        Rect::from_center_size(self.centre(centre), Vec2::new(x as f32, y as f32) * self.tile_side())
            .intersect(self.map_rect())
    }

    /// The borders of the tiles within `radius` steps of `centre`. Where tiles are small, it is their box.
    pub fn surroundings(&self, centre: Position, radius: usize) -> Vec<Vec<Pos2>> {
        if self.step() != Size::new(1, 1) {
            let rect = thickened(self.surroundings_rect(centre, radius));
            return vec![vec![rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()]];
        }
        let (topology, middle) = (self.topology(), self.cell_of(centre));
        let (reach, view) = (topology.tiling().reach(radius), self.cells_in(self.clip_rect().expand(BEYOND)));
        let (size, last) = (topology.size(), view.cell(Position::new(view.size.rows, view.size.columns)));
        let lines = |middle: isize, reach: usize, first: isize, last: isize| {
            [middle - reach as isize, middle + reach as isize].map(|line| line.clamp(first, last))
        };
        let rows = lines(middle.row, reach.rows.min(size.rows), view.corner.row, last.row);
        let columns = lines(middle.column, reach.columns.min(size.columns), view.corner.column, last.column);
        let cells = Block::spanning(Cell::new(rows[0], columns[0]), Cell::new(rows[1], columns[1]));
        let near = |cell| (topology.distance(centre, topology.wrapped(cell)?) <= radius).then_some(());
        Regions::new(*self, cells, near).borders().into_iter().map(|(_, points)| points).collect()
    }

    /// How many rows and columns one sample stands for.
    pub fn step(&self) -> Size {
        let pitch = self.layout().pitch() * f64::from(self.tile_side() / GRAIN);
        Size::new(pitch.y.recip().ceil() as usize, pitch.x.recip().ceil() as usize)
    }
}

impl<T: Copy + PartialEq> Regions<T> {
    fn new(projection: Projection, cells: Block, value: impl Fn(Cell) -> Option<T>) -> Self {
        let step = projection.step();
        let tiling = if step.cells() == 1 { projection.topology().tiling() } else { Tiling::default() };
        let (down, across) = (step.rows as isize, step.columns as isize);
        let sample = |cell: Cell| Cell::new(cell.row.div_euclid(down), cell.column.div_euclid(across));
        let last = cells.cell(Position::new(cells.size.rows.max(1) - 1, cells.size.columns.max(1) - 1));
        let inner = Block::spanning(sample(cells.corner), sample(last));
        let block = inner.widened();
        let mut values = vec![None; block.size.cells()];
        for (line, row) in
            values.chunks_mut(block.size.columns).skip(1).take(inner.size.rows).zip(inner.corner.row..)
        {
            for (slot, column) in line[1..=inner.size.columns].iter_mut().zip(inner.corner.column..) {
                *slot = value(Cell::new(row * down, column * across));
            }
        }
        Self { projection, tiling, step, block, values }
    }

    /// Visits convex shapes that cover the regions and do not overlap, with their values and corners.
    pub fn each_shape(&self, mut visit: impl FnMut(T, &[Pos2])) {
        let (size, layout, mut corners) = (self.block.size, self.tiling.layout(), Vec::new());
        if self.tiling.shape != Shape::Square && self.projection.tile_side() >= OUTLINES_FROM {
            for (position, value) in size.positions().zip(&self.values) {
                if let Some(value) = *value {
                    corners.clear();
                    corners
                        .extend(layout.outline(self.block.cell(position)).map(|corner| self.place(corner)));
                    visit(value, &corners);
                }
            }
            return;
        }
        let is_upright = self.tiling.shape.shifts_columns();
        let (lines, length) = if is_upright { (size.columns, size.rows) } else { (size.rows, size.columns) };
        for line in 0..lines {
            let at = |along| if is_upright { Position::new(along, line) } else { Position::new(line, along) };
            let (value_at, mut start) = (|along| self.values[size.index(at(along))], 0);
            // The rim has no value, so it ends the last run.
            for end in 1..length {
                if value_at(end) == value_at(start) {
                    continue;
                }
                if let Some(value) = value_at(start) {
                    let [first, last] =
                        [start, end - 1].map(|along| layout.centre(self.block.cell(at(along))));
                    let (min, max) =
                        (self.place(first - layout.pitch() * 0.5), self.place(last + layout.pitch() * 0.5));
                    visit(value, &[min, Pos2::new(max.x, min.y), max, Pos2::new(min.x, max.y)]);
                }
                start = end;
            }
        }
    }

    /// Each region's borders: closed lines that have it on their right.
    pub fn borders(&self) -> Vec<(T, Vec<Pos2>)> {
        let (size, sides) = (self.block.size, self.tiling.layout().corners().len());
        // How far along the values each side's neighbour is, from an even line and from an odd one.
        let beside = [0, 1].map(|line| {
            let around = self.tiling.sides(Cell::new(line, line));
            Vec::from_iter(around.map(|cell| (cell.row - line) * size.columns as isize + cell.column - line))
        });
        let beside =
            |cell: Cell| &beside[usize::from(self.tiling.is_shifted(cell) != self.tiling.first_shifted)];
        let (mut borders, mut drawn) = (Vec::new(), vec![0_u8; self.values.len()]);
        for (start, (position, &own)) in size.positions().zip(&self.values).enumerate() {
            let Some(value) = own else { continue };
            for (first_side, &way) in beside(self.block.cell(position)).iter().enumerate() {
                if self.values[start.wrapping_add_signed(way)] == own || drawn[start] >> first_side & 1 == 1 {
                    continue;
                }
                let (mut at, mut side, mut points) = (start, first_side, Vec::new());
                while drawn[at] >> side & 1 == 0 {
                    drawn[at] |= 1 << side;
                    let (end, mut passed) = (self.corner(at, (side + 1) % sides), 0);
                    // Go round the corner, through the region's cells, to the next edge that faces another.
                    loop {
                        side = (side + 1) % sides;
                        let next = at.wrapping_add_signed(beside(self.block.cell(size.position(at)))[side]);
                        if self.values[next] != own {
                            break;
                        }
                        (at, side, passed) = (next, side + sides / 2, passed + 1);
                    }
                    let runs_straight_on = sides == 4 && passed == 1;
                    points.extend((!runs_straight_on).then_some(end));
                }
                borders.push((value, points));
            }
        }
        borders
    }

    fn corner(&self, sample: usize, corner: usize) -> Pos2 {
        let layout = self.tiling.layout();
        self.place(
            layout.centre(self.block.cell(self.block.size.position(sample))) + layout.corners()[corner],
        )
    }

    /// Where a point among the samples is.
    #[inline]
    fn place(&self, point: Point) -> Pos2 {
        if self.step.cells() == 1 {
            return self.projection.to_screen(point);
        }
        let pitch = self.projection.layout().pitch();
        let (across, down) = (pitch.x * self.step.columns as f64, pitch.y * self.step.rows as f64);
        self.projection.to_screen(Point::new(point.x * across, point.y * down))
    }
}

/// A border moved `distance` into its region.
pub fn inset(border: &[Pos2], distance: f32) -> Vec<Pos2> {
    let inward =
        |from: usize| -> Vec2 { -(border[(from + 1) % border.len()] - border[from]).normalized().rot90() };
    let moved = |(at, &point): (usize, &Pos2)| {
        let (before, after) = (inward((at + border.len() - 1) % border.len()), inward(at));
        point + (before + after) * distance / (1.0 + before.dot(after))
    };
    border.iter().enumerate().map(moved).collect()
}
