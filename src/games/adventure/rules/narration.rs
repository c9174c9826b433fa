//! The words for what happens, the same in the console, in the window and aloud.

use super::event::numbers;
use super::setup::{ObjectId, Room};
use super::{Action, Event, Game, Refusal, Setup};
use crate::base::Report;
use crate::base::text::{counted, listed};

const COMMANDS: &str = "\
Type a direction, such as NORTH or N, or any word that the story suggests. Other commands:
LOOK describes this place again, EXAMINE looks at one thing, and EXITS lists the ways out.
TAKE and DROP move an object, or ALL of them. INVENTORY lists what you carry.
MAP tells the places that you have found, and GO TO walks back to one. UNDO takes back a move.
The game is kept as you play. SAVE marks a point to RESTORE, and RESTART begins again.
SOUND ON and SOUND OFF switch the voice. QUIT leaves.";

/// What kind of thing a paragraph tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Story,
    /// Objects, and other news of the player's own.
    News,
    Troll,
    /// A command that did nothing.
    Refusal,
    /// Words about the game and not in it.
    Aside,
}

/// The recording that may stand for a paragraph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    Introduction,
    /// The description of the room of this name.
    Long(String),
    /// A return to the room of this name.
    Short(String),
}

/// Something told to the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paragraph {
    pub tone: Tone,
    /// Unwrapped. Each line end in it matters.
    pub text: String,
    pub cue: Option<Cue>,
}

impl Paragraph {
    /// A paragraph that has no recording.
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { tone, text: text.into(), cue: None }
    }

    /// Confirms that sound was switched.
    pub fn sound(on: bool) -> Self {
        Self::new(Tone::Aside, if on { "Sound is on." } else { "Sound is off." })
    }

    fn recorded(text: impl Into<String>, cue: Cue) -> Self {
        Self { cue: Some(cue), ..Self::new(Tone::Story, text) }
    }
}

impl From<Refusal> for Paragraph {
    fn from(refusal: Refusal) -> Self {
        Self::new(Tone::Refusal, refusal.to_string())
    }
}

impl From<&Report> for Paragraph {
    fn from(report: &Report) -> Self {
        Self::new(Tone::Refusal, report.to_string())
    }
}

impl Game {
    /// Does `action`, and tells what came of it or why nothing did.
    pub fn told(&mut self, action: Action) -> Vec<Paragraph> {
        match self.apply(action) {
            Ok(events) => self.setup.narrate(&events),
            Err(refusal) => vec![refusal.into()],
        }
    }
}

impl Setup {
    /// The telling of `events`.
    pub fn narrate(&self, events: &[Event]) -> Vec<Paragraph> {
        // A forced room without a description may still have a recording.
        let is_told = |paragraph: &Paragraph| !paragraph.text.is_empty() || paragraph.cue.is_some();
        events.iter().flat_map(|event| self.tell(event)).filter(is_told).collect()
    }

    fn tell(&self, event: &Event) -> Vec<Paragraph> {
        let one = |tone, text: &str| vec![Paragraph::new(tone, text)];
        match event {
            Event::Introduced => vec![
                Paragraph::recorded(&self.introduction, Cue::Introduction),
                Paragraph::new(Tone::Aside, "Type HELP for the commands."),
            ],
            Event::Resumed => one(Tone::Aside, "Your saved game is resumed."),
            Event::Described(room) => vec![described(&self.rooms[*room])],
            Event::Revisited(room) => vec![revisited(&self.rooms[*room])],
            Event::Located(room) => one(Tone::Story, &named(&self.rooms[*room])),
            Event::Walked(motions) => {
                one(Tone::Aside, &format!("You go {}.", listed(motions, "and").to_lowercase()))
            }
            Event::Stopped(refusal) => vec![refusal.clone().into()],
            Event::Examined { object, is_carried, matters_here } => {
                let heading = if *is_carried { "You are carrying it:" } else { "It lies here:" };
                let hint = if *matters_here { "\nCarrying it makes a difference here." } else { "" };
                one(Tone::News, &(self.list(heading, &[*object]) + hint))
            }
            Event::Recalled(text) => one(Tone::Story, text),
            Event::Mapped(text) => text.lines().map(|line| Paragraph::new(Tone::Story, line)).collect(),
            Event::Noticed(objects) => one(Tone::News, &self.sighting(objects)),
            Event::Took(objects) => one(Tone::News, &format!("You have taken: {}.", self.names(objects))),
            Event::Dropped(objects) => {
                one(Tone::News, &format!("You have dropped: {}.", self.names(objects)))
            }
            Event::Carrying(objects) if objects.is_empty() => one(Tone::News, "Your inventory is empty."),
            Event::Carrying(objects) => one(Tone::News, &self.list("In your inventory:", objects)),
            Event::Exits(ways) if ways.is_empty() => one(Tone::News, "There is no plain way out of here."),
            Event::Exits(ways) => one(Tone::News, &format!("You can try {}.", listed(ways, "or"))),
            Event::Helped => {
                vec![Paragraph::new(Tone::Story, &self.help), Paragraph::new(Tone::Aside, COMMANDS)]
            }
            Event::TrollExplained { handful } => one(Tone::Troll, &troll_rules(*handful)),
            Event::TrollWaits { heap, choices } => one(
                Tone::News,
                &format!("The heap has {}. Take {}, or FLEE.", counted(*heap, "pebble"), numbers(choices)),
            ),
            Event::TrollGrabbed { count, remark } => {
                let remark = self.troll.remarks.get(*remark).map_or("", String::as_str);
                one(Tone::Troll, format!("The troll takes {count}. {remark}").trim_end())
            }
            Event::TrollLost => one(Tone::Troll, "The troll has no move left. It howls, and lets you pass!"),
            Event::TrollWon => one(
                Tone::Troll,
                "You have no move left. \"Mine!\" crows the troll. \"I always count back from the end.\" \
                 You stay where you are. Type AGAIN for another round.",
            ),
            Event::Fled => one(Tone::Troll, "You back away from the troll. Type AGAIN for another round."),
            Event::Ended { moves, visited } => {
                let moves = counted(usize::try_from(*moves).unwrap_or(usize::MAX), "move");
                let rooms = counted(self.findable, "room");
                one(Tone::Aside, &format!("The game is over, after {moves}. You found {visited} of {rooms}."))
            }
        }
    }

    fn names(&self, objects: &[ObjectId]) -> String {
        listed(objects.iter().map(|&id| &self.objects[id].name), "and")
    }

    fn sighting(&self, objects: &[ObjectId]) -> String {
        let subject = if objects.len() == 1 { "object is" } else { "objects are" };
        self.list(&format!("The following {subject} here:"), objects)
    }

    /// An object a line, each with the name that takes it: a description need not give that away.
    fn list(&self, heading: &str, objects: &[ObjectId]) -> String {
        let lines =
            objects.iter().map(|&id| &self.objects[id]).map(|object| match object.description.as_str() {
                "" => format!("\n{}", object.name),
                description => format!("\n{description} ({})", object.name),
            });
        std::iter::once(heading.to_owned()).chain(lines).collect()
    }
}

fn described(room: &Room) -> Paragraph {
    let is_bare = room.description.is_empty() && !room.is_forced();
    Paragraph::recorded(
        if is_bare { named(room) } else { room.description.clone() },
        Cue::Long(room.name.clone()),
    )
}

fn revisited(room: &Room) -> Paragraph {
    let text = if room.is_forced() { room.description.clone() } else { named(room) };
    Paragraph::recorded(text, Cue::Short(room.name.clone()))
}

fn named(room: &Room) -> String {
    let stop = if room.name.ends_with(['.', '!', '?']) { "" } else { "." };
    format!("You are here: {}{stop}", room.name)
}

fn troll_rules(handful: usize) -> String {
    format!(
        "A troll blocks the way and tips out a heap of pebbles. \"We play Last Pebble! We take turns, you \
         first. Take from 1 to {handful} pebbles, but never the number that the other just took. Whoever \
         cannot take any loses. Beat me, and you pass.\""
    )
}
