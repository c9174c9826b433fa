//! The rooms file.

use std::collections::{BTreeMap, BTreeSet};

use super::END;
use super::labels::{Fields, Labels, is_rule};
use super::objects::Objects;
use super::{Reader, prose};
use crate::base::text;
use crate::games::adventure::rules::setup::{Destination, Lock, Passage, Room, RoomId};
use crate::games::adventure::rules::words::folded;

/// With more objects than this, looking for a misspelt one would take too long.
const MOST_SUGGESTIBLE: usize = 500;

/// A key that has this in it, and names no object, is a troll.
const TROLL: &str = "TROLL";

/// The rooms as written, before their passages are joined up.
#[derive(Default)]
pub struct Drafts {
    rooms: Vec<(Room, Vec<DraftPassage>)>,
    /// The room that has each number.
    pub numbers: BTreeMap<i64, RoomId>,
    pub labels: Labels,
}

struct DraftPassage {
    motion: String,
    to: i64,
    /// The destination as it was written.
    label: String,
    key: String,
    line: usize,
}

/// Reads every room, going on after errors.
pub fn read(file: &mut Reader) -> Drafts {
    let labels = Labels::of(file.lines());
    let noun = labels.noun();
    let mut drafts = Drafts { labels, ..Drafts::default() };
    let mut is_empty = true;
    while let Some((line, heading)) = file.next_filled() {
        is_empty = false;
        if labels.looks_like_passage(&heading) {
            file.error(
                line,
                format!("expected a room {noun}, found a passage; a blank line ends a room's passages"),
            );
            file.skip_block();
            continue;
        }
        let number = labels.number(file, line, &heading, "a room number");
        let (name, description) = name_and_description(file, line, labels);
        let passages = passages(file, labels);
        if let Some(number) = number {
            let label = labels.shown(&heading);
            drafts.add(Room { number, label, name, description, passages: Vec::new(), line }, passages, file);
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
        let mut carried_trolls = BTreeSet::new();
        let mut link = |draft: DraftPassage| {
            let mut lock = lock(&draft, objects, file);
            if matches!(&lock, Lock::Key(key) if key.contains(TROLL) && carried_trolls.insert(key.clone())) {
                let key = text::quoted(&draft.key);
                let fault = format!("{key} is listed among the objects, so it is an ordinary key to carry");
                file.warn(
                    draft.line,
                    format!("{fault}; to make it a troll, remove it from the objects file"),
                );
            }
            let to = match self.numbers.get(&draft.to) {
                _ if draft.to == END => Destination::End,
                Some(&room) => Destination::Room(room),
                None => {
                    let room = self.labels.shown(&draft.label);
                    file.warn(draft.line, format!("there is no room {room}, so this passage is shut"));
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
            file.error(room.line, format!("room {} is already defined on line {first}", room.label));
        } else {
            if room.number == END {
                let fault =
                    format!("a passage to room {} ends the game, so none leads to this room", room.label);
                file.warn(room.line, fault);
            }
            self.numbers.insert(room.number, self.rooms.len());
        }
        self.rooms.push((room, passages));
    }
}

/// Reads from the name to the line of hyphens, of the room that starts on line `start`.
fn name_and_description(file: &mut Reader, start: usize, labels: Labels) -> (String, String) {
    let name = file.next_if(|line| !is_rule(line)).map(|(_, name)| name.trim().to_owned());
    if name.as_ref().is_none_or(String::is_empty) {
        file.error(
            start,
            format!("this room has no name; it belongs on the line after the {}", labels.noun()),
        );
    }
    let mut lines = Vec::new();
    let mut last_passage = None;
    while let Some((number, line)) = file.next_if(|line| !is_rule(line)) {
        // Without its hyphens, a room would quietly swallow the next one.
        if let Some(passage) = last_passage.filter(|_| labels.looks_like_label(&line)) {
            file.warn(passage, "this looks like a passage, but no line of hyphens has ended the description");
        }
        if !line.is_empty() {
            last_passage = labels.looks_like_passage(&line).then_some(number);
        }
        lines.push(line);
    }
    if file.next_in_block().is_none() && name.is_some() {
        file.error(start, "this room's description never ends; put a line of hyphens (-----) after it");
    }
    (name.unwrap_or_default(), prose::reflowed(lines))
}

fn passages(file: &mut Reader, labels: Labels) -> Vec<DraftPassage> {
    let (mut passages, noun) = (Vec::new(), labels.noun());
    while let Some((line, found)) = file.next_in_block() {
        let Fields { motion, to: label, key } = labels.fields(&found);
        if labels.looks_like_label(&found) {
            let fault =
                format!("expected a passage, found only a {noun}; a new room needs a blank line before it");
            file.error(line, fault);
            file.skip_block();
        } else if label.is_empty() {
            file.error(line, format!("expected the {noun} of a room after {}", text::quoted(motion)));
        } else if let Some(to) =
            labels.number(file, line, label, "the number of the room that the passage leads to")
        {
            passages.push(DraftPassage {
                motion: folded(motion),
                to,
                label: label.to_owned(),
                key: folded(key),
                line,
            });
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
    } else if key.contains(TROLL) {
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
