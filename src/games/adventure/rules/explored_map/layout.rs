//! Gives each place a cell of its own, by the compass wherever the adventure allows.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Add;

use crate::games::adventure::rules::setup::RoomId;
use crate::games::adventure::rules::words;

/// A square of the map, or a step between two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub south: i64,
    pub east: i64,
}

impl Cell {
    /// One step by `motion`, if that is on the compass.
    pub(super) fn step(motion: &str) -> Option<Self> {
        let name = words::direction_name(motion)?;
        let along = |more, less| i64::from(name.contains(more)) - i64::from(name.contains(less));
        Some(Self { south: along("SOUTH", "NORTH"), east: along("EAST", "WEST") })
            .filter(|&step| step != Self::default())
    }
}

impl Add for Cell {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { south: self.south + other.south, east: self.east + other.east }
    }
}

/// From a room, by a step of the compass or in some other way, to a room.
pub type Link = (RoomId, Option<Cell>, RoomId);

/// Where the places are drawn.
#[derive(Default)]
pub struct Layout {
    pub cells: BTreeMap<RoomId, Cell>,
    /// The rooms whose cells follow from the first by the compass alone. There are none if it contradicts itself.
    pub reckoned: BTreeSet<RoomId>,
    taken: BTreeSet<Cell>,
}

/// Lays out `rooms`. The compass goes first, so that stairs and magic words displace nothing.
pub fn arrange(rooms: &[RoomId], links: &[Link]) -> Layout {
    let links: Vec<Link> = links.iter().copied().filter(|(from, _, to)| from != to).collect();
    let mut layout = Layout::default();
    for &room in rooms {
        if layout.cells.contains_key(&room) {
            continue;
        }
        let neighbour = links.iter().filter(|link| link.2 == room).find_map(|link| layout.cells.get(&link.0));
        let is_first = layout.cells.is_empty();
        layout.place(room, neighbour.copied().unwrap_or_default());
        layout.spread(room, &links);
        if is_first && links.iter().all(|&link| layout.agrees_with(link)) {
            layout.reckoned = layout.cells.keys().copied().collect();
        }
    }
    layout
}

impl Layout {
    /// Places all that the compass leads to from `start`.
    fn spread(&mut self, start: RoomId, links: &[Link]) {
        let mut ahead = std::collections::VecDeque::from([start]);
        while let Some(room) = ahead.pop_front() {
            for &(_, step, to) in links.iter().filter(|link| link.0 == room) {
                if let Some(step) = step.filter(|_| !self.cells.contains_key(&to)) {
                    self.place(to, self.cells[&room] + step);
                    ahead.push_back(to);
                }
            }
        }
    }

    /// Puts `room` in the free cell nearest to `wanted`. Corners come first, since few passages lead to them.
    fn place(&mut self, room: RoomId, wanted: Cell) {
        let ring = |reach: i64| {
            let square = (-reach..=reach)
                .flat_map(move |south| (-reach..=reach).rev().map(move |east| Cell { south, east }));
            let mut ring: Vec<Cell> =
                square.filter(|step| step.south.abs().max(step.east.abs()) == reach).collect();
            ring.sort_by_key(|step| step.south == 0 || step.east == 0);
            ring
        };
        let free = (0..).flat_map(ring).map(|step| wanted + step).find(|cell| !self.taken.contains(cell));
        let cell = free.unwrap_or(wanted);
        self.taken.insert(cell);
        self.cells.insert(room, cell);
    }

    fn agrees_with(&self, (from, step, to): Link) -> bool {
        match (self.cells.get(&from), step, self.cells.get(&to)) {
            (Some(&from), Some(step), Some(&to)) => from + step == to,
            _ => true,
        }
    }
}
