use std::ops::Range;

use super::{Cell, Point, Position, Size, Tiling};

/// The neighbours and distances of a map's tiles, over the seam too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Topology {
    size: Size,
    tiling: Tiling,
}

impl Topology {
    /// A map of `size`. Wrapping that this size cannot have is left out.
    pub fn new(size: Size, tiling: Tiling) -> Self {
        Self { size, tiling: tiling.fitted(size) }
    }

    /// The rows and columns.
    pub fn size(self) -> Size {
        self.size
    }

    /// How the tiles lie.
    pub fn tiling(self) -> Tiling {
        self.tiling
    }

    /// The top left and the bottom right of the box that shows every tile once.
    ///
    /// Where the map wraps, what the box cuts off on one side is inside it on the other.
    pub fn bounds(self) -> [Point; 2] {
        let (layout, wrap) = (self.tiling.layout(), self.tiling.wrap);
        let extent = layout.extent(self.size);
        let Point { x, y } = (extent - layout.period(self.size)) * 0.5;
        let cut = Point::new(if wrap.x { x } else { 0.0 }, if wrap.y { y } else { 0.0 });
        [cut, extent - cut]
    }

    /// The tile that shows at `cell`, unless that is over an edge which does not wrap.
    #[inline]
    pub fn wrapped(self, cell: Cell) -> Option<Position> {
        let along = |index: isize, count: usize, wraps: bool| match index as usize {
            inside if inside < count => Some(inside),
            _ => wraps.then(|| index.rem_euclid(count as isize) as usize),
        };
        let (size, wrap) = (self.size, self.tiling.wrap);
        Some(Position::new(along(cell.row, size.rows, wrap.y)?, along(cell.column, size.columns, wrap.x)?))
    }

    /// The tiles that share an edge with `position`.
    #[inline]
    pub fn sides(self, position: Position) -> impl Iterator<Item = Position> + Clone {
        self.steps(position, false)
    }

    /// The tiles that share an edge or a corner with `position`.
    #[inline]
    pub fn touching(self, position: Position) -> impl Iterator<Item = Position> + Clone {
        self.steps(position, true)
    }

    /// The tiles one step away: over an edge, and with `diagonals` over a corner too.
    ///
    /// On a wrapping map that is a few tiles across, one may come twice, or be `position` itself.
    #[inline]
    pub fn steps(self, position: Position, diagonals: bool) -> impl Iterator<Item = Position> + Clone {
        self.tiling.steps(position.into(), diagonals).filter_map(move |cell| self.wrapped(cell))
    }

    /// The fewest steps over edges and corners, whatever the terrain. This is what "near" means.
    #[inline]
    pub fn distance(self, a: Position, b: Position) -> usize {
        self.steps_between(a, b, true)
    }

    /// The fewest steps over edges, and with `diagonals` over corners too, whatever the terrain.
    #[inline]
    pub fn steps_between(self, a: Position, b: Position, diagonals: bool) -> usize {
        let (a, b) = (self.tiling.doubled(a.into()), self.tiling.doubled(b.into()));
        let (Tiling { shape, wrap, .. }, Size { rows, columns }) = (self.tiling, self.size);
        let shortest =
            |apart: usize, round: usize, wraps| if wraps { apart.min(round - apart) } else { apart };
        let down = shortest(a.0.abs_diff(b.0), rows << u8::from(shape.shifts_columns()), wrap.y);
        let right = shortest(a.1.abs_diff(b.1), columns << u8::from(shape.shifts_rows()), wrap.x);
        self.tiling.steps_across(down, right, diagonals)
    }

    /// How far the centre of `to` is from that of `from` on the plane, over the seam if that is shorter.
    pub fn span(self, from: Cell, to: Position) -> f64 {
        let layout = self.tiling.layout();
        (layout.centre(self.nearest_repeat(to, from)) - layout.centre(from)).length()
    }

    /// The tiles at a [`Self::distance`] of `radius` or less, each once, row by row.
    pub fn within(self, centre: Position, radius: usize) -> impl Iterator<Item = Position> {
        let (reach, size, wrap) = (self.tiling.reach(radius), self.size, self.tiling.wrap);
        let columns = lines_around(centre.column, reach.columns, size.columns, wrap.x);
        lines_around(centre.row, reach.rows, size.rows, wrap.y)
            .flat_map(move |row| columns.clone().map(move |column| Cell::new(row, column)))
            .filter_map(move |cell| self.wrapped(cell))
            .filter(move |&position| self.distance(centre, position) <= radius)
    }

    /// Of the cells that show `position` on an endlessly repeated map, the one nearest to `near`.
    pub fn nearest_repeat(self, position: impl Into<Cell>, near: Cell) -> Cell {
        let position = position.into();
        let along = |index: isize, near: isize, count: usize, wraps: bool| {
            let count = count as isize;
            if wraps { index + (near - index + count / 2).div_euclid(count) * count } else { index }
        };
        let (size, wrap) = (self.size, self.tiling.wrap);
        Cell::new(
            along(position.row, near.row, size.rows, wrap.y),
            along(position.column, near.column, size.columns, wrap.x),
        )
    }
}

/// The lines within `reach` of `middle`, among `count`. Over a seam they may be numbered off the map.
fn lines_around(middle: usize, reach: usize, count: usize, wraps: bool) -> Range<isize> {
    let (middle, reach, count) = (middle as isize, reach.min(count) as isize, count as isize);
    match wraps {
        true if 2 * reach + 1 >= count => 0..count,
        true => middle - reach..middle + reach + 1,
        false => (middle - reach).max(0)..(middle + reach + 1).min(count),
    }
}
