use super::{Brush, Selection, Span, Wand};
use crate::grid::{Area, Block, Cell, Position};
use crate::world::Map;

/// The tiles that a tool touches. They run on over a seam, and stop at any other edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// All that a brush passes over between two cells.
    Stroke {
        brush: Brush,
        from: Cell,
        to: Cell,
    },
    Rectangle(Block),
    /// A tile and all that are joined to it, side by side, through the same terrain.
    Region(Position),
    Everything,
}

impl Shape {
    /// The tiles on `map`, in few areas.
    pub fn areas(self, map: &Map) -> Vec<Area> {
        match self {
            Self::Rectangle(block) => block.areas(map.topology()).collect(),
            _ => self.spans(map, None).iter().map(Span::area).collect(),
        }
    }

    /// The tiles on `map`. A region finds no way through tiles outside a `selection`.
    pub fn spans(self, map: &Map, selection: Option<&Selection>) -> Vec<Span> {
        match self {
            Self::Stroke { brush, from, to } => brush.sweep(from, to, map.topology()),
            Self::Rectangle(block) => Span::of_block(block, map.topology()).collect(),
            Self::Region(start) => {
                Span::of_mask(&Wand::Terrain.reach(map, start, Selection::or_all(selection, map.size())))
                    .collect()
            }
            Self::Everything => Span::of_area(map.size().area()).collect(),
        }
    }
}
