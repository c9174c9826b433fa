//! Making an open map fair: the Starts panel's choices, and its answers.

mod balancing;
mod measuring;
mod playtesting;

pub use balancing::{BalanceReport, Balancing, PlaytestBalancing};
pub use measuring::Measured;
pub use playtesting::PlaytestRun;

use std::sync::Arc;

use super::analysis::Worker;
use crate::base::{Config, Report, Workers};
use crate::editor::Document;
use crate::games::empire::rules::playtest::{Playtest, PlaytestOptions};
use crate::generator::Goal;
use crate::grid::Position;
use crate::world::Map;
use measuring::MeasureRequest;

/// How many players a map without starts is balanced for, unless the user says otherwise.
const USUAL_PLAYERS: usize = 4;

/// The two ways to judge the starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartsTab {
    Estimate,
    Playtest,
}

/// A change to the panel's choices.
pub enum StartsCommand {
    /// Opens or closes the panel.
    Show(bool),
    /// Opens the panel on a tab.
    Open(StartsTab),
    ToggleTerritory,
    ToggleFights,
    /// Pins or frees the start on this tile.
    Pin(Position, bool),
    SetPlayers(usize),
    /// Sets the fairness to reach, in percent.
    SetTarget(u8),
    ToggleKeepTiles,
    /// Takes the marks of the last balancing off the map.
    ForgetReport,
    SetGames(usize),
    /// Has bots play on the map, by the figures in this configuration.
    Playtest(Config),
    StopPlaytest,
}

/// The state of the Starts panel for one map.
pub struct Starts {
    pub is_open: bool,
    pub tab: StartsTab,
    pub shows_territory: bool,
    pub shows_fights: bool,
    /// The fairness to reach, in percent.
    pub target: u8,
    pub keeps_tiles: bool,
    /// The newest figures, which may be a moment older than the map.
    pub measured: Option<Arc<Measured>>,
    /// What the last balancing did, until the map is next changed.
    pub report: Option<BalanceReport>,
    /// How many games a playtest has.
    pub games: usize,
    /// The last playtest, or why there could be none.
    pub playtest: Option<Result<PlaytestRun, Report>>,
    /// The number of players that the user asked for, and the number of starts that the map had then.
    players: Option<(usize, usize)>,
    /// It keeps the tiles that pinned starts have left, so that undoing a move brings the pin back too.
    pinned: Vec<Position>,
    /// How often the map has been balanced or playtested. It is the next seed, so that each try differs.
    tries: u64,
    measuring: Worker<MeasureRequest>,
}

impl Default for Starts {
    fn default() -> Self {
        Self {
            is_open: false,
            tab: StartsTab::Estimate,
            shows_territory: true,
            shows_fights: true,
            target: Goal::USUAL_FAIRNESS,
            keeps_tiles: false,
            measured: None,
            report: None,
            games: PlaytestOptions::USUAL_GAMES,
            playtest: None,
            players: None,
            pinned: Vec::new(),
            tries: 0,
            measuring: Worker::default(),
        }
    }
}

impl Starts {
    /// Does what `command` asks about `map`.
    pub fn apply(&mut self, command: StartsCommand, map: &Map) {
        match command {
            StartsCommand::Show(is_open) => self.is_open = is_open,
            StartsCommand::Open(tab) => {
                self.is_open = true;
                self.tab = tab;
            }
            StartsCommand::ToggleFights => self.shows_fights ^= true,
            StartsCommand::ToggleTerritory => self.shows_territory ^= true,
            StartsCommand::Pin(position, is_pinned) => {
                self.pinned.retain(|&pinned| pinned != position);
                self.pinned.extend(is_pinned.then_some(position));
            }
            StartsCommand::SetPlayers(players) => self.players = Some((players, map.markers().starts.len())),
            StartsCommand::SetTarget(percent) => self.target = percent,
            StartsCommand::ToggleKeepTiles => self.keeps_tiles ^= true,
            StartsCommand::ForgetReport => self.report = None,
            StartsCommand::SetGames(games) => self.games = games,
            StartsCommand::Playtest(config) => {
                let options = PlaytestOptions { games: self.games, ..PlaytestOptions::new(self.tries) };
                self.playtest = Some(
                    Playtest::new(map, options, &config).map(|playtest| PlaytestRun::new(playtest, map)),
                );
                self.tries += 1;
            }
            StartsCommand::StopPlaytest => {
                if let Some(Ok(run)) = &mut self.playtest {
                    run.stop();
                }
            }
        }
    }

    /// Brings the answers up to date with `document`. Nothing is measured while the panel is closed.
    pub fn update(&mut self, document: &Document, workers: &Workers) {
        let map = document.map();
        let is_wanted = self.is_open && !map.markers().starts.is_empty();
        self.measuring.update(workers, is_wanted.then(|| MeasureRequest::of(map)), &mut self.measured);
        self.report.take_if(|report| report.revision != document.revision());
        if let Some(Ok(run)) = &mut self.playtest
            && let Err(report) = run.update(workers)
        {
            self.playtest = Some(Err(report));
        }
    }

    /// The playtest whose results the panel shows, if there is one.
    pub fn run(&self) -> Option<&PlaytestRun> {
        self.playtest.as_ref()?.as_ref().ok()
    }

    /// Shows what a balancing did.
    pub fn take_report(&mut self, mut report: BalanceReport) {
        if let Some(run) = report.playtest.take() {
            self.playtest = Some(Ok(*run));
        }
        self.report = Some(report);
        self.tries += 1;
    }

    /// The same choices for another map.
    pub(super) fn copy_choices(&self) -> Self {
        let Self { is_open, shows_territory, target, keeps_tiles, .. } = *self;
        Self { is_open, shows_territory, target, keeps_tiles, ..Self::default() }
    }

    /// Drops the answers, as the map has a new size or new rules.
    pub(super) fn forget_answers(&mut self) {
        self.measured = None;
        self.report = None;
        self.playtest = None;
        self.measuring = Worker::default();
    }

    /// Whether Balance leaves the start at `position` where it is.
    pub fn is_pinned(&self, position: Position) -> bool {
        self.pinned.contains(&position)
    }

    /// How many players to balance `map` for. It follows the starts as they are added and removed.
    pub fn players(&self, map: &Map) -> usize {
        match (self.players, map.markers().starts.len()) {
            (Some((asked, starts_then)), starts) if starts == starts_then || starts < 2 => asked,
            (_, starts @ 2..) => starts,
            _ => USUAL_PLAYERS,
        }
    }

    /// The balancing of `map` that the panel describes. `afresh` moves even starts that could stay.
    pub fn balancing(&self, map: &Map, afresh: bool, config: &Config) -> Balancing {
        let goal = Goal {
            pinned: self.pinned.clone(),
            fairness: f64::from(self.target) / 100.0,
            keep_tiles: self.keeps_tiles,
            ..Goal::new(Some(self.players(map)), self.tries)
        };
        Balancing { goal, afresh, config: config.clone() }
    }

    /// The balancing that evens out the bots' wins.
    pub fn balancing_by_playtest(&self, config: &Config) -> PlaytestBalancing {
        PlaytestBalancing { seed: self.tries, config: config.clone() }
    }
}
