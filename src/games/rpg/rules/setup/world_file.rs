//! Reads `world.ron` and finds everything wrong with it.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Display;
use std::sync::Arc;

use pathfinding::prelude::bfs_reach;
use serde::Deserialize;

use super::catalogue::Catalogue;
use super::{Rooms, Setup};
use crate::base::text::quoted;
use crate::base::{Checker, ConfigFile, Report, RonPath};
use crate::games::rpg::rules::coins::Coins;
use crate::games::rpg::rules::object::Object;
use crate::games::rpg::rules::room::{Exit, Room, Service};
use crate::games::rpg::rules::words::{Name, Prose};
use crate::grid::Position;

/// Containers nested deeper than this would pass the depth to which a save can be read.
const DEEPEST: usize = 8;

#[derive(Deserialize)]
#[serde(rename = "World", deny_unknown_fields)]
struct WorldEntry {
    name: Name,
    start: String,
    final_foe: Option<String>,
    #[serde(default)]
    ending: Prose,
    rooms: Vec<RoomEntry>,
}

#[derive(Deserialize)]
#[serde(rename = "Room", deny_unknown_fields)]
struct RoomEntry {
    code: String,
    at: (u8, u8),
    title: Name,
    text: Prose,
    exits: Vec<(Name, String)>,
    service: Option<Service>,
    #[serde(default)]
    objects: Vec<ObjectEntry>,
    #[serde(default)]
    characters: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename = "Object", deny_unknown_fields)]
enum ObjectEntry {
    Item(String),
    Coins(Coins),
    Scenery { name: Name, text: Prose },
    Container { name: Name, text: Prose, holds: Vec<ObjectEntry> },
}

struct Reader<'a> {
    check: Checker<'a>,
    catalogue: &'a Catalogue,
    places: Vec<(String, Position)>,
    final_foe: Option<&'a String>,
}

impl Setup {
    /// The world that `file` describes.
    pub(super) fn read(file: &ConfigFile, catalogue: &Catalogue) -> Result<Self, Report> {
        let world: WorldEntry = file.parse()?;
        let places = world.rooms.iter().map(|room| (room.code.clone(), room.place())).collect();
        let mut reader =
            Reader { check: Checker::new(file), catalogue, places, final_foe: world.final_foe.as_ref() };
        reader.check_outline(&world);
        let mut rooms: Vec<Room> =
            world.rooms.iter().enumerate().map(|(index, room)| reader.room(index, room)).collect();
        let start = reader.check.find("start", "room", &world.start, &reader.places);
        if let Some(start) = start {
            reader.check_ways(start, &rooms);
        }
        let start = rooms.extract_if(.., |room| Some(room.place) == start).next();
        let Some(start) = start else { return Err(reader.check.into_report()) };
        reader.check.finish(Self {
            name: world.name.into(),
            ending: world.ending,
            kit: Arc::clone(&catalogue.kit),
            start,
            rooms: Rooms::Written(rooms),
        })
    }
}

fn room_path(index: usize) -> RonPath {
    RonPath::from("rooms").join(index)
}

impl RoomEntry {
    fn place(&self) -> Position {
        Position::new(self.at.0.into(), self.at.1.into())
    }
}

impl Reader<'_> {
    /// Notes a fault in `field` of the room at `index`.
    fn room_fault(&mut self, index: usize, field: &str, message: impl Display) {
        self.check
            .fault(room_path(index).join(field), format!("{} {message}", quoted(&self.places[index].0)));
    }

    fn check_outline(&mut self, world: &WorldEntry) {
        self.check.distinct(&"rooms".into(), world.rooms.iter().map(|room| &room.code));
        let mut taken = BTreeMap::new();
        for (index, room) in world.rooms.iter().enumerate() {
            if let Some(other) = taken.insert(room.at, &room.code) {
                self.room_fault(index, "at", format!("is at the same place as {}", quoted(other)));
            }
            if room.code == world.start && !room.characters.is_empty() {
                self.room_fault(
                    index,
                    "characters",
                    "is the start, which must be safe, so it can have no characters",
                );
            }
        }
        if let Some(code) = self.final_foe {
            let count =
                world.rooms.iter().flat_map(|room| &room.characters).filter(|other| *other == code).count();
            if count != 1 {
                let message =
                    format!("the final foe {} is in the world {count} times, not once", quoted(code));
                self.check.fault("final_foe", message);
            }
        }
    }

    /// A ghost must be able to reach its body, and the living the room where they rest.
    fn check_ways(&mut self, start: Position, rooms: &[Room]) {
        let ways: Vec<_> =
            rooms.iter().flat_map(|room| room.exits.iter().map(|exit| (room.place, exit.to))).collect();
        let back = ways.iter().map(|&(from, to)| (to, from)).collect();
        for (ways, fault) in
            [(ways, "cannot be reached from the start"), (back, "has no way back to the start")]
        {
            let onward = |&place: &Position| ways.iter().filter(move |way| way.0 == place).map(|way| way.1);
            let reached: HashSet<Position> = bfs_reach(start, onward).collect();
            for (index, _) in rooms.iter().enumerate().filter(|(_, room)| !reached.contains(&room.place)) {
                self.room_fault(index, "code", fault);
            }
        }
    }

    fn room(&mut self, index: usize, entry: &RoomEntry) -> Room {
        let mut foes = Vec::new();
        for (place, code) in entry.characters.iter().enumerate() {
            let at = room_path(index).join("characters").join(place);
            if let Some(mut foe) = self.check.find(at, "monster", code, &self.catalogue.monsters) {
                foe.is_final = self.final_foe == Some(code);
                foes.push(foe);
            }
        }
        Room {
            place: entry.place(),
            title: entry.title.clone(),
            text: entry.text.clone(),
            exits: self.exits(index, entry),
            service: entry.service,
            landmark: None,
            objects: self.objects(&room_path(index).join("objects"), &entry.objects, &entry.code, 0),
            foes,
            entered: false,
        }
    }

    fn exits(&mut self, index: usize, entry: &RoomEntry) -> Vec<Exit> {
        let (mut exits, mut names) = (Vec::new(), HashSet::new());
        for (place, (name, code)) in entry.exits.iter().enumerate() {
            if !names.insert(name.to_string().to_lowercase()) {
                self.room_fault(
                    index,
                    "exits",
                    format!("has two exits called {}", quoted(&name.to_string())),
                );
            }
            let at = room_path(index).join("exits").join(place);
            exits.extend(
                self.check.find(at, "room", code, &self.places).map(|to| Exit { name: name.clone(), to }),
            );
        }
        exits
    }

    fn objects(&mut self, at: &RonPath, entries: &[ObjectEntry], room: &str, depth: usize) -> Vec<Object> {
        if depth > DEEPEST {
            self.check.fault(at, format!("{} has containers nested more than {DEEPEST} deep", quoted(room)));
        }
        let object = |(index, entry): (usize, &ObjectEntry)| match entry {
            ObjectEntry::Item(code) => {
                self.check.find(at.join(index), "item", code, &self.catalogue.items).map(Object::Item)
            }
            ObjectEntry::Coins(coins) => Some(Object::Coins(*coins)),
            ObjectEntry::Scenery { name, text } => {
                Some(Object::Scenery { name: name.clone(), text: text.clone() })
            }
            ObjectEntry::Container { name, text, holds } => {
                let holds = self.objects(&at.join(index).join("holds"), holds, room, depth + 1);
                Some(Object::Container { name: name.clone(), text: text.clone(), holds })
            }
        };
        entries.iter().enumerate().filter_map(object).collect()
    }
}
