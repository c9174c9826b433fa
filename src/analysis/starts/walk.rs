use super::measure::{StartFigures, weight};
use crate::grid::{Position, Size};
use crate::world::{Map, Wealth};

const UNREACHED: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ground {
    OffTheMap,
    Impassable,
    Passable,
}

#[derive(Clone, Copy)]
struct Cell {
    steps: u32,
    /// One of the starts that reach it in that many.
    nearest: u8,
    is_tied: bool,
    ground: Ground,
}

/// A tile that some start reaches.
#[derive(Clone, Copy)]
pub struct Reached {
    pub position: Position,
    pub steps: u32,
    /// The start that it belongs to, unless two reach it in as few steps.
    pub owner: Option<usize>,
    pub is_passable: bool,
}

/// A walk from all the starts at once, so its cost does not grow with their number. It can be walked again.
#[derive(Clone)]
pub struct Walk {
    size: Size,
    /// The map's cells inside a border that is off the map, which spares checks at the edges.
    cells: Vec<Cell>,
    /// The rows and columns reached, counted from the border, the nearest first.
    order: Vec<[u16; 2]>,
    rivals: Vec<u32>,
    passable: usize,
}

impl Walk {
    /// A walk over the terrain of `map` that has reached nothing yet.
    pub fn new(map: &Map) -> Self {
        let border = Cell { steps: UNREACHED, nearest: 0, is_tied: false, ground: Ground::OffTheMap };
        let grounds = map.rules().terrains().iter().map(|terrain| match terrain.is_passable() {
            true => Cell { ground: Ground::Passable, ..border },
            false => Cell { ground: Ground::Impassable, ..border },
        });
        let (grounds, stride) = (Vec::from_iter(grounds), map.columns() + 1);
        let mut cells = Vec::with_capacity((map.rows() + 2) * stride + 1);
        cells.resize(stride + 1, border);
        for row in 0..map.rows() {
            cells.extend(map.row(row).iter().map(|tile| grounds[tile.terrain().index()]).chain([border]));
        }
        cells.resize(cells.len() + stride, border);
        let passable = cells.iter().filter(|cell| cell.ground == Ground::Passable).count();
        Self { size: map.size(), cells, order: Vec::new(), rivals: Vec::new(), passable }
    }

    /// The number of passable tiles on the map.
    pub fn passable(&self) -> usize {
        self.passable
    }

    /// Walks out from `starts`, which are on different tiles and at most 255, for up to `most_steps`.
    pub fn spread(&mut self, starts: &[Position], most_steps: u32) {
        let stride = self.size.columns + 1;
        let index = |[row, column]: [u16; 2]| usize::from(row) * stride + usize::from(column);
        for place in self.order.drain(..) {
            self.cells[index(place)].steps = UNREACHED;
        }
        self.rivals = vec![UNREACHED; starts.len()];
        for (nearest, start) in (0..=u8::MAX).zip(starts) {
            let place = [start.row as u16 + 1, start.column as u16 + 1];
            let cell = &mut self.cells[index(place)];
            if cell.ground == Ground::Passable {
                *cell = Cell { steps: 0, nearest, is_tied: false, ..*cell };
                self.order.push(place);
            }
        }
        let mut done = 0;
        while let Some(&[row, column]) = self.order.get(done) {
            done += 1;
            let at = index([row, column]);
            let here = self.cells[at];
            if here.ground == Ground::Passable && here.steps < most_steps {
                self.step(here, at - stride, [row - 1, column]);
                self.step(here, at - 1, [row, column - 1]);
                // These wrap only on to the border, which is never listed.
                self.step(here, at + 1, [row, column.wrapping_add(1)]);
                self.step(here, at + stride, [row.wrapping_add(1), column]);
            }
        }
    }

    #[inline(always)]
    fn step(&mut self, from: Cell, index: usize, place: [u16; 2]) {
        let (to, steps) = (&mut self.cells[index], from.steps + 1);
        if to.steps == UNREACHED {
            if to.ground != Ground::OffTheMap {
                *to = Cell { steps, ground: to.ground, ..from };
                self.order.push(place);
            }
        } else if to.nearest != from.nearest {
            to.is_tied |= to.steps == steps;
            if to.ground == Ground::Passable {
                // The way to the nearest rival crosses one of the places where two walks meet.
                let rival = &mut self.rivals[usize::from(from.nearest)];
                *rival = (*rival).min(steps + to.steps);
            }
        } else if from.is_tied {
            to.is_tied |= to.steps == steps;
        }
    }

    /// The tiles reached, the nearest first.
    pub fn reached(&self) -> impl Iterator<Item = Reached> {
        self.order.iter().map(|&[row, column]| {
            let (row, column) = (usize::from(row), usize::from(column));
            let cell = self.cells[row * (self.size.columns + 1) + column];
            Reached {
                position: Position::new(row - 1, column - 1),
                steps: cell.steps,
                owner: (!cell.is_tied).then_some(cell.nearest.into()),
                is_passable: cell.ground == Ground::Passable,
            }
        })
    }

    /// What each start has of `map`, which has the terrain that was walked over.
    pub fn figures(&self, map: &Map) -> Vec<StartFigures> {
        let (rules, kinds) = (map.rules(), map.rules().wealth_kinds().len());
        let mut starts = Vec::from_iter(self.rivals.iter().map(|&steps| StartFigures {
            wealth: vec![0.0; kinds],
            rival: (steps != UNREACHED).then_some(steps as usize),
            ..StartFigures::default()
        }));
        let mut ring = Ring::default();
        for Reached { position, steps, owner, is_passable } in self.reached() {
            let Some(owner) = owner else { continue };
            if (owner, steps) != (ring.owner, ring.steps) {
                ring.add_to(&mut starts);
                ring = Ring { owner, steps, ..Ring::default() };
            }
            ring.land += usize::from(is_passable);
            ring.wealth += rules.wealth_of(map[position]);
        }
        ring.add_to(&mut starts);
        starts
    }
}

/// One start's tiles at one distance. They are added up as whole numbers, so that twins come out equal.
#[derive(Default)]
struct Ring {
    owner: usize,
    steps: u32,
    land: usize,
    wealth: Wealth,
}

impl Ring {
    fn add_to(&self, starts: &mut [StartFigures]) {
        let Some(start) = starts.get_mut(self.owner) else { return };
        let weight = weight(self.steps);
        start.land += self.land;
        start.room += weight * self.land as f64;
        for (kind, sum) in start.wealth.iter_mut().enumerate() {
            *sum += weight * self.wealth.amount(kind) as f64;
        }
    }
}
