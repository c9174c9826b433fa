//! Rectangles of cells, and places in them. Rows and columns count from 0 here, and from 1 on display.

mod area;
mod block;
mod cell;
mod cells;
mod direction;
mod layout;
mod mask;
mod motion;
mod position;
mod reach;
mod redrawing;
mod size;
#[cfg(test)]
mod tests;
mod tiling;
mod topology;
mod transform;
mod walk;
mod words;

pub use area::Area;
pub use block::Block;
pub use cell::Cell;
pub use cells::Grid;
pub use direction::Direction;
pub use layout::{Layout, Point};
pub use mask::Mask;
pub use motion::Motion;
pub use position::Position;
pub use size::Size;
pub use tiling::{Shape, Tiling, Wrap};
pub use topology::Topology;
pub use transform::Transform;
pub use walk::steps_from;
