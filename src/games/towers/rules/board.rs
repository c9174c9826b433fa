use crate::grid::{Grid, Position, Size};

/// What a cell is like before anything is built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// Enemies walk here, and towers stand here.
    Open,
    /// Impassable terrain.
    Closed,
    /// The margin in which the classic board's gate and keep stand.
    Margin,
}

/// The ground, and the two open cells between which the enemies walk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub ground: Grid<Ground>,
    /// Where enemies appear.
    pub gate: Position,
    /// Where they are going.
    pub keep: Position,
}

impl Board {
    /// An open `field`, with the gate just left of `row` and the keep just right of it.
    pub fn classic(field: Size, row: usize) -> Self {
        let (gate, keep) = (Position::new(row, 0), Position::new(row, field.columns + 1));
        let ground = Grid::from_fn(Size::new(field.rows, field.columns + 2), |cell| {
            let open = cell.row == row || (1..=field.columns).contains(&cell.column);
            if open { Ground::Open } else { Ground::Margin }
        });
        Self { ground, gate, keep }
    }

    /// The extent, with any margin.
    pub fn size(&self) -> Size {
        self.ground.size()
    }

    /// Whether `cell` is on the board and open.
    pub fn is_open(&self, cell: Position) -> bool {
        self.ground.get(cell) == Some(&Ground::Open)
    }
}
