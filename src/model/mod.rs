//! Everything the window shows, and the commands that ask for it to change.

pub mod analysis;
mod browser;
mod command;
pub mod editing;
pub mod exchange;
pub mod game;
mod library;
mod notices;
mod open_map;
mod prompt;
mod rule_sets;
pub mod samples;
mod settings;
mod transcript;

pub use browser::{BrowseCommand, Browser, FolderEntry, PathRequest, Wanted};
pub use command::{Command, Departure, FileCommand, NoticeCommand, RecoveryCommand, RulesCommand};
pub use library::{Library, Listed, Shelf};
pub use notices::{Job, JobKind, Notices, Topic};
pub use open_map::{LoadedMap, OpenMap, Origin, Stamp};
pub use prompt::Prompt;
pub use rule_sets::RuleSets;
pub use settings::{Appearance, Settings};
pub use transcript::{Tone, Transcript};

use std::sync::Arc;

use crate::base::Config;
use crate::world::{Map, Rules};

/// The state of the app. Views only read it; the app changes it when a [`Command`] says so.
pub struct Model {
    pub config: Config,
    pub settings: Settings,
    pub rule_sets: RuleSets,
    pub library: Arc<Library>,
    pub open: Option<OpenMap>,
    pub analysis: analysis::Analysis,
    /// The games that the menus offer.
    pub games: &'static [game::GameOffer],
    /// The in-app file browser, while it is open.
    pub browser: Option<Browser>,
    pub notices: Notices,
}

impl Model {
    /// A model with no map open.
    pub fn new(config: Config, rule_sets: RuleSets, settings: Settings) -> Self {
        Self {
            config,
            settings,
            rule_sets,
            library: Arc::default(),
            open: None,
            analysis: analysis::Analysis::default(),
            games: &[],
            browser: None,
            notices: Notices::default(),
        }
    }

    /// The open map.
    pub fn map(&self) -> Option<&Map> {
        self.open.as_ref().map(|open| open.document.map())
    }

    /// The rules of the open map, or else those for a new one.
    pub fn rules(&self) -> &Arc<Rules> {
        self.map().map_or(self.rule_sets.preferred(), Map::rules)
    }

    /// Whether a question or the file browser is waiting for the user.
    pub fn is_asking(&self) -> bool {
        self.notices.prompt().is_some() || self.browser.is_some()
    }
}
