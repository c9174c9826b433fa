use std::ops::Range;

use super::Brush;
use crate::generator::Symmetry;
use crate::grid::{Area, Position};
use crate::world::Map;

/// Neighbouring tiles in one row, at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub row: usize,
    pub columns: Range<usize>,
}

impl Span {
    /// The same tiles.
    pub fn area(&self) -> Area {
        Area::from_ranges(self.row..self.row + 1, self.columns.clone())
    }
}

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
}

impl Shape {
    /// The tiles on `map`, then their twins under `symmetry`. They may overlap.
    pub fn spans(self, map: &Map, symmetry: Symmetry) -> Vec<Span> {
        let size = map.size();
        let mut spans = match self {
            Self::Stroke { brush, from, to } => brush.sweep(from, to, size),
            Self::Rectangle(area) => {
                let area = area.intersection(size.area());
                area.rows().map(|row| Span { row, columns: area.columns() }).collect()
            }
            Self::Region(start) => region(map, start),
        };
        let own = spans.len();
        for transform in symmetry.transforms(size) {
            for index in 0..own {
                let twin = transform.area(size, spans[index].area());
                spans.extend(twin.rows().map(|row| Span { row, columns: twin.columns() }));
            }
        }
        spans
    }
}

/// Floods a span at a time, with a list and no recursion, so that a continent cannot overflow the stack.
fn region(map: &Map, start: Position) -> Vec<Span> {
    let Some(terrain) = map.tile(start).map(|tile| tile.terrain()) else { return Vec::new() };
    let mut seen: Vec<Vec<bool>> = vec![Vec::new(); map.rows()];
    let mut to_search = vec![Span { row: start.row, columns: start.column..start.column + 1 }];
    let mut spans = Vec::new();
    while let Some(Span { row, columns: mut left }) = to_search.pop() {
        let (tiles, seen) = (map.row(row), &mut seen[row]);
        seen.resize(tiles.len(), false);
        let differs = |column: &usize| tiles[*column].terrain() != terrain;
        while let Some(found) = left.find(|column| !seen[*column] && !differs(column)) {
            let first = (0..found).rfind(differs).map_or(0, |edge| edge + 1);
            let columns = first..(found..tiles.len()).find(differs).unwrap_or(tiles.len());
            seen[columns.clone()].fill(true);
            left.start = columns.end;
            let beside = row.checked_sub(1).into_iter().chain((row + 1 < map.rows()).then_some(row + 1));
            to_search.extend(beside.map(|row| Span { row, columns: columns.clone() }));
            spans.push(Span { row, columns });
        }
    }
    spans
}
