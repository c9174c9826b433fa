use super::Selection;
use crate::grid::{Area, Mask, Position, Transform};

/// Which sides change places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Flip {
    LeftRight,
    TopBottom,
}

impl From<Flip> for Transform {
    fn from(flip: Flip) -> Self {
        match flip {
            Flip::LeftRight => Self::LeftRight,
            Flip::TopBottom => Self::TopBottom,
        }
    }
}

impl Flip {
    /// Where the tile at `position` goes when `area` is flipped.
    pub(super) fn within(self, area: Area, position: Position) -> Position {
        let (rows, columns) = (area.rows(), area.columns());
        match self {
            _ if !area.contains(position) => position,
            Self::LeftRight => {
                Position { column: columns.start + columns.end - 1 - position.column, ..position }
            }
            Self::TopBottom => Position { row: rows.start + rows.end - 1 - position.row, ..position },
        }
    }

    /// Where the tiles of `selection` are once it is flipped.
    pub fn of_selection(self, selection: &Selection) -> Mask {
        let (bounds, mask) = (selection.bounds(), selection.mask());
        let mut flipped = Mask::empty(mask.size());
        for row in bounds.rows() {
            for run in mask.runs(row, bounds.columns()) {
                let [a, b] =
                    [run.start, run.end - 1].map(|column| self.within(bounds, Position::new(row, column)));
                flipped.insert(a.row, Area::spanning(a, b).columns());
            }
        }
        flipped
    }
}
