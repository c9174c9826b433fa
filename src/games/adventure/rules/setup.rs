use std::collections::{BTreeMap, BTreeSet};

use super::troll::Troll;
use super::words::FORCED;
use crate::base::{Report, text};

/// A room's place in [`Setup::rooms`]. Play starts in the first.
pub type RoomId = usize;

/// An object's place in [`Setup::objects`].
pub type ObjectId = usize;

/// An adventure that has been read and found playable. It has at least one room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(super) title: String,
    pub(super) introduction: String,
    pub(super) help: String,
    pub(super) rooms: Vec<Room>,
    /// How many rooms a player can get to, not counting those that are only messages.
    pub(super) findable: usize,
    pub(super) objects: Vec<Object>,
    /// What each alias stands for, both folded.
    pub(super) synonyms: BTreeMap<String, String>,
    /// The motion words of all the rooms.
    pub(super) motions: BTreeSet<String>,
    pub(super) troll: Troll,
    pub(super) warnings: Report,
}

impl Setup {
    /// The adventure's name.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// What in the files will not play as its author meant, such as a key that names nothing.
    pub fn warnings(&self) -> &Report {
        &self.warnings
    }

    /// `Cave: 3 rooms, 1 object, 2 warnings`, for the warnings in `review`.
    pub fn summary(&self, review: &Report) -> String {
        let warnings = review.problems().len() + review.omitted();
        let counts = [(self.rooms.len(), "room"), (self.objects.len(), "object"), (warnings, "warning")];
        format!("{}: {}", self.title, counts.map(|(count, noun)| text::counted(count, noun)).join(", "))
    }
}

/// A place, and the ways out of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    /// What passages and saved games know it by.
    pub number: i64,
    /// Its number, or the name that stands for one, as messages show it.
    pub label: String,
    pub name: String,
    /// A line for each paragraph or list item. It may be empty.
    pub description: String,
    pub passages: Vec<Passage>,
    /// Where the room starts in its file.
    pub line: usize,
}

impl Room {
    /// The passages that `motion` may take, in the order in which they are tried.
    pub fn passages_for(&self, motion: &str) -> impl Iterator<Item = &Passage> {
        self.passages.iter().filter(move |passage| passage.motion == motion)
    }

    /// Whether the player can type `motion` here.
    pub fn offers(&self, motion: &str) -> bool {
        motion != FORCED && self.passages_for(motion).next().is_some()
    }

    /// Whether the room passes the player on by itself.
    pub fn is_forced(&self) -> bool {
        self.passages_for(FORCED).next().is_some()
    }

    /// Whether it always passes the player on, and so is something that happens and not a place.
    pub fn is_message(&self) -> bool {
        self.passages_for(FORCED).any(|passage| passage.lock == Lock::Open)
    }
}

/// A way out of a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    /// The word that takes it, folded.
    pub motion: String,
    pub to: Destination,
    pub lock: Lock,
    /// Its line in its file.
    pub line: usize,
}

/// Where a passage leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Room(RoomId),
    End,
}

/// What a passage asks of the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lock {
    Open,
    /// To carry an object of this name.
    Key(String),
    Troll,
    /// Nothing opens it: its key or its room does not exist.
    Shut,
}

/// Something that can be carried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    /// The name by which it is taken, folded. Two objects may share one.
    pub name: String,
    pub description: String,
    /// `None` if the player starts with it.
    pub start: Option<RoomId>,
}
