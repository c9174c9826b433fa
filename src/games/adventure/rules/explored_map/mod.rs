//! What the player knows of the adventure's places, for a picture and in words.

mod layout;

use std::collections::{BTreeMap, BTreeSet};

use pathfinding::prelude::{bfs, bfs_reach};

use super::setup::{Destination, Lock, RoomId};
use super::{Game, Refusal, words};
use crate::base::text::{counted, listed};
pub use layout::Cell;
use layout::Layout;

/// The directions that undo one another and are not on the compass.
const OPPOSITES: [[&str; 2]; 3] = [["UP", "DOWN"], ["IN", "OUT"], ["FORWARD", "BACK"]];

/// The places that have been visited. It gives away nothing that the player has not seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExploredMap {
    pub places: BTreeMap<RoomId, Place>,
    /// One of the places.
    pub here: RoomId,
    findable: usize,
    found: usize,
    /// The first place, if the compass agrees on where the player is from there.
    reckoned_from: Option<RoomId>,
}

/// A visited room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// With a number after it, if an earlier place has the same.
    pub name: String,
    pub cell: Cell,
    pub ways: Vec<Way>,
    /// The names of the objects that lie there.
    pub objects: Vec<String>,
}

/// A plain direction from a place, or a secret word that has worked there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    /// The game's word for it.
    pub motion: String,
    /// Where it leads, if the player knows.
    pub to: Option<RoomId>,
}

impl Way {
    /// What it is called.
    pub fn name(&self) -> String {
        match words::direction_name(&self.motion) {
            Some(direction) => direction.to_lowercase(),
            None if self.motion == words::FORCED => "onward".to_owned(),
            None => self.motion.clone(),
        }
    }

    /// One step in its direction, if that is on the compass.
    pub fn step(&self) -> Option<Cell> {
        Cell::step(&self.motion)
    }
}

impl Game {
    /// What is known now.
    pub fn explored_map(&self) -> ExploredMap {
        let ends = self.trails.iter().flat_map(|trail| [trail.from, trail.to]);
        let others = self.visited.iter().copied().filter(|&room| !self.setup.rooms[room].is_message());
        let mut seen = BTreeSet::new();
        let in_order: Vec<RoomId> =
            ends.chain(others).chain([self.room]).filter(|&room| seen.insert(room)).collect();

        let links: Vec<_> =
            self.trails.iter().map(|trail| (trail.from, Cell::step(&trail.motion), trail.to)).collect();
        let layout = layout::arrange(&in_order, &links);
        let (mut places, mut namesakes) = (BTreeMap::new(), BTreeMap::<&str, usize>::new());
        for &room in &in_order {
            let name = self.setup.rooms[room].name.trim_end_matches('.');
            let count = namesakes.entry(name).or_default();
            *count += 1;
            let name = if *count == 1 { name.to_owned() } else { format!("{name} ({count})") };
            let lying =
                self.setup.objects.iter().zip(&self.places).filter(|(_, place)| **place == Some(room));
            let objects = lying.map(|(object, _)| object.name.clone()).collect();
            places.insert(
                room,
                Place { name, cell: layout.cells[&room], ways: self.ways_from(room, &layout), objects },
            );
        }
        let reckoned_from = layout.reckoned.contains(&self.room).then_some(in_order[0]);
        ExploredMap {
            places,
            here: self.room,
            findable: self.setup.findable,
            found: self.found(),
            reckoned_from,
        }
    }

    fn ways_from(&self, room: RoomId, layout: &Layout) -> Vec<Way> {
        let taken = || self.trails.iter().filter(|trail| trail.from == room);
        let spellings = words::directions().map(|(_, spellings)| spellings);
        let plain = spellings.filter_map(|words| {
            let word = words.into_iter().find(|word| self.setup.rooms[room].offers(word))?;
            let to = taken().find(|trail| words.contains(&trail.motion.as_str())).map(|trail| trail.to);
            Some(Way {
                motion: word.to_owned(),
                to: to.or_else(|| self.way_back(room, word)).or_else(|| self.neighbour(room, word, layout)),
            })
        });
        let secret = taken().filter(|trail| !words::is_direction(&trail.motion));
        plain.chain(secret.map(|trail| Way { motion: trail.motion.clone(), to: Some(trail.to) })).collect()
    }

    /// The visited place that the compass puts next to `room`, if `motion` simply leads there.
    fn neighbour(&self, room: RoomId, motion: &str, layout: &Layout) -> Option<RoomId> {
        let passage = self.setup.rooms[room].passages_for(motion).next()?;
        let Destination::Room(to) = passage.to else { return None };
        let are_reckoned = [room, to].iter().all(|room| layout.reckoned.contains(room));
        let is_next = are_reckoned && layout.cells[&room] + Cell::step(motion)? == layout.cells[&to];
        (is_next && passage.lock == Lock::Open).then_some(to)
    }

    /// The place that the player came to `room` from, if `motion` simply leads back there.
    fn way_back(&self, room: RoomId, motion: &str) -> Option<RoomId> {
        let leads_to = |to| {
            self.setup.rooms[room].passages_for(motion).any(|passage| passage.to == Destination::Room(to))
        };
        let mut arrivals = self.trails.iter().filter(|trail| trail.to == room);
        arrivals
            .find(|trail| are_opposite(&trail.motion, motion) && leads_to(trail.from))
            .map(|trail| trail.from)
    }
}

fn are_opposite(one: &str, other: &str) -> bool {
    match (Cell::step(one), Cell::step(other)) {
        (Some(one), Some(other)) => one + other == Cell::default(),
        _ => words::direction_name(one).zip(words::direction_name(other)).is_some_and(|(one, other)| {
            OPPOSITES.contains(&[one, other]) || OPPOSITES.contains(&[other, one])
        }),
    }
}

impl ExploredMap {
    /// Where the player is, and how much has been found.
    pub fn summary(&self) -> String {
        let here = &self.places[&self.here];
        let bearing = self.reckoned_from.filter(|&start| start != self.here).map(|start| {
            let start = &self.places[&start];
            let legs = words::bearing(here.cell.south - start.cell.south, here.cell.east - start.cell.east);
            format!(", {legs} of {}", start.name)
        });
        let rooms = counted(self.findable, "room");
        format!(
            "You are at {}{}. You have found {} of {rooms}.",
            here.name,
            bearing.unwrap_or_default(),
            self.found
        )
    }

    /// The summary, then a line for each place, the nearest first.
    pub fn in_words(&self) -> String {
        let mut rooms: Vec<RoomId> = bfs_reach(self.here, |&room| self.onward(room)).collect();
        let near: BTreeSet<RoomId> = rooms.iter().copied().collect();
        rooms.extend(self.places.keys().filter(|room| !near.contains(room)));
        let lines = rooms.into_iter().map(|room| self.describe(room));
        std::iter::once(self.summary()).chain(lines).collect::<Vec<_>>().join("\n")
    }

    /// `Market: south to Quay. Not yet explored: east. Lying there: BUN.`
    pub fn describe(&self, room: RoomId) -> String {
        let place = &self.places[&room];
        let known = place.ways.iter().filter_map(|way| match way.to? {
            to if to == room => Some(format!("{} turned you back", way.name())),
            to => Some(format!("{} to {}", way.name(), self.places[&to].name)),
        });
        let unexplored = place.ways.iter().filter(|way| way.to.is_none()).map(Way::name);
        let parts = [
            (": ", known.collect::<Vec<_>>().join(", ")),
            (". Not yet explored: ", listed(unexplored, "and")),
            (". Lying there: ", listed(&place.objects, "and")),
        ];
        let told = parts.into_iter().filter(|(_, list)| !list.is_empty());
        told.fold(place.name.clone(), |line, (opening, list)| line + opening + &list) + "."
    }

    /// The motions to the nearest place called `name`, or else with those words in its name, and where each leads.
    pub(super) fn way_to_name(&self, name: &str) -> Result<Vec<(String, RoomId)>, Refusal> {
        let asked = words::words_of(name);
        let own = |room: RoomId| words::words_of(&self.places[&room].name);
        let is_exact = self.places.keys().any(|&room| own(room) == asked);
        let is_goal = |room| {
            if is_exact { own(room) == asked } else { asked.iter().all(|word| own(room).contains(word)) }
        };
        self.way_to(name, is_goal)
    }

    /// The motions to `goal`, and where each leads.
    pub(super) fn way_to_room(&self, goal: RoomId) -> Result<Vec<(String, RoomId)>, Refusal> {
        self.way_to(self.places.get(&goal).map_or("there", |place| &place.name), |room| room == goal)
    }

    fn way_to(&self, name: &str, is_goal: impl Fn(RoomId) -> bool) -> Result<Vec<(String, RoomId)>, Refusal> {
        let rooms = bfs(&self.here, |&room| self.onward(room), |&room| is_goal(room));
        let rooms = rooms.ok_or_else(|| Refusal::NoKnownWay(name.to_owned()))?;
        let step = |pair: &[RoomId]| {
            let way = self.places[&pair[0]].ways.iter().find(|way| way.to == Some(pair[1]))?;
            Some((way.motion.clone(), pair[1]))
        };
        let steps: Vec<_> = rooms.windows(2).filter_map(step).collect();
        if steps.is_empty() { Err(Refusal::AlreadyThere) } else { Ok(steps) }
    }

    fn onward(&self, room: RoomId) -> Vec<RoomId> {
        self.places[&room].ways.iter().filter_map(|way| way.to).collect()
    }
}
