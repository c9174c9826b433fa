use std::cmp::Reverse;
use std::ops::Range;

use crate::grid::Position;
use crate::world::{Rules, Tile};

/// How many land masses are kept by name.
const LISTED: usize = 3;

/// The tiles that are not water.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Land {
    pub tiles: usize,
    /// How many land masses they make.
    pub masses: usize,
    /// The few largest, largest first and ties in reading order.
    pub largest: Vec<LandMass>,
}

/// Land whose tiles are joined by their sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LandMass {
    pub tiles: usize,
    /// Its first tile in reading order.
    pub first: Position,
}

impl Land {
    fn add(&mut self, mass: LandMass) {
        self.tiles += mass.tiles;
        self.masses += 1;
        let rank = |mass: &LandMass| (Reverse(mass.tiles), mass.first);
        if self.largest.get(LISTED - 1).is_none_or(|last| rank(&mass) < rank(last)) {
            self.largest.push(mass);
            self.largest.sort_by_key(rank);
            self.largest.truncate(LISTED);
        }
    }
}

/// Finds the land masses a row at a time, remembering no more than the row above.
pub(super) struct LandMassFinder {
    is_land: Vec<bool>,
    above: Vec<Run>,
    /// The masses that reach the row above, as a union-find forest.
    growing: Vec<Node>,
    ended: Land,
}

/// Unbroken land in one row.
struct Run {
    columns: Range<usize>,
    node: usize,
}

#[derive(Clone, Copy)]
struct Node {
    parent: usize,
    mass: LandMass,
}

impl LandMassFinder {
    pub fn new(rules: &Rules) -> Self {
        let is_land = rules.terrains().iter().map(|terrain| !terrain.is_water()).collect();
        Self { is_land, above: Vec::new(), growing: Vec::new(), ended: Land::default() }
    }

    /// Takes the next row's columns and tiles, from left to right. Those left out count as water.
    pub fn add_row(&mut self, row: usize, tiles: impl Iterator<Item = (usize, Tile)>) {
        let mut runs: Vec<Run> = Vec::with_capacity(self.above.len());
        tiles.filter(|(_, tile)| self.is_land[tile.terrain().index()]).for_each(|(column, _)| {
            match runs.last_mut() {
                Some(run) if run.columns.end == column => run.columns.end += 1,
                _ => runs.push(Run { columns: column..column + 1, node: self.growing.len() + runs.len() }),
            }
        });
        self.growing.extend(runs.iter().map(|run| Node {
            parent: run.node,
            mass: LandMass { tiles: run.columns.len(), first: Position::new(row, run.columns.start) },
        }));
        self.join_to_above(&runs);
        self.move_down_to(runs);
    }

    pub fn finish(mut self) -> Land {
        self.move_down_to(Vec::new());
        self.ended
    }

    fn join_to_above(&mut self, runs: &[Run]) {
        let (mut upper, mut lower) = (0, 0);
        while let (Some(above), Some(below)) = (self.above.get(upper), runs.get(lower)) {
            if above.columns.end < below.columns.end {
                upper += 1;
            } else {
                lower += 1;
            }
            if above.columns.start < below.columns.end && below.columns.start < above.columns.end {
                self.join(above.node, below.node);
            }
        }
    }

    fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            let other = self.growing[b].mass;
            self.growing[b].parent = a;
            let mass = &mut self.growing[a].mass;
            *mass = LandMass { tiles: mass.tiles + other.tiles, first: mass.first.min(other.first) };
        }
    }

    fn root(&mut self, mut node: usize) -> usize {
        while self.growing[node].parent != node {
            let grandparent = self.growing[self.growing[node].parent].parent;
            self.growing[node].parent = grandparent;
            node = grandparent;
        }
        node
    }

    /// Renumbers the masses that reach `runs`, and ends the others.
    fn move_down_to(&mut self, mut runs: Vec<Run>) {
        let mut renumbered = vec![None; self.growing.len()];
        let mut kept = Vec::new();
        for run in &mut runs {
            let root = self.root(run.node);
            run.node = *renumbered[root].get_or_insert_with(|| {
                kept.push(Node { parent: kept.len(), mass: self.growing[root].mass });
                kept.len() - 1
            });
        }
        for (place, node) in std::mem::replace(&mut self.growing, kept).into_iter().enumerate() {
            if node.parent == place && renumbered[place].is_none() {
                self.ended.add(node.mass);
            }
        }
        self.above = runs;
    }
}
