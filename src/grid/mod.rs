//! Rectangles of cells, and places in them. Rows and columns count from 0 here, and from 1 on display.

mod area;
mod cells;
mod direction;
mod mask;
mod position;
mod size;
mod transform;

pub use area::Area;
pub use cells::Grid;
pub use direction::Direction;
pub use mask::Mask;
pub use position::Position;
pub use size::Size;
pub use transform::Transform;
