//! The rooms file.

use std::collections::BTreeMap;

use super::END;
use super::objects::Objects;
use super::{Reader, prose};
use crate::base::text;
use crate::games::adventure::rules::setup::{Destination, Lock, Passage, Room, RoomId};
use crate::games::adventure::rules::words::folded;

/// With more objects than this, looking for a misspelt one would take too long.
const MOST_SUGGESTIBLE: usize = 500;

/// The rooms as written, before their passages are joined up.
#[derive(Default)]
pub struct Drafts {
    rooms: Vec<(Room, Vec<DraftPassage>)>,
    /// The room that has each number.
    pub numbers: BTreeMap<i64, RoomId>,
}

struct DraftPassage {
    motion: String,
    to: i64,
    key: String,
    line: usize,
}

/// Reads every room, going on after errors.
pub fn read(file: &mut Reader) -> Drafts {
    let mut drafts = Drafts::default();
    let mut is_empty = true;
    while let Some((line, heading)) = file.next_filled() {
        is_empty = false;
        if looks_like_passage(&heading) {
            file.error(line, "expected a room number, found a passage; a blank line ends a room's passages");
            file.skip_block();
            continue;
        }
        let number = file.number(line, &heading, "a room number");
        let (name, description) = name_and_description(file, line);
        let passages = passages(file);
        if let Some(number) = number {
            drafts.add(Room { number, name, description, passages: Vec::new(), line }, passages, file);
        }
    }
    if is_empty {
        file.error(1, "there are no rooms; the file should start with a room number");
    }
    drafts
}

impl Drafts {
    /// The rooms, with their destinations and keys looked up.
    pub fn link(self, objects: &Objects, file: &mut Reader) -> Vec<Room> {
        let mut link = |draft: DraftPassage| {
            let mut lock = lock(&draft, objects, file);
            let to = match self.numbers.get(&draft.to) {
                _ if draft.to == END => Destination::End,
                Some(&room) => Destination::Room(room),
                None => {
                    file.warn(draft.line, format!("there is no room {}, so this passage is shut", draft.to));
                    lock = Lock::Shut;
                    Destination::End
                }
            };
            Passage { motion: draft.motion, to, lock, line: draft.line }
        };
        let rooms = self.rooms.into_iter();
        rooms
            .map(|(room, drafts)| Room { passages: drafts.into_iter().map(&mut link).collect(), ..room })
            .collect()
    }

    fn add(&mut self, room: Room, passages: Vec<DraftPassage>, file: &mut Reader) {
        if let Some(&first) = self.numbers.get(&room.number) {
            let first = self.rooms[first].0.line;
            file.error(room.line, format!("room {} is already defined on line {first}", room.number));
        } else {
            if room.number == END {
                file.warn(room.line, "a passage to room 0 ends the game, so none leads to this room");
            }
            self.numbers.insert(room.number, self.rooms.len());
        }
        self.rooms.push((room, passages));
    }
}

fn is_rule(line: &str) -> bool {
    let line = line.trim();
    line.len() >= 2 && line.bytes().all(|byte| byte == b'-')
}

fn is_number(line: &str) -> bool {
    line.trim().parse::<i64>().is_ok()
}

/// The motion, the destination and the key of a passage's line.
fn fields(line: &str) -> (&str, &str, &str) {
    let (motion, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    let (to, key) = rest.split_once('/').unwrap_or((rest, ""));
    (motion, to, key)
}

fn looks_like_passage(line: &str) -> bool {
    let (motion, to, _) = fields(line);
    is_number(to) && !motion.eq_ignore_ascii_case("room")
}

/// Reads from the name to the line of hyphens, of the room that starts on line `start`.
fn name_and_description(file: &mut Reader, start: usize) -> (String, String) {
    let name = file.next_if(|line| !is_rule(line)).map(|(_, name)| name.trim().to_owned());
    if name.as_ref().is_none_or(String::is_empty) {
        file.error(start, "this room has no name; it belongs on the line after the number");
    }
    let mut lines = Vec::new();
    let mut last_passage = None;
    while let Some((number, line)) = file.next_if(|line| !is_rule(line)) {
        // Without its hyphens, a room would quietly swallow the next one.
        if let Some(passage) = last_passage.filter(|_| is_number(&line)) {
            file.warn(passage, "this looks like a passage, but no line of hyphens has ended the description");
        }
        if !line.is_empty() {
            last_passage = looks_like_passage(&line).then_some(number);
        }
        lines.push(line);
    }
    if file.next_in_block().is_none() && name.is_some() {
        file.error(start, "this room's description never ends; put a line of hyphens (-----) after it");
    }
    (name.unwrap_or_default(), prose::reflowed(lines))
}

fn passages(file: &mut Reader) -> Vec<DraftPassage> {
    let mut passages = Vec::new();
    while let Some((line, found)) = file.next_in_block() {
        let (motion, to, key) = fields(&found);
        if is_number(&found) {
            file.error(
                line,
                "expected a passage, found only a number; a new room needs a blank line before it",
            );
            file.skip_block();
        } else if to.trim().is_empty() {
            file.error(line, format!("expected the number of a room after {}", text::quoted(motion)));
        } else if let Some(to) = file.number(line, to, "the number of the room that the passage leads to") {
            passages.push(DraftPassage { motion: folded(motion), to, key: folded(key), line });
        }
    }
    passages
}

fn lock(passage: &DraftPassage, objects: &Objects, file: &mut Reader) -> Lock {
    let key = &passage.key;
    if key.is_empty() {
        Lock::Open
    } else if objects.names.contains(key) {
        Lock::Key(key.clone())
    } else if key.contains("TROLL") {
        Lock::Troll
    } else {
        let suggestible = if file.lists_warnings() { MOST_SUGGESTIBLE } else { 0 };
        let hint = text::suggestion(key, objects.names.iter().take(suggestible).map(String::as_str));
        let key = text::quoted(key);
        file.warn(
            passage.line,
            format!("the key {key} names no object or troll, so this passage is shut{hint}"),
        );
        Lock::Shut
    }
}
