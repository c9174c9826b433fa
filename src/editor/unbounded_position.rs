use crate::grid::{Area, Position, Size};

/// A row and column, such as the pointer's, which may be off the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnboundedPosition([i64; 2]);

impl From<Position> for UnboundedPosition {
    fn from(position: Position) -> Self {
        Self([position.row as i64, position.column as i64])
    }
}

impl UnboundedPosition {
    /// The place at `row` and `column`, counted from 0.
    pub fn new((row, column): (isize, isize)) -> Self {
        Self([row as i64, column as i64])
    }

    /// The row, counted from 0 at the top of the map.
    pub fn row(self) -> i64 {
        self.0[0]
    }

    /// The column, counted from 0 at the left of the map.
    pub fn column(self) -> i64 {
        self.0[1]
    }

    /// The place so many `rows` down and `columns` to the right.
    pub fn shifted(self, rows: i64, columns: i64) -> Self {
        Self([self.row() + rows, self.column() + columns])
    }

    /// The number of steps to `other` along rows and columns.
    pub fn steps_to(self, other: Self) -> u64 {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column())
    }

    /// The nearest tile of a map of `size`.
    fn nearest(self, size: Size) -> Position {
        let within = |index: i64, count: usize| index.clamp(0, count as i64 - 1) as usize;
        Position::new(within(self.0[0], size.rows), within(self.0[1], size.columns))
    }

    /// The tile here, if there is one.
    #[inline]
    pub fn tile(self, size: Size) -> Option<Position> {
        let position = Position::new(self.row().try_into().ok()?, self.column().try_into().ok()?);
        size.contains(position).then_some(position)
    }

    /// The tiles in the rectangle that reaches to `to`, if there are any.
    pub fn area_to(self, to: Self, size: Size) -> Option<Area> {
        let meets = |axis: usize, count: usize| {
            self.0[axis].max(to.0[axis]) >= 0 && self.0[axis].min(to.0[axis]) < count as i64
        };
        (meets(0, size.rows) && meets(1, size.columns))
            .then(|| Area::spanning(self.nearest(size), to.nearest(size)))
    }

    /// The ends of the part of the way to `to` that is on the map, so that a stroke which leaves the map
    /// paints up to the edge and not along it.
    pub fn way_to(self, to: Self, size: Size) -> Option<(Position, Position)> {
        let step = [0, 1].map(|axis| to.0[axis] as f64 - self.0[axis] as f64);
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        for (axis, count) in [size.rows, size.columns].into_iter().enumerate() {
            // The shares of the way at which it meets each edge: infinite if it runs beside them.
            let [a, b] = [-0.5, count as f64 - 0.5].map(|edge| (edge - self.0[axis] as f64) / step[axis]);
            (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
        }
        let at =
            |share: f64| Self([0, 1].map(|axis| (self.0[axis] as f64 + step[axis] * share).round() as i64));
        (enters < leaves).then(|| (at(enters).nearest(size), at(leaves).nearest(size)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_part_of_a_way_that_is_on_the_map_counts() {
        let way = |from, to| UnboundedPosition::new(from).way_to(UnboundedPosition::new(to), Size::new(4, 6));
        let ends =
            |a: (usize, usize), b: (usize, usize)| Some((Position::new(a.0, a.1), Position::new(b.0, b.1)));
        assert_eq!(way((1, 2), (1, 2)), ends((1, 2), (1, 2)));
        assert_eq!(way((1, -9), (1, 99)), ends((1, 0), (1, 5)));
        assert_eq!(way((2, 2), (-20, 2)), ends((2, 2), (0, 2)));
        assert_eq!([way((-1, 0), (-1, 5)), way((4, 4), (4, 4)), way((-9, 1), (1, -9))], [None; 3]);
    }
}
