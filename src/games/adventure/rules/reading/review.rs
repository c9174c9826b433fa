//! What an author would want to know of an adventure that plays.

use std::collections::{BTreeMap, BTreeSet};

use super::Reader;
use crate::base::text::quoted;
use crate::games::adventure::rules::Setup;
use crate::games::adventure::rules::setup::{Destination, Lock, Object, Passage, Room, RoomId};
use crate::games::adventure::rules::words::RESERVED;

/// Warns of rooms that cannot be reached, and of passages whose word is a command.
pub fn review(setup: &Setup, file: &mut Reader) {
    let reached = reachable(&setup.rooms, &setup.objects);
    for (id, room) in setup.rooms.iter().enumerate() {
        if !reached.contains(&id) {
            file.warn(room.line, format!("room {}, {}, is unreachable", room.label, quoted(&room.name)));
        }
        for Passage { motion, line, .. } in &room.passages {
            if RESERVED.contains(&setup.synonyms.get(motion).unwrap_or(motion).as_str()) {
                let typed = quoted(&format!("GO {motion}"));
                file.warn(
                    *line,
                    format!("{} is a command, so only {typed} takes this passage", quoted(motion)),
                );
            }
        }
    }
}

/// The rooms that a player could enter who beat every troll and held or dropped any key found.
pub fn reachable(rooms: &[Room], objects: &[Object]) -> BTreeSet<RoomId> {
    let mut lying: Vec<Vec<&str>> = vec![Vec::new(); rooms.len()];
    for object in objects {
        // What is carried from the start is as good as lying there.
        if let Some(names) = lying.get_mut(object.start.unwrap_or(0)) {
            names.push(&object.name);
        }
    }
    let (mut reached, mut found) = (BTreeSet::new(), BTreeSet::new());
    let mut behind_keys: BTreeMap<&str, Vec<RoomId>> = BTreeMap::new();
    let mut ahead = if rooms.is_empty() { Vec::new() } else { vec![0] };
    while let Some(room) = ahead.pop() {
        if !reached.insert(room) {
            continue;
        }
        for &name in &lying[room] {
            found.insert(name);
            ahead.extend(behind_keys.remove(name).unwrap_or_default());
        }
        for passage in usable(&rooms[room]) {
            let Destination::Room(to) = passage.to else { continue };
            match &passage.lock {
                Lock::Key(key) if !found.contains(key.as_str()) => {
                    behind_keys.entry(key).or_default().push(to);
                }
                _ => ahead.push(to),
            }
        }
    }
    reached
}

/// The passages that are neither shut nor behind an earlier one that always takes their word.
fn usable(room: &Room) -> impl Iterator<Item = &Passage> {
    let mut taken = BTreeSet::new();
    room.passages.iter().filter(move |&passage| match passage.lock {
        Lock::Shut => false,
        Lock::Key(_) => !taken.contains(&passage.motion),
        Lock::Open | Lock::Troll => taken.insert(&passage.motion),
    })
}
