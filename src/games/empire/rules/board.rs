//! What never changes in a game, laid out for speed.

use super::config::LONGEST_REACH;
use super::{Currencies, EmpireConfig, Yield};
use crate::grid::Position;
use crate::world::{Map, Tile};

/// A tile's place in the board's lists. They have a margin all round, so looking about needs no check of the edge.
pub type Cell = usize;

const MARGIN: usize = LONGEST_REACH;

/// How a tile can be crossed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Land,
    Sea,
    /// Impassable land. It can be claimed and worked.
    Barrier,
    /// The margin.
    Outside,
}

/// The map as it was at the start, with the figures of the game. Many games can share one.
#[derive(Debug)]
pub struct Board {
    pub map: Map,
    pub config: EmpireConfig,
    pub currencies: Currencies,
    pub ground: Vec<Ground>,
    pub tiles: Vec<Tile>,
    /// The offsets of a cell's four neighbours.
    pub sides: [isize; 4],
    /// The bits of the resources that are dangers.
    pub dangers: u32,
    yields: Vec<Yield>,
    /// For each terrain, its bonus to defence.
    cover: Vec<u32>,
    /// For each radius, the offsets of the cells within it.
    discs: Vec<Vec<isize>>,
    width: usize,
}

impl Board {
    pub fn new(map: Map, config: EmpireConfig) -> Self {
        let rules = map.rules().clone();
        let width = map.columns() + 2 * MARGIN;
        let cells = width * (map.rows() + 2 * MARGIN);
        let cover = rules.terrains().iter().map(|terrain| {
            let listed = config.fights.cover.iter().find(|(code, _)| code.to_lowercase() == terrain.code());
            listed.map_or(0, |(_, &bonus)| bonus)
        });
        let dangers = rules.resource_ids().filter(|&id| rules.resource(id).is_danger());
        let mut board = Self {
            map: map.clone(),
            currencies: Currencies::of(&rules),
            ground: vec![Ground::Outside; cells],
            tiles: vec![map[Position::default()]; cells],
            sides: [-(width as isize), 1, width as isize, -1],
            dangers: dangers.map(|id| 1 << id.0).sum(),
            yields: vec![Yield::default(); cells],
            cover: cover.collect(),
            discs: (0..=LONGEST_REACH as isize).map(|radius| disc(radius, width as isize)).collect(),
            width,
            config,
        };
        for (position, tile) in map.tiles() {
            let (cell, terrain) = (board.cell(position), rules.terrain_of(tile));
            board.tiles[cell] = tile;
            board.yields[cell] = board.currencies.split(rules.wealth_of(tile));
            board.ground[cell] = match (terrain.is_passable(), terrain.is_water()) {
                (true, _) => Ground::Land,
                (false, true) => Ground::Sea,
                (false, false) => Ground::Barrier,
            };
        }
        board
    }

    /// The cell of `position`, which is on the map.
    pub fn cell(&self, position: Position) -> Cell {
        (position.row + MARGIN) * self.width + position.column + MARGIN
    }

    /// The cell of `position`, unless that is off the map.
    pub fn find(&self, position: Position) -> Option<Cell> {
        self.map.size().contains(position).then(|| self.cell(position))
    }

    /// The position of `cell`, which is not in the margin.
    pub fn position(&self, cell: Cell) -> Position {
        Position::new(cell / self.width - MARGIN, cell % self.width - MARGIN)
    }

    /// The steps between two cells, along rows and columns.
    pub fn steps(&self, from: Cell, to: Cell) -> usize {
        (from / self.width).abs_diff(to / self.width) + (from % self.width).abs_diff(to % self.width)
    }

    /// The four cells that share a side with `cell`.
    pub fn beside(&self, cell: Cell) -> [Cell; 4] {
        self.sides.map(|side| cell.wrapping_add_signed(side))
    }

    /// The cells within `radius` of `centre`, itself included: 9, 21, 37 or 57 of them.
    pub fn around(&self, centre: Cell, radius: usize) -> impl Iterator<Item = Cell> + Clone {
        self.discs[radius].iter().map(move |&offset| centre.wrapping_add_signed(offset))
    }

    /// What `cell` yields when it holds `tile`.
    pub fn yield_of(&self, cell: Cell, tile: Tile) -> Yield {
        if tile == self.tiles[cell] {
            self.yields[cell]
        } else {
            self.currencies.split(self.map.rules().wealth_of(tile))
        }
    }

    /// The bonus to the defence of a unit on `cell`, in percent.
    pub fn cover(&self, cell: Cell) -> u32 {
        self.cover[self.tiles[cell].terrain().index()]
    }
}

fn disc(radius: isize, width: isize) -> Vec<isize> {
    let square = (-radius..=radius).flat_map(|row| (-radius..=radius).map(move |column| (row, column)));
    let within = square.filter(|(row, column)| row * row + column * column <= radius * radius + 1);
    within.map(|(row, column)| row * width + column).collect()
}
