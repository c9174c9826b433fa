use super::measure::{StartFigures, weight};
use crate::grid::{Cell, Position, Topology};
use crate::world::{Map, Wealth};

const UNREACHED: u32 = u32::MAX;

/// What a walk knows of one tile.
#[derive(Clone, Copy)]
struct Mark {
    steps: u32,
    /// One of the starts that reach it in that many.
    nearest: u8,
    is_tied: bool,
    is_passable: bool,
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
    topology: Topology,
    diagonals: bool,
    marks: Vec<Mark>,
    /// The tiles reached, by their places in reading order, the nearest first.
    order: Vec<u32>,
    rivals: Vec<u32>,
    passable: usize,
}

impl Walk {
    /// A walk over the terrain of `map` that has reached nothing yet.
    pub fn new(map: &Map) -> Self {
        let is_passable = map.rules().terrain_table(|terrain| terrain.is_passable());
        let mut marks = Vec::with_capacity(map.size().cells());
        for row in 0..map.rows() {
            let mark = |is_passable| Mark { steps: UNREACHED, nearest: 0, is_tied: false, is_passable };
            marks.extend(map.row(row).iter().map(|tile| mark(is_passable[tile.terrain().index()])));
        }
        let passable = marks.iter().filter(|mark| mark.is_passable).count();
        let (topology, diagonals) = (map.topology(), map.rules().diagonals());
        Self { topology, diagonals, marks, order: Vec::new(), rivals: Vec::new(), passable }
    }

    /// The number of passable tiles on the map.
    pub fn passable(&self) -> usize {
        self.passable
    }

    /// Walks out from `starts`, which are on different tiles and at most 255, for up to `most_steps`.
    pub fn spread(&mut self, starts: &[Position], most_steps: u32) {
        let (topology, size, diagonals) = (self.topology, self.topology.size(), self.diagonals);
        for index in self.order.drain(..) {
            self.marks[index as usize].steps = UNREACHED;
        }
        self.rivals = vec![UNREACHED; starts.len()];
        for (nearest, &start) in (0..=u8::MAX).zip(starts) {
            let mark = &mut self.marks[size.index(start)];
            if mark.is_passable {
                *mark = Mark { steps: 0, nearest, is_tied: false, is_passable: true };
                self.order.push(size.index(start) as u32);
            }
        }
        // Away from the edges, a step is a fixed change of index.
        let reach = topology.tiling().reach(1);
        let (rows, columns) = (reach.rows..size.rows.saturating_sub(reach.rows), 1..size.columns - 1);
        let mut done = 0;
        while let Some(&index) = self.order.get(done) {
            done += 1;
            let (here, position) = (self.marks[index as usize], self.position(index));
            if !here.is_passable || here.steps >= most_steps {
                continue;
            } else if rows.contains(&position.row) && columns.contains(&position.column) {
                for Cell { row, column } in topology.tiling().steps(position.into(), diagonals) {
                    self.step(here, row as usize * size.columns + column as usize);
                }
            } else {
                topology.steps(position, diagonals).for_each(|next| self.step(here, size.index(next)));
            }
        }
    }

    #[inline(always)]
    fn step(&mut self, from: Mark, index: usize) {
        let (to, steps) = (&mut self.marks[index], from.steps + 1);
        if to.steps == UNREACHED {
            *to = Mark { steps, is_passable: to.is_passable, ..from };
            self.order.push(index as u32);
        } else if to.nearest != from.nearest {
            to.is_tied |= to.steps == steps;
            if to.is_passable {
                // The way to the nearest rival crosses one of the places where two walks meet.
                let rival = &mut self.rivals[usize::from(from.nearest)];
                *rival = (*rival).min(steps + to.steps);
            }
        } else if from.is_tied {
            to.is_tied |= to.steps == steps;
        }
    }

    /// Dividing 32 bits is much quicker than dividing 64.
    #[inline]
    fn position(&self, index: u32) -> Position {
        let columns = self.topology.size().columns as u32;
        Position::new((index / columns) as usize, (index % columns) as usize)
    }

    /// The tiles reached, the nearest first.
    pub fn reached(&self) -> impl Iterator<Item = Reached> {
        self.order.iter().map(|&index| {
            let Mark { steps, nearest, is_tied, is_passable } = self.marks[index as usize];
            Reached {
                position: self.position(index),
                steps,
                owner: (!is_tied).then_some(nearest.into()),
                is_passable,
            }
        })
    }

    /// For each start, the steps to the nearest other that the walk met.
    pub fn rivals(&self) -> impl Iterator<Item = Option<usize>> {
        self.rivals.iter().map(|&steps| (steps != UNREACHED).then_some(steps as usize))
    }

    /// What each start has of `map`, which has the terrain that was walked over.
    pub fn figures(&self, map: &Map) -> Vec<StartFigures> {
        let (rules, kinds) = (map.rules(), map.rules().wealth_kinds().len());
        let mut starts = Vec::from_iter(self.rivals().map(|rival| StartFigures {
            wealth: vec![0.0; kinds],
            rival,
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
