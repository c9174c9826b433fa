use crate::grid::{Area, Position, Size};

/// Which tiles of a file are still on its map after resizing, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeptTiles {
    /// In the file's rows and columns.
    kept: Area,
    /// Where the corner of `kept` is on the map.
    corner: Position,
}

impl KeptTiles {
    /// All of a file of `size`, unmoved.
    pub fn whole(size: Size) -> Self {
        Self { kept: size.area(), corner: Position::default() }
    }

    /// Those left once only `area` of the map is kept, with its corner moved to `corner`.
    pub fn moved(self, area: Area, corner: Position) -> Self {
        let left = Area::new(self.corner, self.kept.size).intersection(area);
        if left.size.cells() == 0 {
            return Self::whole(left.size);
        }
        let kept = Area::new(carried(left.corner, self.corner, self.kept.corner), left.size);
        Self { kept, corner: carried(left.corner, area.corner, corner) }
    }

    /// The file's tiles that are kept, and where their corner is on the map.
    pub fn parts(self) -> (Area, Position) {
        (self.kept, self.corner)
    }

    /// Where the file's tile at `original` is on the map, unless it was cut off.
    pub fn position(self, original: Position) -> Option<Position> {
        self.kept.contains(original).then(|| carried(original, self.kept.corner, self.corner))
    }

    /// How many tiles of a map of `size` come before the comments above the file's tile at `original`.
    /// Comments above a row stay above it, even if it grew to the left.
    pub fn tiles_above(self, original: Position, size: Size) -> usize {
        let row_start = || (self.corner.row + original.row - self.kept.corner.row) * size.columns;
        match self.position(original) {
            _ if original.row < self.kept.corner.row => 0,
            _ if original.row >= self.kept.rows().end => size.cells(),
            _ if original.column == 0 || original.column < self.kept.corner.column => row_start(),
            Some(position) => size.index(position),
            None => row_start() + size.columns,
        }
    }
}

/// Where `position` goes when the corner `from`, above and left of it, goes to `to`.
fn carried(position: Position, from: Position, to: Position) -> Position {
    Position::new(position.row - from.row + to.row, position.column - from.column + to.column)
}
