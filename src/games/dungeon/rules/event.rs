use std::fmt;

use super::{Exits, Flight, Item, Otyugh, Room, Smell, Ware};
use crate::base::text::{counted, grouped, listed};
use crate::grid::{Direction, Position};

/// Something that happened. It displays as sentences for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The game began.
    Descended {
        fair: bool,
    },
    /// A level of an expedition began.
    Reached {
        depth: usize,
        otyughs: usize,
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
    /// An arrow that hit from afar stayed whole.
    Lodged,
    /// A miss made Otyughs move.
    Stirred,
    /// One of them came into a place that the player has explored.
    Sighted(Position),
    /// A shield saved the player, who is back where they were.
    Repelled,
    /// The player is in the cave with an expedition's stairs.
    FoundStairs,
    /// The player is in the end cave of a dungeon that is won.
    FoundExit,
    /// The player left the level at this depth.
    MetTrader(usize),
    Bought {
        ware: Ware,
        price: usize,
    },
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
    /// The player won, explored on, and came out alive.
    Left,
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Descended { fair } => {
                f.write_str("You climb down into the dark. Find the end cave, and slay what guards it.")?;
                if *fair { Ok(()) } else { f.write_str(" With so many Otyughs, the arrows may not suffice.") }
            }
            Self::Reached { depth, otyughs } => {
                write!(f, "Level {depth}. Of its {}, one guards the stairs.", counted(*otyughs, "Otyugh"))?;
                if *depth == 1 {
                    f.write_str(" Arrows are scarce: a hit from two moves away or more leaves one whole.")?;
                    f.write_str(" A miss stirs the Otyughs.")?;
                }
                Ok(())
            }
            Self::Lodged => f.write_str("Shot from afar, the arrow stays whole. It lies in that cave."),
            Self::Stirred => f.write_str("Heavy feet shuffle towards the noise. Trust no old smell."),
            Self::Sighted(place) => write!(f, "An Otyugh lumbers into the cave that you lit at {place}."),
            Self::Repelled => f.write_str("An Otyugh splinters your shield, and you stagger back!"),
            Self::FoundStairs => f.write_str("Stairs lead down from here, whenever you are ready."),
            Self::FoundExit => f.write_str("This is the end cave. Leave by it whenever you are ready."),
            Self::MetTrader(depth) => write!(f, "Level {depth} is behind you. A trader sits on the stairs."),
            Self::Bought { ware, price } => write!(f, "You buy one {} for {}.", ware.name(), grouped(price)),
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
            Self::Ended(Ending::Left) => f.write_str("You climb back to the light, with your win."),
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
