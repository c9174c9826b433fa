//! What the player knows of the world, for a map of it.

use std::collections::{BTreeMap, BTreeSet};

use super::Journey;
use crate::games::rpg::rules::Event;
use crate::games::rpg::rules::object::Object;
use crate::games::rpg::rules::room::{Landmark, Room, Service};
use crate::games::rpg::rules::words::{Name, bearing};
use crate::grid::{Area, Grid, Position};
use crate::world::Map;

/// The squares of the distances, in tiles, up to which land is seen clearly and dimly.
const USUAL_VIEW: (usize, usize) = (5, 13);
const LOOKOUT_VIEW: (usize, usize) = (52, 74);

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
    /// The name of a landmark that has been seen.
    pub label: Option<String>,
    /// Who is there, if they have been seen.
    pub foe: Option<Name>,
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
    Landmark(Landmark),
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
        let mut marks: BTreeMap<_, _> = (self.visited()).map(|room| (room.place, self.mark(room))).collect();

        let in_sight =
            land.iter().flat_map(|(_, sight)| sight.iter()).filter(|(_, sight)| **sight == Sight::Near);
        let glimpsed: BTreeSet<_> =
            in_sight.map(|(place, _)| place).chain(ways.iter().map(|&(_, to)| to)).collect();
        let unvisited = glimpsed.into_iter().filter(|&place| self.visited_room(place).is_none());
        for room in unvisited.filter_map(|place| self.setup.room(place)) {
            let mut mark = Mark { title: None, ..self.mark(&room) };
            // Danger is heard through a door. In the open, buildings and faces are seen too.
            mark.foe = mark.foe.filter(|_| land.is_some());
            mark.signs.retain(|sign| match sign {
                Sign::FinalFoe | Sign::Hostile => true,
                Sign::Service(_) | Sign::Landmark(_) => land.is_some(),
                _ => false,
            });
            marks.insert(room.place, mark);
        }
        ExploredMap { here: self.here.place, marks, ways, land }
    }

    /// Notes the shops and landmarks in clear sight, and tells of those that are new.
    pub(super) fn look_around(&mut self) -> Option<Event> {
        let signposts = self.setup.signposts();
        let is_new = |place: &Position| {
            let is_signposted = signposts.iter().any(|(signposted, _)| signposted == place);
            !is_signposted && self.visited_room(*place).is_none() && !self.sighted.contains_key(place)
        };
        let near = view_from(&self.here, self.setup.tiles()?).filter(|(_, sight)| *sight == Sight::Near);
        let rooms = near.map(|(place, _)| place).filter(is_new).filter_map(|place| self.setup.room(place));
        let new: Vec<Room> = rooms.filter(Room::is_notable).collect();
        let told =
            new.iter().map(|room| format!("{} ({})", room.title, bearing(self.here.place, room.place)));
        let event = (!new.is_empty()).then(|| Event::Sighted(told.collect()));
        self.sighted.extend(new.into_iter().map(|room| (room.place, room.title)));
        event
    }

    pub(super) fn sight_of(&self, tiles: &Map) -> Grid<Sight> {
        let mut sight = Grid::filled(tiles.size(), Sight::Hidden);
        for (place, seen) in self.visited().flat_map(|room| view_from(room, tiles)) {
            sight[place] = sight[place].max(seen);
        }
        sight
    }

    fn mark(&self, room: &Room) -> Mark {
        let foremost = room.foes.iter().max_by_key(|foe| (foe.is_hostile(), foe.fighter.level));
        Mark {
            title: Some(room.title.to_string()),
            label: room.landmark.map(|_| room.title.to_string()),
            foe: foremost.map(|foe| foe.name.clone()),
            signs: self.signs(room),
        }
    }

    fn signs(&self, room: &Room) -> Vec<Sign> {
        let has_final_foe = room.foes.iter().any(|foe| foe.is_final);
        let signs = [
            room.has_body().then_some(Sign::Body),
            has_final_foe.then_some(Sign::FinalFoe),
            (!has_final_foe && room.hostiles().next().is_some()).then_some(Sign::Hostile),
            (room.place == self.setup.start().place).then_some(Sign::Start),
            room.service.map(Sign::Service),
            room.landmark.map(Sign::Landmark),
            room.foes.iter().any(|foe| !foe.is_hostile()).then_some(Sign::Peaceful),
            room.objects.iter().any(Object::is_loot).then_some(Sign::Loot),
        ];
        signs.into_iter().flatten().collect()
    }
}

/// The tiles around `room`, and how well each is seen from there.
fn view_from(room: &Room, tiles: &Map) -> impl Iterator<Item = (Position, Sight)> + use<> {
    let (near, far) = if room.landmark == Some(Landmark::Lookout) { LOOKOUT_VIEW } else { USUAL_VIEW };
    let from = room.place;
    Area::around(from, far.isqrt(), tiles.size()).positions().map(move |place| {
        let sight = match from.row.abs_diff(place.row).pow(2) + from.column.abs_diff(place.column).pow(2) {
            distance if distance <= near => Sight::Near,
            distance if distance <= far => Sight::Far,
            _ => Sight::Hidden,
        };
        (place, sight)
    })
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
            Self::Landmark(landmark) => landmark.meaning(),
            Self::Peaceful => "Someone peaceful",
            Self::Loot => "Something to take",
        }
    }
}
