use crate::editor::{Clip, Edit};
use crate::generator::Symmetry;
use crate::grid::{Area, Block, Cell};

/// What a press, or the end of the present drag, would do.
pub enum Preview<'a> {
    /// Make `edit`, which touches these `areas` and their twins. The pointer has dragged over `block`.
    Paint { edit: Edit, block: Block, areas: Vec<Area>, symmetry: Symmetry },
    /// Put `clip` down with its middle at `centre`, and at each twin of that place.
    Paste { clip: &'a Clip, centre: Cell, symmetry: Symmetry },
    /// Select or pick these tiles.
    Mark(Block),
    /// Select the tiles inside this path.
    Lasso(&'a [Cell]),
}
