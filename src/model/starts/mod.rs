//! Making an open map fair: the Starts panel's choices, and its answers.

mod balancing;
mod judging;
mod measuring;

pub use balancing::{BalanceReport, Balanced, Balancing, Watch};
pub use judging::{Findings, Judging, PAUSE_BEFORE_GAMES};
pub use measuring::Measured;

use std::sync::Arc;

use super::analysis::Answerer;
use crate::base::{Config, Report, Workers};
use crate::editor::Document;
use crate::fairness::{Goal, Judge, Verdict};
use crate::world::Map;
use measuring::MeasureRequest;

/// How many players a map without starts is balanced for, unless the user says otherwise.
const USUAL_PLAYERS: usize = 4;

/// What the map shows of its starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Borders {
    Hidden,
    /// The tiles that each start walks to first.
    Nearest,
    /// The tiles that each usually holds at the end of a game, and where the fighting is.
    Played,
}

/// A change to the panel's choices.
pub enum StartsCommand {
    /// Opens or closes the panel.
    Show(bool),
    SetBorders(Borders),
    SetPlayers(usize),
    /// Sets the number of teams, which is 0 for none.
    SetTeams(usize),
    /// Sets the fairness to reach, in percent.
    SetTarget(u8),
    ToggleKeepTiles,
    /// Takes the marks of the last balancing off the map.
    ForgetReport,
    /// Ends the balancing with the best map so far.
    StopBalancing,
    /// Has a slow judge play on the map as it is now.
    JudgeBy(Arc<dyn Judge>),
}

/// The state of the Starts panel for one map.
pub struct Starts {
    pub is_open: bool,
    pub borders: Borders,
    /// The fairness to reach, in percent.
    pub target: u8,
    pub keeps_tiles: bool,
    /// The newest facts, which may be a moment older than the map.
    pub measured: Option<Arc<Measured>>,
    /// What the last balancing did, until the map is next changed.
    pub report: Option<BalanceReport>,
    /// The balancing under way.
    pub balancing: Option<Watch>,
    /// The games on the map as it is now. They are played while the panel is open.
    pub judging: Option<Judging>,
    /// The findings on an earlier state of the map, which stand in until the first of the present one's come.
    pub outdated: Option<Findings>,
    /// The last firm verdict on an earlier state of the map.
    pub before: Option<Verdict>,
    /// Why Freeciv's server last failed to judge the map.
    pub server_failure: Option<Report>,
    /// The judge that the user has just asked for.
    asked_judge: Option<Arc<dyn Judge>>,
    /// The numbers of players and of teams that the user asked for, each with the number that the map had then.
    players: Option<(usize, usize)>,
    teams: Option<(usize, usize)>,
    /// How often the map has been balanced. It is the next seed, so that each try differs.
    tries: u64,
    measuring: Answerer<MeasureRequest>,
}

impl Default for Starts {
    fn default() -> Self {
        Self {
            is_open: false,
            borders: Borders::Nearest,
            target: Goal::USUAL_FAIRNESS,
            keeps_tiles: false,
            measured: None,
            report: None,
            balancing: None,
            judging: None,
            outdated: None,
            before: None,
            server_failure: None,
            asked_judge: None,
            players: None,
            teams: None,
            tries: 0,
            measuring: Answerer::default(),
        }
    }
}

impl Starts {
    /// Does what `command` asks about `map`.
    pub fn apply(&mut self, command: StartsCommand, map: &Map) {
        match command {
            StartsCommand::Show(is_open) => self.is_open = is_open,
            StartsCommand::SetBorders(borders) => self.borders = borders,
            StartsCommand::SetPlayers(players) => self.players = Some((players, map.markers().starts.len())),
            StartsCommand::SetTeams(teams) => self.teams = Some((teams, map.markers().teams.len())),
            StartsCommand::SetTarget(percent) => self.target = percent,
            StartsCommand::ToggleKeepTiles => self.keeps_tiles ^= true,
            StartsCommand::ForgetReport => self.report = None,
            StartsCommand::StopBalancing => self.balancing.iter().for_each(Watch::stop),
            StartsCommand::JudgeBy(judge) => (self.asked_judge, self.server_failure) = (Some(judge), None),
        }
    }

    /// Brings the answers up to date with `document`, and leaves a verdict that has settled in it.
    ///
    /// Nothing is measured or played while the panel is closed.
    pub fn update(&mut self, document: &mut Document, config: &Config, workers: &Workers) {
        let map = document.map();
        let is_wanted = self.is_open && !map.markers().starts.is_empty();
        self.measuring.update(workers, is_wanted.then(|| MeasureRequest::of(map)), &mut self.measured);
        self.report.take_if(|report| report.revision != document.revision());

        // A balancing needs the cores more, and is about to change the map.
        let may_play = self.is_open && self.balancing.is_none();
        // Real games take minutes, so they go on behind a closed panel.
        let goes_on = |judging: &Judging| may_play || judging.is_real && self.balancing.is_none();
        let is_over = |judging: &mut Judging| {
            !judging.is_of(map, config) || !goes_on(judging) && judging.progress().is_some()
        };
        if let Some(old) = self.judging.take_if(is_over) {
            self.set_aside(old);
        }
        // Without one real game, the usual judge takes over again.
        let came_to_nothing = |judging: &mut Judging| {
            judging.is_real
                && (judging.refusal.is_some() || judging.progress().is_none() && judging.findings.is_none())
        };
        if let Some(failed) = self.judging.take_if(came_to_nothing) {
            self.server_failure = failed.refusal;
        }
        if map.markers().starts.len() < 2 {
            (self.outdated, self.before) = (None, None);
        } else if let Some(judge) = self.asked_judge.take() {
            self.outdated = self.judging.take().and_then(|old| old.findings).or(self.outdated.take());
            self.judging = Some(Judging::start(map, Some(judge), config, workers));
        } else if may_play && self.judging.is_none() {
            self.before = self.before.take().or_else(|| Verdict::stored(map));
            self.judging = Some(Judging::start(map, None, config, workers));
        }
        let Some(judging) = &mut self.judging else { return };
        let has_news = judging.update();
        if has_news || judging.refusal.is_some() {
            self.outdated = None;
        }
        if let Some(findings) = judging.findings.as_ref().filter(|_| has_news) {
            self.before.take_if(|before| before.is_of_the_same_map(findings.leading()));
            if findings.is_settled && findings.stored.is_none() {
                // Judging a balanced map again leaves it a balanced one.
                let mut verdict = findings.verdict.clone();
                verdict.is_balanced = Verdict::stored(document.map())
                    .is_some_and(|old| old.is_balanced && old.is_of_the_same_map(&verdict));
                document.note_verdict(verdict.to_string());
            }
        }
    }

    fn set_aside(&mut self, old: Judging) {
        let firm = old.findings.as_ref().filter(|old| old.is_firm()).map(|old| old.leading().clone());
        self.before = firm.or(self.before.take());
        self.outdated = old.findings.or(self.outdated.take());
    }

    /// The findings on the map as it is now.
    pub fn findings(&self) -> Option<&Findings> {
        self.judging.as_ref()?.findings.as_ref()
    }

    /// Shows what a balancing did.
    pub fn take_report(&mut self, report: BalanceReport) {
        self.report = Some(report);
        self.tries += 1;
    }

    /// The same choices for another map.
    pub(super) fn copy_choices(&self) -> Self {
        let Self { is_open, borders, target, keeps_tiles, .. } = *self;
        Self { is_open, borders, target, keeps_tiles, ..Self::default() }
    }

    /// Drops the answers, as the map has a new size or new rules.
    pub(super) fn forget_answers(&mut self) {
        if let Some(old) = self.judging.take() {
            self.set_aside(old);
        }
        (self.measured, self.report, self.outdated) = (None, None, None);
        self.measuring = Answerer::default();
    }

    /// How many players to balance `map` for. It follows the starts as they are added and removed.
    pub fn players(&self, map: &Map) -> usize {
        match (self.players, map.markers().starts.len()) {
            (Some((asked, starts_then)), starts) if starts == starts_then || starts < 2 => asked,
            (_, starts @ 2..) => starts,
            _ => USUAL_PLAYERS,
        }
    }

    /// How many teams to balance `map` for, or 0 for none.
    pub fn teams(&self, map: &Map) -> usize {
        let own = map.markers().teams.len();
        let teams = self.teams.filter(|&(_, then)| then == own).map_or(own, |(asked, _)| asked);
        if self.keeps_teams(map, teams) || self.possible_teams(map).any(|possible| possible == teams) {
            teams
        } else {
            0
        }
    }

    /// The numbers of equal teams that the players can form.
    pub fn possible_teams(&self, map: &Map) -> impl Iterator<Item = usize> + use<> {
        let players = self.players(map);
        (2..players).filter(move |&teams| players.is_multiple_of(teams))
    }

    fn keeps_teams(&self, map: &Map, teams: usize) -> bool {
        teams == map.markers().teams.len() && self.players(map) == map.markers().starts.len()
    }

    /// The balancing of `map` that the panel describes. `afresh` moves even starts that could stay.
    pub fn balancing(&self, map: &Map, afresh: bool, config: &Config) -> Balancing {
        let teams = self.teams(map);
        let goal = Goal {
            teams: (teams > 0 && !self.keeps_teams(map, teams)).then_some(teams),
            fairness: f64::from(self.target) / 100.0,
            keep_tiles: self.keeps_tiles,
            prefers_own_places: !afresh,
            ..Goal::new(Some(self.players(map)), self.tries)
        };
        Balancing {
            goal,
            drops_teams: teams == 0,
            config: config.clone(),
            judge: None,
            watch: Watch::default(),
        }
    }
}
