//! Moving, turning and flipping some tiles where they are.

use std::collections::HashMap;

use super::Selection;
use crate::base::{Problem, Progress, Report};
use crate::grid::{Block, Cell, Mask, Motion, Position, Topology, Transform};
use crate::world::Map;

/// Where selected tiles go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    /// As far as from one cell to another.
    Carry { from: Cell, to: Cell },
    /// Flipped, or turned by one side of a tile.
    InPlace(Transform),
}

/// Selected tiles going elsewhere with their starts and labels. Those in their way fill the room that they
/// leave, so no tile is lost and none is made up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub selection: Selection,
    pub movement: Movement,
}

/// A [`Move`] on one map.
struct Route<'a> {
    selection: &'a Selection,
    topology: Topology,
    block: Block,
    motion: Motion,
}

impl Route<'_> {
    /// Where the tile at `position` goes, if it is selected and lands on the map.
    fn next(&self, position: Position) -> Option<Position> {
        let cell =
            self.selection.contains(position).then(|| self.block.unwrapped(self.topology, position))?;
        self.topology.wrapped(self.motion.cell(cell))
    }
}

impl Move {
    /// What follows "Undo" in a menu.
    pub(super) fn name(&self) -> &'static str {
        match self.movement {
            Movement::Carry { .. } => "move",
            Movement::InPlace(Transform::LeftRight | Transform::TopBottom) => "flip",
            Movement::InPlace(_) => "turn",
        }
    }

    fn route(&self, topology: Topology) -> Route<'_> {
        let (selection, tiling) = (&self.selection, topology.tiling());
        let block = selection.block(topology);
        let unwrapped = |position| block.unwrapped(topology, position);
        let motion = match (self.movement, selection.pivot().map(unwrapped)) {
            (Movement::Carry { from, to }, _) => Motion::new(tiling, from, to, None),
            (Movement::InPlace(turn), Some(pivot)) if turn.is_quarter_turn() => {
                Motion::new(tiling, pivot, pivot, Some(turn))
            }
            (Movement::InPlace(transform), _) => {
                Motion::in_place(tiling, transform, selection.positions().map(unwrapped))
                    .unwrap_or(Motion::new(tiling, block.corner, block.corner, None))
            }
        };
        Route { selection, topology, block, motion }
    }

    /// The map afterwards, and where the selected tiles then are.
    pub(super) fn applied_to(&self, map: &Map, progress: &Progress) -> Result<(Map, Selection), Report> {
        let route = self.route(map.topology());
        let (mut moved, mut landed, mut stranded) = (map.clone(), Mask::empty(map.size()), Vec::new());
        let markers = map.markers().starts.iter().chain(&map.markers().labels);
        let mut marked: HashMap<_, _> = markers.map(|marker| (marker.position, marker.position)).collect();
        let mut carry = |from: Position, to: Position| {
            if moved[to] != map[from] {
                moved.row_mut(to.row)[to.column] = map[from];
            }
            if let Some(destination) = marked.get_mut(&from) {
                *destination = to;
            }
        };
        for (done, from) in self.selection.positions().enumerate() {
            progress.report(done, self.selection.count())?;
            match route.next(from) {
                Some(to) if landed.contains(to) => {
                    return Err(
                        Problem::error("the tiles would reach round the map and meet themselves").into()
                    );
                }
                Some(to) => {
                    landed.insert(to.row, to.column..to.column + 1);
                    carry(from, to);
                }
                // Shifted lines have a ragged edge, so a flip may have nowhere to put a tile there.
                None if self.name() == "flip" => stranded.push(from),
                None => return Err(Problem::error("some of the tiles would fall off the map").into()),
            }
        }
        stranded.iter().for_each(|at| landed.insert(at.row, at.column..at.column + 1));
        for left in self.selection.positions().filter(|&position| !landed.contains(position)) {
            // Each tile pushes out the next, until one that was not selected is pushed out.
            let pushed_out = std::iter::successors(Some(left), |&position| route.next(position)).last();
            carry(pushed_out.unwrap_or(left), left);
        }
        let markers = map.markers().moved(|position| marked.get(&position).copied());
        let pivot = route.motion.pivot().and_then(|pivot| route.topology.wrapped(pivot));
        let landed = Selection::turned_about(landed, pivot).unwrap_or_else(|| self.selection.clone());
        Ok((moved.with_markers(markers), landed))
    }
}
