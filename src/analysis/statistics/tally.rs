//! How often each distinct tile occurs.

use rustc_hash::FxHashMap;

use crate::grid::Position;
use crate::world::Tile;

/// The tiles of one kind. Maps have few kinds, so all but the counting is done on these.
#[derive(Clone, Copy)]
pub struct Tally {
    pub count: usize,
    pub first: Position,
}

pub type TileCounts = FxHashMap<Tile, Tally>;
