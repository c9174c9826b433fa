//! Playing a judge's games on one map.

use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::digest::digest;
use super::judge::Reckoned;
use super::threads::on_every_core;
use super::{Judge, Results, Series, Verdict, luck};
use crate::base::text::counted;
use crate::base::{Cancelled, Problem, Progress, Report};
use crate::empire::Setup;
use crate::world::Map;

/// Games from a map's starts. Clones share their results, so one can play on a worker while another is read.
#[derive(Clone)]
pub struct Playtest {
    map: Map,
    seed: u64,
    figures: Arc<str>,
    series: Arc<dyn Series>,
    results: Arc<Mutex<Arc<Results>>>,
}

impl Playtest {
    /// How many games may be asked for.
    pub const GAMES: RangeInclusive<usize> = 1..=100_000;

    /// The seed of a verdict for which none is asked, so that one map always gets the same.
    pub const USUAL_SEED: u64 = 0;

    /// Refuses a map that `judge` cannot play, with the reason. It plays nothing yet.
    pub fn new(map: &Map, judge: &dyn Judge, seed: u64) -> Result<Self, Report> {
        let markers = map.markers();
        if markers.starts.len() < 2 {
            let found = counted(markers.starts.len(), "start");
            return Err(
                Problem::error(format!("the map has {found}, and a game needs 2; place some first")).into()
            );
        } else if markers.sides().len() < 2 {
            return Err(
                Problem::error("all the starts are in one team, so there is nobody to play against").into()
            );
        }
        let series: Arc<dyn Series> = judge.series(map, seed)?.into();
        let results = Arc::new(Mutex::new(Arc::new(Results::new(markers, judge.kind(), &*series))));
        Ok(Self { map: map.clone(), seed, figures: judge.figures().into(), series, results })
    }

    /// The games behind the `stored` verdict of `map`, as one game with their mean scores. It is for games that are slow.
    pub fn recalled(map: &Map, stored: &Verdict) -> Self {
        let series = Reckoned {
            scores: stored.scores.clone(),
            doubt: luck::error_of_range(stored.fairness, stored.range[0]),
        };
        let results = Arc::new(Mutex::new(Arc::new(Results::new(map.markers(), stored.judge, &series))));
        Self { map: map.clone(), seed: stored.seed, figures: "".into(), series: Arc::new(series), results }
    }

    /// The map that is played on.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The same seed gives the same games.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The usual turn limit.
    pub fn turns(&self) -> u32 {
        self.series.turns()
    }

    /// The game with this `number`, if the window can show it.
    pub fn replay(&self, number: usize) -> Option<Setup> {
        self.series.replay(number)
    }

    /// The results of the games that have ended so far. It is cheap enough to ask in every frame.
    pub fn results(&self) -> Arc<Results> {
        Arc::clone(&self.lock())
    }

    /// What the games so far say, if any has ended.
    pub fn verdict(&self) -> Option<Verdict> {
        Verdict::of(&self.results(), self.seed, digest(&self.map, &self.figures))
    }

    /// Plays those of the first `games` that have not been played, on every core.
    ///
    /// If it is cancelled, [`Self::results`] keeps those that ended.
    pub fn run(&self, games: usize, progress: &Progress) -> Result<Arc<Results>, Report> {
        self.run_within(games, 0, games, progress)
    }

    /// [`Self::run`] as part of work that has `total` games, of which `elsewhere` were played on other maps.
    pub fn run_within(
        &self,
        games: usize,
        elsewhere: usize,
        total: usize,
        progress: &Progress,
    ) -> Result<Arc<Results>, Report> {
        self.run_telling(games, |played| progress.report(elsewhere + played, total), progress)
    }

    /// [`Self::run`], which reports nothing itself, but tells `on_game` how many have ended after each.
    pub fn run_telling(
        &self,
        games: usize,
        on_game: impl Fn(usize) -> Result<(), Cancelled> + Sync,
        progress: &Progress,
    ) -> Result<Arc<Results>, Report> {
        let missing = self.results().missing(games);
        on_every_core(missing.len(), |index| {
            let game = self.series.play(missing[index], progress)?;
            Arc::make_mut(&mut self.lock()).add(missing[index], game);
            let played = self.lock().games().len();
            on_game(played).map_err(Report::from)
        })?;
        Ok(self.results())
    }

    fn lock(&self) -> MutexGuard<'_, Arc<Results>> {
        self.results.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
