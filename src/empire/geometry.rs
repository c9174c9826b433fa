//! The map's [`Topology`] as tables, since a game asks it the same questions thousands of times.

use std::sync::OnceLock;

use super::config::LONGEST_REACH;
use crate::grid::{Position, Topology};
use crate::world::Map;

/// A tile's place in the board's lists.
pub type Cell = usize;

/// The most steps that lead from a tile on any grid.
const MOST_WAYS: usize = 8;

/// The tiles round one tile, the nearest first, and how many of them are within each radius.
#[derive(Debug)]
struct Rings {
    cells: Box<[u32]>,
    ends: [u8; LONGEST_REACH + 1],
}

/// Which tiles are next to which.
#[derive(Debug)]
pub struct Geometry {
    topology: Topology,
    diagonals: bool,
    columns: u32,
    /// For each cell, those that a step leads to. The cell itself fills the rest.
    steps: Vec<[u32; MOST_WAYS]>,
    /// The most steps that lead from any tile of this map.
    pub ways: usize,
    /// Worked out only for the tiles that come into play.
    rings: Vec<OnceLock<Rings>>,
}

impl Geometry {
    pub fn of(map: &Map) -> Self {
        let mut geometry = Self {
            topology: map.topology(),
            diagonals: map.rules().diagonals(),
            columns: map.columns() as u32,
            steps: Vec::with_capacity(map.size().cells()),
            ways: 0,
            rings: map.size().positions().map(|_| OnceLock::new()).collect(),
        };
        for position in map.size().positions() {
            let (mut steps, mut ways) = ([geometry.cell(position) as u32; MOST_WAYS], 0);
            for next in geometry.topology.steps(position, geometry.diagonals) {
                // On a narrow map that wraps, a step may lead back to its start or where another does.
                let next = geometry.cell(next) as u32;
                if !steps.contains(&next) {
                    steps[ways] = next;
                    ways += 1;
                }
            }
            geometry.ways = geometry.ways.max(ways);
            geometry.steps.push(steps);
        }
        geometry
    }

    /// How many tiles there are.
    pub fn cells(&self) -> usize {
        self.steps.len()
    }

    /// The cell of `position`, which is on the map.
    pub fn cell(&self, position: Position) -> Cell {
        position.row * self.columns as usize + position.column
    }

    pub fn position(&self, cell: Cell) -> Position {
        Position::new((cell as u32 / self.columns) as usize, (cell as u32 % self.columns) as usize)
    }

    /// The fewest steps between two tiles, whatever the ground.
    pub fn steps(&self, from: Position, to: Position) -> usize {
        self.topology.steps_between(from, to, self.diagonals)
    }

    /// The same over edges alone, so that cities stand as close under any rules.
    pub fn gap(&self, from: Position, to: Position) -> usize {
        self.topology.steps_between(from, to, false)
    }

    /// Where the step numbered `way` leads from `cell`: to `cell` itself, if there is no such step.
    pub fn step(&self, cell: Cell, way: u8) -> Cell {
        self.steps[cell][usize::from(way)] as Cell
    }

    /// The cells that one step leads to.
    pub fn beside(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.steps[cell].iter().map(|&next| next as Cell).take_while(move |&next| next != cell)
    }

    /// The cells of the [`disc`] round `centre`.
    pub fn around(&self, centre: Cell, radius: usize) -> impl Iterator<Item = Cell> + Clone {
        let rings = self.rings[centre].get_or_init(|| self.rings_of(self.position(centre)));
        rings.cells[..usize::from(rings.ends[radius])].iter().map(|&cell| cell as Cell)
    }

    fn rings_of(&self, centre: Position) -> Rings {
        let ringed = |tile| (ring(self.topology, centre, tile), self.cell(tile) as u32);
        let mut cells = Vec::from_iter(disc(self.topology, centre, LONGEST_REACH).map(ringed));
        cells.sort_unstable();
        Rings {
            ends: std::array::from_fn(|radius| cells.partition_point(|&(ring, _)| ring <= radius) as u8),
            cells: cells.into_iter().map(|(_, cell)| cell).collect(),
        }
    }
}

/// The tiles within `radius` of `centre`, itself included. Far corners are cut off: 9, 21, 37 or 57 squares.
pub fn disc(topology: Topology, centre: Position, radius: usize) -> impl Iterator<Item = Position> {
    topology.within(centre, radius).filter(move |&tile| ring(topology, centre, tile) <= radius)
}

/// The radius of the smallest [`disc`] round `centre` that holds `tile`.
fn ring(topology: Topology, centre: Position, tile: Position) -> usize {
    topology.distance(centre, tile).max(topology.steps_between(centre, tile, false).saturating_sub(1))
}
