//! Where the pictures of a terrain that joins go, so that peaks make ranges and trees make woods.

use super::look::scatter;
use super::scene::Scene;
use crate::grid::{Cell, Point, Shape};
use crate::world::TerrainId;

/// A tile's own picture, and those that fill the gaps to its neighbours, in tiles.
const MAIN: f32 = 1.3;
const FILLER: f32 = 0.95;

/// The picture of a block of tiles, as a share of the block's side.
const BLOCK: f32 = 1.22;

/// The most that a picture strays from its place, as a share of its side.
const STRAY: f32 = 0.06;

/// One picture, placed in tiles from the corner of the brick that it belongs to.
pub struct Placing {
    pub left: f32,
    pub top: f32,
    pub side: f32,
    /// Chooses among the terrain's pictures.
    pub number: u16,
}

/// The pictures that stand behind the row of `cell`, between that tile and others of its `terrain`.
pub fn fillers(scene: Scene<'_>, cell: Cell, terrain: TerrainId) -> impl Iterator<Item = Placing> {
    let middles = if scene.topology.tiling().shape == Shape::Square {
        gaps_among_squares(|up, right| scene.has(Cell::new(cell.row - up, cell.column + right), terrain))
    } else {
        gaps_among_shifted_lines(scene, cell, terrain)
    };
    let placed =
        move |(index, middle)| Some(place(middle?, FILLER, number_of(cell.row + 7 + index, cell.column)));
    (0..).zip(middles).filter_map(placed)
}

type Gaps = [Option<(f32, f32)>; 4];

fn gaps_among_squares(is_like: impl Fn(isize, isize) -> bool) -> Gaps {
    let (north, east, west) = (is_like(1, 0), is_like(0, 1), is_like(0, -1));
    [
        (north && !east && !west).then_some((0.5, -0.05)),
        (!north && !west && is_like(1, -1)).then_some((0.0, -0.05)),
        (!east && !north && is_like(1, 1)).then_some((1.0, -0.05)),
        east.then(|| (1.0, if north || is_like(1, 1) { 0.0 } else { 0.26 })),
    ]
}

/// A thin range has a picture towards each like tile behind it. Within a broad one, few gaps show.
fn gaps_among_shifted_lines(scene: Scene<'_>, cell: Cell, terrain: TerrainId) -> Gaps {
    let tiling = scene.topology.tiling();
    let (layout, mut gaps, mut likes) = (tiling.layout(), Gaps::default(), 0);
    let mut free = gaps.iter_mut();
    for (_, way) in tiling.sides(cell).zip(layout.directions()).filter(|&(side, _)| scene.has(side, terrain))
    {
        likes += 1;
        if let Some(gap) = (way.y < way.x / 100.0).then(|| free.next()).flatten() {
            let Point { x, y } = (layout.pitch() + way) * 0.5;
            *gap = Some((x as f32, y as f32 - 0.16));
        }
    }
    if likes > layout.corners().len() / 2 {
        gaps[1..].fill(None);
    }
    gaps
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
pub fn main(scene: Scene<'_>, cell: Cell, terrain: TerrainId, widest: usize) -> Option<Placing> {
    let (Cell { row, column }, pitch) = (cell, scene.topology.tiling().layout().pitch());
    let (number, width, height) = (number_of(row, column), pitch.x as f32, pitch.y as f32);
    for span in (2..=widest as u8).rev().map(f32::from) {
        let (rows, columns) = ((span / height + 0.5) as isize, (span / width + 0.5) as isize);
        // Blocks lie like a wall's bricks, each row of them a tile further along.
        let (depth, inset) = (row.rem_euclid(rows), (column + row.div_euclid(rows)).rem_euclid(columns));
        let is_like = |down, right| scene.has(Cell::new(row - depth + down, column - inset + right), terrain);
        if (0..rows).all(|down| (0..columns).all(|right| is_like(down, right))) {
            let middle = (columns as f32 * width / 2.0, (1.0 - 0.6 * rows as f32) * height);
            return (depth == rows - 1 && inset == 0).then(|| place(middle, BLOCK * span, number));
        }
    }
    Some(place((width / 2.0, height / 2.0 - 0.12), MAIN, number))
}

fn number_of(row: isize, column: isize) -> u16 {
    scatter(row as usize, column as usize)
}

fn place((x, y): (f32, f32), side: f32, number: u16) -> Placing {
    let stray = |bits: u16| (f32::from(bits & 15) / 7.5 - 1.0) * STRAY * side;
    Placing { left: x - side / 2.0 + stray(number), top: y - side / 2.0 + stray(number >> 4), side, number }
}
