use super::{Brush, Selection, Span, Wand};
use crate::grid::{Area, Position};
use crate::world::Map;

/// The tiles that a tool touches. Whatever is off the map is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// All that a brush passes over between two tiles.
    Stroke {
        brush: Brush,
        from: Position,
        to: Position,
    },
    Rectangle(Area),
    /// A tile and all that are joined to it, side by side, through the same terrain.
    Region(Position),
    Everything,
}

impl Shape {
    /// The tiles on `map`. A region finds no way through tiles outside a `selection`.
    pub fn spans(self, map: &Map, selection: Option<&Selection>) -> Vec<Span> {
        let whole = map.size().area();
        match self {
            Self::Stroke { brush, from, to } => brush.sweep(from, to, map.size()),
            Self::Rectangle(area) => Span::of_area(area.intersection(whole)).collect(),
            Self::Region(start) => {
                Span::of_mask(&Wand::Terrain.reach(map, start, Selection::or_all(selection, map.size())))
                    .collect()
            }
            Self::Everything => Span::of_area(whole).collect(),
        }
    }
}
