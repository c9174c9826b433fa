//! Making an open map fair: the Starts panel's choices, and its answers.

mod balancing;
mod measuring;

pub use balancing::{BalanceReport, Balancing};
pub use measuring::Measured;

use std::sync::Arc;

use super::analysis::Worker;
use crate::base::{Config, Workers};
use crate::editor::Document;
use crate::generator::Goal;
use crate::grid::Position;
use crate::world::Map;
use measuring::MeasureRequest;

/// How many players a map without starts is balanced for, unless the user says otherwise.
const USUAL_PLAYERS: usize = 4;

/// A change to the panel's choices.
pub enum StartsCommand {
    /// Opens or closes the panel.
    Show(bool),
    ToggleTerritory,
    /// Pins or frees the start on this tile.
    Pin(Position, bool),
    SetPlayers(usize),
    /// Sets the fairness to reach, in percent.
    SetTarget(u8),
    ToggleKeepTiles,
    /// Takes the marks of the last balancing off the map.
    ForgetReport,
}

/// The state of the Starts panel for one map.
pub struct Starts {
    pub is_open: bool,
    pub shows_territory: bool,
    /// The fairness to reach, in percent.
    pub target: u8,
    pub keeps_tiles: bool,
    /// The newest figures, which may be a moment older than the map.
    pub measured: Option<Arc<Measured>>,
    /// What the last balancing did, until the map is next changed.
    pub report: Option<BalanceReport>,
    /// The number of players that the user asked for, and the number of starts that the map had then.
    players: Option<(usize, usize)>,
    /// It keeps the tiles that pinned starts have left, so that undoing a move brings the pin back too.
    pinned: Vec<Position>,
    /// How often the map has been balanced. It is the next seed, so that each try finds other places.
    tries: u64,
    measuring: Worker<MeasureRequest>,
}

impl Default for Starts {
    fn default() -> Self {
        Self {
            is_open: false,
            shows_territory: true,
            target: Goal::USUAL_FAIRNESS,
            keeps_tiles: false,
            measured: None,
            report: None,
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
            StartsCommand::ToggleTerritory => self.shows_territory ^= true,
            StartsCommand::Pin(position, is_pinned) => {
                self.pinned.retain(|&pinned| pinned != position);
                self.pinned.extend(is_pinned.then_some(position));
            }
            StartsCommand::SetPlayers(players) => self.players = Some((players, map.markers().starts.len())),
            StartsCommand::SetTarget(percent) => self.target = percent,
            StartsCommand::ToggleKeepTiles => self.keeps_tiles ^= true,
            StartsCommand::ForgetReport => self.report = None,
        }
    }

    /// Brings the answers up to date with `document`. Nothing is measured while the panel is closed.
    pub fn update(&mut self, document: &Document, workers: &Workers) {
        let map = document.map();
        let is_wanted = self.is_open && !map.markers().starts.is_empty();
        self.measuring.update(workers, is_wanted.then(|| MeasureRequest::of(map)), &mut self.measured);
        self.report.take_if(|report| report.revision != document.revision());
    }

    /// Shows what a balancing did.
    pub fn take_report(&mut self, report: BalanceReport) {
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
}
