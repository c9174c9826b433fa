use crate::editor::{Clip, Edit, Shape, Span, UnboundedPosition};
use crate::generator::Symmetry;
use crate::grid::Area;
use crate::world::Map;

/// What a press, or the end of the present drag, would do.
pub enum Preview<'a> {
    /// Make `edit`, which touches these figures. Each is a stack of areas from the top.
    Paint { edit: Edit, figures: Vec<Vec<Area>> },
    /// Put `clip` down with its middle at `centre`, and at each twin of that place.
    Paste { clip: &'a Clip, centre: UnboundedPosition, symmetry: Symmetry },
    /// Select or pick these tiles.
    Mark(Area),
    /// Select the tiles inside this path.
    Lasso(&'a [UnboundedPosition]),
}

/// The tiles of `shape`, and of each twin that differs from it.
pub fn figures(shape: Shape, symmetry: Symmetry, map: &Map) -> Vec<Vec<Area>> {
    let mut figures = vec![match shape {
        Shape::Rectangle(area) => vec![area],
        _ => shape.spans(map, None).iter().map(Span::area).collect(),
    }];
    for transform in symmetry.transforms(map.size()) {
        let mut twin = Vec::from_iter(figures[0].iter().map(|&area| transform.area(map.size(), area)));
        if transform.is_quarter_turn() && twin.len() > 1 {
            twin = stacked(&twin);
        }
        twin.sort_by_key(|area| area.corner);
        if !figures.contains(&twin) {
            figures.push(twin);
        }
    }
    figures
}

/// The rows of a brush's figure that is given by its `columns`.
fn stacked(columns: &[Area]) -> Vec<Area> {
    let mut tiles = Vec::from_iter(columns.iter().flat_map(|column| column.positions()));
    tiles.sort_unstable();
    tiles.chunk_by(|a, b| a.row == b.row).map(|row| Area::spanning(row[0], row[row.len() - 1])).collect()
}
