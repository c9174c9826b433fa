//! What the player knows of the world, for a map of it.

use std::collections::{BTreeMap, BTreeSet};

use super::Journey;
use crate::games::rpg::rules::object::Object;
use crate::games::rpg::rules::room::{Room, Service};
use crate::grid::{Area, Grid, Position};
use crate::world::Map;

/// How many tiles away the hero can see.
const SIGHT: usize = 3;

/// The rooms that have been visited or glimpsed.
#[derive(Clone, Debug)]
pub struct ExploredMap {
    pub here: Position,
    pub marks: BTreeMap<Position, Mark>,
    /// The exits of the visited rooms, from and to.
    pub ways: Vec<(Position, Position)>,
    /// The tiles and how well each is known, if the world is made of tiles.
    pub land: Option<(Map, Grid<Sight>)>,
}

/// One room on an [`ExploredMap`].
#[derive(Clone, Debug)]
pub struct Mark {
    /// Known once the room has been visited.
    pub title: Option<String>,
    /// What is known to be there, the most important first.
    pub signs: Vec<Sign>,
}

/// Something in a room that a map shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Body,
    FinalFoe,
    Hostile,
    Start,
    Service(Service),
    Peaceful,
    Loot,
}

/// How well a tile is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sight {
    Hidden,
    Far,
    Near,
}

impl Journey {
    /// What is known now.
    pub fn explored_map(&self) -> ExploredMap {
        let ways: Vec<_> =
            self.visited().flat_map(|room| room.exits.iter().map(|exit| (room.place, exit.to))).collect();
        let land = self.setup.tiles().map(|tiles| (tiles.clone(), self.sight_of(tiles)));
        let mut marks: BTreeMap<_, _> = (self.visited())
            .map(|room| (room.place, Mark { title: Some(room.title.to_string()), signs: self.signs(room) }))
            .collect();

        let in_sight =
            land.iter().flat_map(|(_, sight)| sight.iter()).filter(|(_, sight)| **sight == Sight::Near);
        let glimpsed: BTreeSet<_> =
            in_sight.map(|(place, _)| place).chain(ways.iter().map(|&(_, to)| to)).collect();
        let unvisited = glimpsed.into_iter().filter(|&place| self.visited_room(place).is_none());
        for room in unvisited.filter_map(|place| self.setup.room(place)) {
            let mut signs = self.signs(&room);
            // Danger is heard through a door. In the open, buildings are seen too.
            signs.retain(|sign| match sign {
                Sign::FinalFoe | Sign::Hostile => true,
                Sign::Service(_) => land.is_some(),
                _ => false,
            });
            marks.insert(room.place, Mark { title: None, signs });
        }
        ExploredMap { here: self.here.place, marks, ways, land }
    }

    /// Whether `place` is a tile that has been in near sight.
    pub(super) fn has_seen_clearly(&self, place: Position) -> bool {
        let mut around = self
            .setup
            .tiles()
            .into_iter()
            .flat_map(|tiles| Area::around(place, SIGHT, tiles.size()).positions());
        around.any(|from| Sight::between(from, place) == Sight::Near && self.visited_room(from).is_some())
    }

    fn sight_of(&self, tiles: &Map) -> Grid<Sight> {
        let mut sight = Grid::filled(tiles.size(), Sight::Hidden);
        for room in self.visited() {
            for place in Area::around(room.place, SIGHT, tiles.size()).positions() {
                sight[place] = sight[place].max(Sight::between(room.place, place));
            }
        }
        sight
    }

    fn signs(&self, room: &Room) -> Vec<Sign> {
        let has_final_foe = room.foes.iter().any(|foe| foe.is_final);
        let signs = [
            room.has_body().then_some(Sign::Body),
            has_final_foe.then_some(Sign::FinalFoe),
            (!has_final_foe && room.hostiles().next().is_some()).then_some(Sign::Hostile),
            (room.place == self.setup.start().place).then_some(Sign::Start),
            room.service.map(Sign::Service),
            room.foes.iter().any(|foe| !foe.is_hostile()).then_some(Sign::Peaceful),
            room.objects.iter().any(Object::is_loot).then_some(Sign::Loot),
        ];
        signs.into_iter().flatten().collect()
    }
}

impl Sight {
    fn between(one: Position, other: Position) -> Self {
        let (down, across) = (one.row.abs_diff(other.row), one.column.abs_diff(other.column));
        match down * down + across * across {
            ..=5 => Self::Near,
            6..=13 => Self::Far,
            _ => Self::Hidden,
        }
    }
}

impl Sign {
    /// What it stands for.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Body => "Your body",
            Self::FinalFoe => "The final foe",
            Self::Hostile => "Someone hostile",
            Self::Start => "A safe place to rest",
            Self::Service(service) => service.name(),
            Self::Peaceful => "Someone peaceful",
            Self::Loot => "Something to take",
        }
    }
}
