//! Everything the window shows, and the commands that ask for it to change.

pub mod analysis;
mod browser;
mod code_mapping;
mod command;
pub mod comparing;
pub mod editing;
pub mod exchange;
pub mod game;
mod library;
mod map_id;
mod notices;
mod open_map;
mod origin;
pub mod picture;
mod rule_sets;
mod rules_draft;
pub mod samples;
mod settings;
mod side_panel;
pub mod starts;
mod tabs;
mod topic;
mod transcript;
mod workspace;

pub use browser::{Browser, FolderEntry};
pub use code_mapping::CodeMapping;
pub use command::{
    BrowseCommand, Command, FileCommand, MapCommand, NoticeCommand, OpenIn, PathRequest, Prompt,
    RecoveryCommand, RulesCommand, TabCommand, Wanted,
};
pub use library::{Library, ListedMap, MapCard, MapGroup};
pub use map_id::MapId;
pub use notices::{JobStatus, Notices};
pub use open_map::OpenMap;
pub use origin::{LoadedMap, Origin, Stamp};
pub use rule_sets::RuleSets;
pub use rules_draft::{Afterwards, DraftCommand, RulesDraft};
pub use settings::{Appearance, Settings};
pub use side_panel::SidePanel;
pub use tabs::Tabs;
pub use topic::Topic;
pub use transcript::{Tone, Transcript};
pub use workspace::{LastTab, PicturePlacing, Viewpoint, WindowSize, Workspace};

use std::sync::Arc;

use crate::base::{Config, Report};
use crate::world::{Map, Rules};

/// The state of the app. Views only read it; the app changes it when a [`Command`] says so.
pub struct Model {
    pub config: Config,
    pub settings: Settings,
    pub rule_sets: RuleSets,
    pub library: Arc<Library>,
    /// The recent maps and the newest of the library, for the first screen.
    pub own_maps: Arc<[MapCard]>,
    /// The tabs that the last run had.
    pub last_tabs: Vec<LastTab>,
    pub tabs: Tabs,
    /// The games that the menus offer.
    pub games: &'static [game::GameOffer],
    /// The in-app file browser, while it is open.
    pub browser: Option<Browser>,
    /// The picture to make a map of, while its dialog is open.
    pub picture: Option<picture::LoadedPicture>,
    /// The map whose unknown codes are being mapped, while that dialog is open.
    pub code_mapping: Option<CodeMapping>,
    /// The banners and questions that belong to no one map.
    pub notices: Notices,
    /// The outcome of the last thing done.
    pub status: String,
    pub jobs: Vec<JobStatus>,
}

impl Model {
    /// A model with no map open.
    pub fn new(config: Config, rule_sets: RuleSets, settings: Settings) -> Self {
        Self {
            config,
            settings,
            rule_sets,
            library: Arc::default(),
            own_maps: Arc::default(),
            last_tabs: Vec::new(),
            tabs: Tabs::default(),
            games: &[],
            browser: None,
            picture: None,
            code_mapping: None,
            notices: Notices::default(),
            status: String::new(),
            jobs: Vec::new(),
        }
    }

    /// The open map in front.
    pub fn open(&self) -> Option<&OpenMap> {
        self.tabs.front()
    }

    /// The job that the side panel shows.
    pub fn side_panel(&self) -> SidePanel {
        self.open().map_or(SidePanel::Maps, OpenMap::side_panel)
    }

    /// The tiles of the map in front.
    pub fn map(&self) -> Option<&Map> {
        self.open().map(OpenMap::map)
    }

    /// The rules of the map in front, or else those for a new one.
    pub fn rules(&self) -> &Arc<Rules> {
        self.map().map_or(self.rule_sets.preferred(), Map::rules)
    }

    /// The question to show: the app's come before those of the map in front.
    pub fn prompt(&self) -> Option<&Prompt> {
        self.notices.prompt().or_else(|| self.open()?.notices.prompt())
    }

    /// Closes [`Self::prompt`], and gives the command of its choice at `place`.
    pub fn answer(&mut self, place: usize) -> Option<Command> {
        if self.notices.prompt().is_some() {
            return self.notices.answer(place);
        }
        let open = self.tabs.front_mut()?;
        open.notices.answer(place).map(|command| open.id.command(command))
    }

    /// The banners to show: the front map's, then the app's.
    pub fn banners(&self) -> impl Iterator<Item = (&Topic, &(String, Report))> {
        self.open().into_iter().flat_map(|open| &open.notices.banners).chain(&self.notices.banners)
    }

    /// Closes the banner on `topic`.
    pub fn dismiss(&mut self, topic: Topic) {
        self.notices.dismiss(topic);
        if let Some(open) = self.tabs.front_mut() {
            open.notices.dismiss(topic);
        }
    }

    /// Whether a question or the file browser is waiting for the user.
    pub fn is_asking(&self) -> bool {
        self.prompt().is_some() || self.browser.is_some()
    }
}
