use std::path::PathBuf;

use super::rules::{self, Source};
use crate::model::game::PlayCommand;

/// What the player asks of the adventure.
#[derive(Clone, Debug)]
pub enum AdventureCommand {
    /// Shows the adventures on offer.
    Choose,
    /// Starts afresh, after asking if that gives up an unfinished game.
    Start(Source),
    /// Takes up the unfinished game, or else the saved one.
    Resume(Source),
    /// Starts the adventure whose name or folder was typed.
    StartTyped(String),
    StartFolder(PathBuf),
    /// A line typed at the prompt.
    Type(String),
    /// A command from a button, with the words that the transcript shows for it.
    Press(String, rules::Command),
    /// Does the command, after asking if that would lose progress.
    Confirm(Box<Self>),
    /// Lists the adventure's problems.
    Check,
    /// Writes the adventure as a game folder inside this one.
    Export(PathBuf),
    /// Stops what is being read aloud.
    StopSound,
}

impl PlayCommand for AdventureCommand {}
