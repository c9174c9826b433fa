use std::path::PathBuf;
use std::sync::Arc;

use super::analysis::AnalysisCommand;
use super::editing::EditCommand;
use super::exchange::ExchangeCommand;
use super::game::{GameCommand, PlayCommand};
use super::{BrowseCommand, LoadedMap, Origin, Prompt, Settings, Stamp, Topic};
use crate::base::Report;
use crate::editor::Draft;
use crate::generator::Recipe;
use crate::world::Rules;

/// A request to change something, from a view, from an answered prompt or from finished work.
pub enum Command {
    File(FileCommand),
    Browse(BrowseCommand),
    Recovery(RecoveryCommand),
    Rules(RulesCommand),
    Edit(EditCommand),
    Analysis(AnalysisCommand),
    Exchange(ExchangeCommand),
    /// Makes a new map under these rules, and shows it.
    Generate(Recipe, Arc<Rules>),
    Game(GameCommand),
    Notice(NoticeCommand),
    /// Replaces the settings.
    Settings(Settings),
}

/// Opening, saving and leaving maps.
pub enum FileCommand {
    /// Asks which map to open.
    Choose,
    Open(Origin),
    /// Lets go of the open map, after asking about unsaved edits.
    Depart(Departure),
    /// Lets go of the open map without asking.
    Discard(Departure),
    /// Saves where the map came from, and then departs if asked to.
    Save(Option<Departure>),
    /// Asks where to save.
    SaveAs(Option<Departure>),
    SaveTo(PathBuf, Option<Departure>),
    /// A save of the map with this [`OpenMap::serial`](super::OpenMap::serial) has succeeded.
    Saved {
        serial: u64,
        draft: Box<Draft>,
        path: PathBuf,
        then: Option<Departure>,
    },
    /// The file of the map with this serial has been read again after a change from outside.
    Reread {
        serial: u64,
        result: Result<Box<LoadedMap>, Report>,
    },
    /// Takes what the file holds now, edits or not.
    Revert(Box<LoadedMap>),
    /// Keeps the edits although the file has changed to this state.
    KeepEdits(Option<Stamp>),
    /// Makes the folder of maps on the Desktop.
    CreateDesktopFolder,
}

/// What takes the open map's place.
pub enum Departure {
    Replace(Box<LoadedMap>),
    Quit,
}

/// What to do with the first of the unsaved maps that earlier runs left behind.
pub enum RecoveryCommand {
    Restore,
    Discard,
    /// Leaves it for the next start.
    Later,
}

/// Choosing rules.
pub enum RulesCommand {
    /// Switches to the known set of this name.
    Use(String),
    /// Asks for a rules file.
    Choose,
    Load(PathBuf),
    /// Writes the shipped `config/` files where the user can edit them.
    CopyConfig,
}

/// Telling and asking the user.
pub enum NoticeCommand {
    Ask(Prompt),
    /// Takes the choice at this place in the front prompt.
    Answer(usize),
    /// Puts a line in the status bar.
    Say(String),
    /// Closes a banner.
    Dismiss(Topic),
    /// Cancels the job at this place.
    Cancel(usize),
}

impl Command {
    /// Shows `arrival` in place of the open map, after asking about unsaved edits.
    pub fn show(arrival: LoadedMap) -> Self {
        FileCommand::Depart(Departure::Replace(Box::new(arrival))).into()
    }
}

macro_rules! nest {
    ($($variant:ident($inner:ty)),* $(,)?) => {$(
        impl From<$inner> for Command {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )*};
}

nest!(
    Recovery(RecoveryCommand),
    File(FileCommand),
    Browse(BrowseCommand),
    Rules(RulesCommand),
    Edit(EditCommand),
    Analysis(AnalysisCommand),
    Exchange(ExchangeCommand),
    Game(GameCommand),
    Notice(NoticeCommand),
    Settings(Settings),
);

impl From<Prompt> for Command {
    fn from(prompt: Prompt) -> Self {
        NoticeCommand::Ask(prompt).into()
    }
}

impl<C: PlayCommand> From<C> for Command {
    fn from(command: C) -> Self {
        GameCommand::Play(Box::new(command)).into()
    }
}
