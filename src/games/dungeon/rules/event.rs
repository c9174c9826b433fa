use std::fmt;

use super::{Exits, Flight, Item, Otyugh, Room, Smell};
use crate::base::text::{counted, listed};
use crate::grid::Direction;

/// Something that happened. It displays as sentences for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The game began.
    Descended {
        fair: bool,
    },
    Moved(Direction),
    /// The player looked around.
    Saw(Sight),
    /// There is a smell, or it has just changed.
    Smelt(Smell),
    Took(Item),
    Shot {
        direction: Direction,
        caves: usize,
        flight: Flight,
    },
    Struck(Impact),
    /// The last arrow is gone.
    RanOut,
    /// The player got past a wounded Otyugh.
    Escaped,
    Ended(Ending),
}

/// What can be seen in a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub exits: Exits,
    pub room: Room,
}

/// What an arrow did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impact {
    /// A wall stopped it short.
    Wall,
    /// It came down in a cave where nothing lives.
    Floor,
    Wound,
    Kill,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Eaten,
    GaveUp,
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Descended { fair } => {
                f.write_str("You climb down into the dark. Find the end cave, and slay what guards it.")?;
                if *fair { Ok(()) } else { f.write_str(" With so many Otyughs, the arrows may not suffice.") }
            }
            Self::Moved(direction) => write!(f, "You go {direction}."),
            Self::Saw(sight) => sight.fmt(f),
            Self::Smelt(smell) => smell.fmt(f),
            Self::Took(item) => write!(f, "You take {item}."),
            Self::Shot { direction, caves, .. } => {
                write!(f, "You shoot {} {direction}.", counted(*caves, "cave"))
            }
            Self::Struck(Impact::Wall) => f.write_str("The arrow snaps against a wall, short of its mark."),
            Self::Struck(Impact::Floor) => f.write_str("The arrow clatters on the floor. It hit nothing."),
            Self::Struck(Impact::Wound) => f.write_str("A howl echoes back. You have wounded an Otyugh!"),
            Self::Struck(Impact::Kill) => f.write_str("A shriek, then silence. You have killed an Otyugh!"),
            Self::RanOut => f.write_str("That was your last arrow."),
            Self::Escaped => f.write_str("A wounded Otyugh lunges at you, and misses!"),
            Self::Ended(Ending::Won) => f.write_str("You have reached the end cave alive. You win!"),
            Self::Ended(Ending::Eaten) => f.write_str("Tentacles seize you. You are eaten by an Otyugh."),
            Self::Ended(Ending::GaveUp) => f.write_str("You give up, and climb back to the light."),
        }
    }
}

impl fmt::Display for Sight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.exits.is_cave() { "cave" } else { "tunnel" };
        let exits = if self.exits.iter().count() == 1 { "an exit" } else { "exits" };
        write!(
            f,
            "You are in a {kind} with {exits} {}.",
            listed(self.exits.iter().map(Direction::name), "and")
        )?;
        match self.room.otyugh {
            Some(Otyugh::Dead) => f.write_str(" A dead Otyugh lies here.")?,
            Some(Otyugh::Wounded) => f.write_str(" A wounded Otyugh cowers here.")?,
            Some(Otyugh::Healthy) | None => {}
        }
        let items = listed(self.room.items().map(|item| item.to_string()), "and");
        if items.is_empty() { Ok(()) } else { write!(f, " You see {items}.") }
    }
}
