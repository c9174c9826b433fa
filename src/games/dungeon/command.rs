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
    /// Sets out, after a confirmation if a game would be lost.
    AskToSetOut(Option<u64>),
    /// Goes on with the saved expedition, or else starts one. A seed other than its own asks to replace it.
    SetOut(Option<u64>),
    /// Shows all of a dungeon that is won, which rules out exploring on.
    Reveal,
    /// Gives up, after a confirmation if that ends an expedition.
    AskToGiveUp,
    ShowResults,
    CloseResults,
    /// Saves the expedition now, and says why if it cannot.
    Save,
    /// Saves over an expedition that is unfit or another window's.
    ReplaceSave,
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
    /// Leaves by the end cave, or goes back in for what lies beyond it.
    Exit,
    /// Shoots as many caves as the digit says.
    Shoot(Direction),
}

/// Which dungeon to play next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restart {
    /// This dungeon, or this expedition from the top.
    Same,
    /// The dungeon of these settings, with a random seed unless one is given.
    Dig(Settings, Option<u64>),
    /// A new expedition, with a random seed unless one is given.
    Expedition(Option<u64>),
}

impl PlayCommand for DungeonCommand {}

impl From<Input> for Command {
    fn from(input: Input) -> Self {
        DungeonCommand::Play(input).into()
    }
}
