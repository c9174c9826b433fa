use crate::games::dungeon::rules::{Action, Settings};
use crate::grid::{Direction, Position};
use crate::model::Command;
use crate::model::game::PlayCommand;

/// What the dungeon's screen asks for.
pub enum DungeonCommand {
    Play(Input),
    /// Closes the account of how the map shaped the dungeon.
    Enter,
    /// Restarts, after a confirmation if a game is under way.
    AskToRestart(Restart),
    Restart(Restart),
}

/// A key or a click in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Act(Action),
    /// Walks to a neighbour, or through explored places to another one.
    WalkTo(Position),
    /// A digit, which waits for the next key.
    Digit(usize),
    /// Forgets the digit.
    Cancel,
    /// Takes the gem of the digit, or all the treasure if there is no digit.
    Treasure,
    /// Shoots as many caves as the digit says.
    Shoot(Direction),
}

/// Which dungeon to play next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restart {
    Same,
    /// The dungeon of these settings, with a random seed unless one is given.
    Dig(Settings, Option<u64>),
}

impl PlayCommand for DungeonCommand {}

impl From<Input> for Command {
    fn from(input: Input) -> Self {
        DungeonCommand::Play(input).into()
    }
}
