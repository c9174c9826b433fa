use super::Mask;
use crate::grid::Position;

impl Mask {
    /// Its cells that are joined to `start`, side by side. There are none if it lacks `start`.
    ///
    /// It floods a run at a time, with a list and no recursion, so that a continent cannot overflow the stack.
    pub fn joined_to(mut self, start: Position) -> Self {
        let (size, mut joined) = (self.size, Self::empty(self.size));
        let mut to_search =
            Vec::from_iter(self.contains(start).then_some((start.row, start.column..start.column + 1)));
        while let Some((row, mut columns)) = to_search.pop() {
            while let Some(found) = self.first(true, row, columns.clone()) {
                let first = self.last(false, row, 0..found).map_or(0, |edge| edge + 1);
                let end = self.first(false, row, found..size.columns).unwrap_or(size.columns);
                self.remove(row, first..end);
                joined.insert(row, first..end);
                columns.start = end;
                if row > 0 {
                    to_search.push((row - 1, first..end));
                }
                if row + 1 < size.rows {
                    to_search.push((row + 1, first..end));
                }
            }
        }
        joined
    }
}
