//! What a player can do, and what comes of it.

use super::setup::{ObjectId, RoomId};
use super::words;
use crate::base::text;

/// A move in the game. Its words are folded, and synonyms have been replaced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Go(String),
    /// Walks by known ways to the nearest place that has these words in its name.
    GoTo(String),
    /// Walks by known ways to this room.
    Revisit(RoomId),
    Take(String),
    TakeAll,
    Drop(String),
    DropAll,
    Look,
    /// Looks at an object, or at something that the room's description mentions.
    Examine(String),
    Map,
    Inventory,
    Exits,
    Help,
    /// Tries once more the way that a troll or a forced room last barred.
    Again,
    /// Takes this many pebbles from the troll's heap.
    Grab(usize),
    /// Gives up the round against the troll.
    Flee,
}

/// Something for the player to be told. It holds all that its text needs, except the [`Setup`](super::Setup).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Introduced,
    Resumed,
    /// The room's description: on a first visit, or when asked for.
    Described(RoomId),
    /// The room's name, or a forced room's description again.
    Revisited(RoomId),
    /// The room's name alone.
    Located(RoomId),
    /// The motions of a walk of several steps.
    Walked(Vec<String>),
    /// A walk ended early, for this reason.
    Stopped(Refusal),
    Examined {
        object: ObjectId,
        is_carried: bool,
        /// Whether a passage of this room asks for it.
        matters_here: bool,
    },
    /// The sentences of the room's description that mention what was examined.
    Recalled(String),
    /// The map, in words.
    Mapped(String),
    Noticed(Vec<ObjectId>),
    Took(Vec<ObjectId>),
    Dropped(Vec<ObjectId>),
    Carrying(Vec<ObjectId>),
    Exits(Vec<String>),
    Helped,
    /// A troll explains its game, in which a hand takes up to `handful` pebbles.
    TrollExplained {
        handful: usize,
    },
    /// It is the player's turn.
    TrollWaits {
        heap: usize,
        choices: Vec<usize>,
    },
    /// The troll takes `count` pebbles, with one of its remarks.
    TrollGrabbed {
        count: usize,
        remark: usize,
    },
    TrollLost,
    TrollWon,
    Fled,
    Ended {
        moves: u64,
        visited: usize,
    },
}

/// Why a command changes nothing, as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("Type a command, or HELP for a list of them.")]
    Silence,
    #[error("You cannot go that way. EXITS lists the ways from here.")]
    NoWay,
    #[error("Nothing comes of {} here. {}", text::quoted(.0), advice(.0))]
    UnknownWord(String),
    #[error("You cannot go that way without something that you are not carrying.")]
    Locked,
    #[error("That way is shut.")]
    Shut,
    #[error("{0} what? Add its name.")]
    Incomplete(&'static str),
    #[error("There is no {} here.", text::quoted(.0))]
    NotHere(String),
    #[error("You are not carrying {}.", text::quoted(.0))]
    NotCarried(String),
    #[error("You see nothing special about {} here.", text::quoted(.0))]
    Unremarkable(String),
    #[error("You know no way to {}. MAP lists the places that you have found.", text::quoted(.0))]
    NoKnownWay(String),
    #[error("You are there already.")]
    AlreadyThere,
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is nothing here to take.")]
    NothingHere,
    #[error("You are carrying nothing.")]
    NothingCarried,
    #[error("There is nothing here to try again.")]
    NothingToRetry,
    #[error("There is no troll here.")]
    NoTroll,
    #[error("The troll is waiting. Type {}, or FLEE.", numbers(.0))]
    TrollWaits(Vec<usize>),
    #[error(
        "The game is over. UNDO takes back the last move, RESTORE resumes a saved game, and RESTART begins again."
    )]
    Over,
}

fn advice(word: &str) -> String {
    words::misspelt(word)
        .map_or("HELP lists the commands.".to_owned(), |meant| format!("Did you mean {meant}?"))
}

/// `1, 3 or 4`.
pub fn numbers(choices: &[usize]) -> String {
    text::listed(choices.iter().map(usize::to_string), "or")
}
