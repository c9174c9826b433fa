//! A judge's games on one state of a map: a rough verdict at first, then firmer ones, and last the offers.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::analysis::starts::{Claim, Territory};
use crate::base::{Chance, Config, Progress, Report, Task, Workers};
use crate::fairness::{self, Judge, JudgeKind, Offer, Playtest, Reason, Results, Verdict};
use crate::grid::Grid;
use crate::world::{Map, Markers, Snapshot};

/// No game starts until a map has been left alone for this long, so that a stroke has the cores to itself.
pub const PAUSE_BEFORE_GAMES: Duration = Duration::from_millis(50);

/// The first verdict comes after this share of a judge's batch.
const FIRST_LOOK: usize = 2;

/// A tile is usually a start's if it holds it at the end of this share of the games, and disputed from the second.
const USUALLY: f64 = 0.5;
const SOMETIMES: f64 = 0.2;

/// What the games so far say.
pub struct Findings {
    pub playtest: Playtest,
    pub results: Arc<Results>,
    pub verdict: Verdict,
    /// The verdict of the map's file, if that is current. It may be firmer, or another judge's.
    pub stored: Option<Verdict>,
    /// For each start, each reason with the change that answers it. The offers come last of all.
    pub reasons: Vec<Vec<(Reason, Option<Offer>)>>,
    /// Who usually ends up holding each tile.
    pub holders: Territory,
    /// Whether all the games have been played.
    pub is_settled: bool,
}

impl Findings {
    fn of(playtest: &Playtest, stored: Option<Verdict>, is_settled: bool) -> Option<Self> {
        let (results, map) = (playtest.results(), playtest.map());
        let reasons = fairness::reasons(map, &results).into_iter();
        let mut holders = Grid::filled(map.size(), Claim::Nobody);
        for tile in results.tallies().iter().flat_map(|tally| tally.usually_held(SOMETIMES)) {
            let holder = results.usual_holder(tile).filter(|&(_, share)| share >= USUALLY);
            holders[tile] = holder.map_or(Claim::Contested, |(holder, _)| Claim::Player(holder as u8));
        }
        Some(Self {
            stored,
            verdict: playtest.verdict()?,
            reasons: reasons
                .map(|reasons| reasons.into_iter().map(|reason| (reason, None)).collect())
                .collect(),
            holders: Territory(holders),
            playtest: playtest.clone(),
            results,
            is_settled,
        })
    }

    /// The verdict that leads the panel.
    pub fn leading(&self) -> &Verdict {
        self.stored.as_ref().unwrap_or(&self.verdict)
    }

    /// Whether [`Self::leading`] will not change any more.
    pub fn is_firm(&self) -> bool {
        self.is_settled || self.stored.is_some()
    }
}

/// The judging of one state of a map. Dropping it stops the games.
pub struct Judging {
    map: Snapshot,
    config: Config,
    /// The newest findings that the worker has left.
    inbox: Arc<Mutex<Option<Findings>>>,
    task: Option<Task<Result<(), Report>>>,
    pub findings: Option<Findings>,
    /// Why the map cannot be judged, if it cannot.
    pub refusal: Option<Report>,
    /// Whether the games are slow ones that the user asked for.
    pub is_real: bool,
}

impl Judging {
    /// Has `judge`, or else the usual one, play on `map`.
    pub(super) fn start(
        map: &Map,
        judge: Option<Arc<dyn Judge>>,
        config: &Config,
        workers: &Workers,
    ) -> Self {
        let (inbox, is_real) = (Arc::new(Mutex::new(None)), judge.is_some());
        let work = Work {
            map: map.clone(),
            config: config.clone(),
            inbox: Arc::clone(&inbox),
            workers: workers.clone(),
        };
        let task = Some(workers.start(move |progress| work.run(judge, progress)));
        Self {
            map: map.snapshot(),
            config: config.clone(),
            inbox,
            task,
            findings: None,
            refusal: None,
            is_real,
        }
    }

    /// Whether `map` plays as the one that is judged, and its starts have the same names.
    pub(super) fn is_of(&self, map: &Map, config: &Config) -> bool {
        let lineup = |markers: &Markers| (markers.starts.clone(), markers.teams.clone());
        let (ours, theirs) = (self.map.markers(), map.markers());
        self.map == map.snapshot()
            && (Arc::ptr_eq(ours, theirs) || lineup(ours) == lineup(theirs))
            && self.config == *config
    }

    /// How far the games are, while they are being played.
    pub fn progress(&self) -> Option<&Progress> {
        self.task.as_ref().map(Task::progress)
    }

    /// Takes in what the worker has found, and says whether there was anything.
    pub(super) fn update(&mut self) -> bool {
        if let Some(outcome) = self.task.as_ref().and_then(Task::poll) {
            let was_stopped = self.progress().is_some_and(Progress::is_cancelled);
            (self.task, self.refusal) = (None, outcome.flatten().err().filter(|_| !was_stopped));
        }
        let news = self.inbox.lock().unwrap_or_else(PoisonError::into_inner).take();
        news.map(|news| self.findings = Some(news)).is_some()
    }
}

struct Work {
    map: Map,
    config: Config,
    inbox: Arc<Mutex<Option<Findings>>>,
    workers: Workers,
}

impl Work {
    fn run(&self, judge: Option<Arc<dyn Judge>>, progress: &Progress) -> Result<(), Report> {
        std::thread::sleep(PAUSE_BEFORE_GAMES);
        progress.report(0, 1)?;
        let usual = fairness::usual_judge(self.map.rules(), &self.config)?;
        let (playtest, stored) = match judge {
            Some(judge) => {
                let playtest = self.play_slowly(&*judge, progress)?;
                // A few games that were cut short do not replace a firmer verdict.
                let is_firmer =
                    |old: &Verdict| old.judge == judge.kind() && old.games > playtest.results().games().len();
                let stored = fairness::current_verdict(&self.map, &self.config).filter(is_firmer);
                (playtest, stored)
            }
            None => self.play_quickly(&*usual, progress)?,
        };
        self.leave(Findings::of(&playtest, stored.clone(), true));
        let Some(mut findings) = Findings::of(&playtest, stored, true) else { return Ok(()) };
        // Offers are tried by the usual judge, which is quick.
        for (start, reasons) in findings.reasons.iter_mut().enumerate() {
            let mut offered = Vec::new();
            for (reason, offer) in reasons {
                *offer = fairness::offer(&playtest, start, reason, &*usual, &self.config, progress)?;
                offer.take_if(|offer| offered.contains(&offer.text));
                offered.extend(offer.iter().map(|offer| offer.text.clone()));
            }
        }
        self.leave(Some(findings));
        Ok(())
    }

    /// Leaves findings after each game. If the user stops it, the games that have ended stand.
    fn play_slowly(&self, judge: &dyn Judge, progress: &Progress) -> Result<Playtest, Report> {
        let (playtest, all) =
            (Playtest::new(&self.map, judge, Chance::fresh_seed())?, judge.effort().closing);
        let on_game = |played| {
            self.leave(Findings::of(&playtest, None, false));
            progress.report(played, all)
        };
        match playtest.run_telling(all, on_game, progress) {
            Err(failure) if !progress.is_cancelled() => Err(failure),
            _ => Ok(playtest),
        }
    }

    /// Leaves findings as the games double. It also gives the verdict of the map's file, if that is current.
    fn play_quickly(
        &self,
        judge: &dyn Judge,
        progress: &Progress,
    ) -> Result<(Playtest, Option<Verdict>), Report> {
        // The games of the file's own verdict are played again, so that the reasons are theirs.
        let stored = fairness::current_verdict(&self.map, &self.config);
        if let Some(real) = stored.as_ref().filter(|stored| stored.judge == JudgeKind::Freeciv) {
            let playtest = Playtest::recalled(&self.map, real);
            return playtest.run(1, progress).map(|_| (playtest, stored));
        }
        let (seed, all) = stored
            .as_ref()
            .filter(|stored| stored.judge == judge.kind())
            .map_or((Playtest::USUAL_SEED, judge.effort().closing), |stored| (stored.seed, stored.games));
        let (playtest, all) = (Playtest::new(&self.map, judge, seed)?, all.clamp(1, *Playtest::GAMES.end()));
        let mut games = judge.effort().batch.div_ceil(FIRST_LOOK);
        while games < all {
            playtest.run_within(games, 0, all, progress)?;
            self.leave(Findings::of(&playtest, stored.clone(), false));
            games = (2 * games).min(games + 4 * judge.effort().batch);
        }
        playtest.run(all, progress)?;
        Ok((playtest, stored))
    }

    fn leave(&self, findings: Option<Findings>) {
        *self.inbox.lock().unwrap_or_else(PoisonError::into_inner) = findings;
        self.workers.wake();
    }
}
