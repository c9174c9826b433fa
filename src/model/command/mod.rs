//! Commands, and the questions whose answers are commands.

mod path_request;
mod prompt;

pub use path_request::{BrowseCommand, PathRequest, Wanted};
pub use prompt::Prompt;

use std::path::PathBuf;
use std::sync::Arc;

use super::analysis::AnalysisCommand;
use super::comparing::CompareCommand;
use super::editing::{EditCommand, SelectCommand, ToolCommand};
use super::exchange::ExchangeCommand;
use super::game::{GameCommand, PlayCommand};
use super::picture::PictureCommand;
use super::starts::StartsCommand;
use super::{
    CodeMapping, DraftCommand, LastTab, LoadedMap, MapId, Origin, Settings, SidePanel, Stamp, Topic,
};
use crate::base::{Progress, Report};
use crate::fairness::Balanced;
use crate::format::map4x::UnknownCodes;
use crate::format::rules_mod::RulesMod;
use crate::generator::Recipe;
use crate::world::{CodeTable, Rules};

/// A request to change something, from a view, from an answered prompt or from finished work.
pub enum Command {
    Tab(TabCommand),
    /// A command for one open map. Without an id, it is for the one in front.
    Map(Option<MapId>, MapCommand),
    Browse(BrowseCommand),
    Recovery(RecoveryCommand),
    Rules(RulesCommand),
    Draft(DraftCommand),
    Exchange(ExchangeCommand),
    Picture(PictureCommand),
    /// Reads the map from this origin, and compares an open map with it.
    Compare(MapId, Origin),
    /// Makes a new map under these rules, unless it has been made already, and shows it.
    Generate(Recipe, Arc<Rules>, Option<Box<Balanced>>),
    Game(GameCommand),
    Notice(NoticeCommand),
    /// Replaces the settings.
    Settings(Settings),
    /// Makes the folder of maps on the Desktop.
    CreateDesktopFolder,
}

/// Opening, switching and closing maps.
pub enum TabCommand {
    /// Asks which map to open.
    Choose,
    /// Reads a map, and shows it.
    Open(Origin, OpenIn),
    Show(Box<LoadedMap>, OpenIn),
    /// Reads the maps of the last run's tabs.
    Reopen,
    /// Shows those maps as they were, and what kept the others from opening.
    ShowAgain(Vec<(LoadedMap, LastTab)>, Report),
    /// Shows a blank map in a new tab, with the editor on.
    New(Box<LoadedMap>),
    Switch(MapId),
    /// Switches to the map so many tabs to the right.
    Step(isize),
    /// Keeps a preview open.
    Keep(MapId),
    /// Lists a file that has just been saved.
    Saved(PathBuf),
    /// Closes a map, after asking about unsaved edits.
    Close(MapId),
    /// Closes a map without asking.
    Discard(MapId),
    /// Closes the window, after asking about each map with unsaved edits but those already `given_up`.
    Quit {
        given_up: Vec<MapId>,
    },
    /// Closes or quits once the work that this would cut short has ended.
    AfterWork(Box<TabCommand>),
    /// Cancels that work first.
    StopWork(Box<TabCommand>),
}

/// Which tab a map opens in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenIn {
    NewTab,
    /// That of the map that was only looked at, if there is one.
    Preview,
}

/// What can be done to one open map.
pub enum MapCommand {
    File(FileCommand),
    Edit(EditCommand),
    Tool(ToolCommand),
    Analysis(AnalysisCommand),
    Compare(CompareCommand),
    Starts(StartsCommand),
    /// Has the side panel show this job.
    Show(SidePanel),
}

/// Keeping a map and its file in step. The [`TabCommand`] of a save follows once the save has succeeded.
pub enum FileCommand {
    /// Saves where the map came from.
    Save(Option<TabCommand>),
    /// Asks where to save.
    SaveAs(Option<TabCommand>),
    SaveTo(PathBuf, Option<TabCommand>),
    /// Takes what the file holds now, edits or not.
    Revert(Box<LoadedMap>),
    /// Keeps the edits although the file has changed to this state.
    KeepEdits(Option<Stamp>),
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
    /// Prefers the set of this name for the maps to come.
    Prefer(String),
    /// Asks for a rules file.
    Choose,
    Load(PathBuf),
    /// Writes the shipped `config/` files where the user can edit them.
    CopyConfig,
    /// Shows the user's `config` folder in the system's file manager.
    ShowConfig,
    /// Writes the rules in use, with their art and placement, as a mod.
    Gather(PathBuf),
    /// Installs the mod in this file, after asking if it would replace anything.
    Install(PathBuf),
    /// Installs a mod without asking.
    InstallAnyway(RulesMod),
    /// Reads a map with unknown codes, to ask what they become.
    ReadUnknownCodes(PathBuf, UnknownCodes),
    AskAboutCodes(Box<CodeMapping>),
    /// Opens that map with its codes replaced, or gives it up.
    MapCodes(Option<CodeTable>),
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
    /// Cancels a job.
    Cancel(Progress),
}

impl Command {
    /// Shows `loaded` in a tab of its own.
    pub fn show(loaded: LoadedMap) -> Self {
        TabCommand::Show(Box::new(loaded), OpenIn::NewTab).into()
    }

    /// Opens the map file at `path` in a tab of its own.
    pub fn open(path: PathBuf) -> Self {
        TabCommand::Open(Origin::File(path), OpenIn::NewTab).into()
    }

    /// Closes the window, after asking about unsaved edits.
    pub fn quit() -> Self {
        TabCommand::Quit { given_up: Vec::new() }.into()
    }
}

impl MapId {
    /// Addresses `command` to this map, whichever is in front by the time it is handled.
    pub fn command(self, command: impl Into<Command>) -> Command {
        match command.into() {
            Command::Map(None, command) => Command::Map(Some(self), command),
            other => other,
        }
    }
}

macro_rules! nest_in_map {
    ($($variant:ident($inner:ty)),*) => {$(
        impl From<$inner> for Command {
            fn from(inner: $inner) -> Self {
                Self::Map(None, MapCommand::$variant(inner))
            }
        }
    )*};
}

nest_in_map!(
    Show(SidePanel),
    Compare(CompareCommand),
    File(FileCommand),
    Edit(EditCommand),
    Tool(ToolCommand),
    Analysis(AnalysisCommand),
    Starts(StartsCommand)
);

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
    Picture(PictureCommand),
    Recovery(RecoveryCommand),
    Tab(TabCommand),
    Browse(BrowseCommand),
    Rules(RulesCommand),
    Draft(DraftCommand),
    Exchange(ExchangeCommand),
    Game(GameCommand),
    Notice(NoticeCommand),
    Settings(Settings),
);

impl From<SelectCommand> for Command {
    fn from(command: SelectCommand) -> Self {
        ToolCommand::Select(command).into()
    }
}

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
