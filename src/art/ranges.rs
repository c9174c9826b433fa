//! Where the pictures of a terrain that joins go, so that peaks make ranges and trees make woods.

use super::look::scatter;
use crate::grid::Position;
use crate::world::Map;

/// A tile's own picture, and those that fill the gaps to its neighbours, in tiles.
const MAIN: f32 = 1.3;
const FILLER: f32 = 0.95;

/// The picture of a block of tiles, as a share of the block's side.
const BLOCK: f32 = 1.22;

/// The most that a picture strays from its place, as a share of its side.
const STRAY: f32 = 0.06;

/// One picture, placed in tiles from the corner of the tile that it belongs to.
pub struct Placing {
    pub left: f32,
    pub top: f32,
    pub side: f32,
    /// Chooses among the terrain's pictures.
    pub number: u16,
}

/// The pictures that stand behind the row of `position`, between that tile and others of its terrain.
pub fn fillers(map: &Map, position: Position) -> impl Iterator<Item = Placing> {
    let is_like = |up: usize, right: isize| {
        let other = Position::new(position.row.wrapping_sub(up), position.column.wrapping_add_signed(right));
        map.tile(other).is_some_and(|tile| tile.terrain() == map[position].terrain())
    };
    let (north, east, west) = (is_like(1, 0), is_like(0, 1), is_like(0, -1));
    let middles = [
        (north && !east && !west).then_some((0.5, -0.05)),
        (!north && !west && is_like(1, -1)).then_some((0.0, -0.05)),
        (!east && !north && is_like(1, 1)).then_some((1.0, -0.05)),
        east.then(|| (1.0, if north || is_like(1, 1) { 0.0 } else { 0.26 })),
    ];
    let placed = move |(index, middle)| {
        Some(place(middle?, FILLER, scatter(position.row + 7 + index, position.column)))
    };
    middles.into_iter().enumerate().filter_map(placed)
}

/// The most tiles across that one picture stands for at `scale` pixels a tile.
///
/// A picture for each small tile would be mere grain, so a block of like tiles shares a larger one.
pub fn widest_block(scale: f64) -> usize {
    match scale {
        ..7.0 => 3,
        ..13.0 => 2,
        _ => 1,
    }
}

/// The tile's own picture, or that of its block if the tile is the bottom left one.
pub fn main(map: &Map, position: Position, widest: usize) -> Option<Placing> {
    let (Position { row, column }, terrain) = (position, map[position].terrain());
    let number = scatter(row, column);
    for span in (2..=widest).rev() {
        // Blocks lie like bricks, each row of them a tile further along.
        let (top, inset) = (row - row % span, (column + row / span) % span);
        let is_like = |at: usize| {
            let other = Position::new(top + at / span, (column + at % span).wrapping_sub(inset));
            map.tile(other).is_some_and(|tile| tile.terrain() == terrain)
        };
        if (0..span * span).all(is_like) {
            let (is_corner, span) = (row == top + span - 1 && inset == 0, span as f32);
            return is_corner.then(|| place((span / 2.0, 1.0 - 0.6 * span), BLOCK * span, number));
        }
    }
    Some(place((0.5, 0.38), MAIN, number))
}

fn place((x, y): (f32, f32), side: f32, number: u16) -> Placing {
    let stray = |bits: u16| (f32::from(bits & 15) / 7.5 - 1.0) * STRAY * side;
    Placing { left: x - side / 2.0 + stray(number), top: y - side / 2.0 + stray(number >> 4), side, number }
}
