//! Playing the games.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::results::Results;
use crate::base::text::{counted, grouped};
use crate::base::{Cancelled, Chance, Config, Problem, Progress, Report};
use crate::games::empire::rules::{
    Controller, EmpireConfig, Game, Happening, PlayerId, Setup, Strength, bot,
};
use crate::grid::Position;
use crate::world::Map;

/// How much to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlaytestOptions {
    pub games: usize,
    /// The turn limit, or `None` for that of `config/empire.ron`.
    pub turns: Option<u32>,
    pub seed: u64,
}

impl PlaytestOptions {
    /// How many games may be asked for.
    pub const GAMES: RangeInclusive<usize> = 1..=100_000;
    /// How many are played unless the user says otherwise.
    pub const USUAL_GAMES: usize = 200;

    /// The usual number of games, of the usual length.
    pub fn new(seed: u64) -> Self {
        Self { games: Self::USUAL_GAMES, turns: None, seed }
    }

    /// Refuses a number of games or turns that is out of range.
    pub fn check(self) -> Result<Self, Problem> {
        if !Self::GAMES.contains(&self.games) {
            let limit = grouped(Self::GAMES.end());
            return Err(Problem::error(format!("the number of games is from 1 to the limit of {limit}")));
        }
        if self.turns.is_some_and(|turns| !EmpireConfig::TURNS.contains(&turns)) {
            let limit = grouped(EmpireConfig::TURNS.end());
            return Err(Problem::error(format!("the number of turns is from 1 to the limit of {limit}")));
        }
        Ok(self)
    }
}

/// Games of the strongest bots from a map's starts. Clones share their results, so one can run on a worker
/// while another is read.
#[derive(Clone, Debug)]
pub struct Playtest {
    setup: Setup,
    games: usize,
    results: Arc<Mutex<Arc<Results>>>,
}

impl Playtest {
    /// Refuses a map that has no starts, too many, or is unfit for Empire. It plays nothing yet.
    pub fn new(map: &Map, options: PlaytestOptions, config: &Config) -> Result<Self, Report> {
        let PlaytestOptions { games, turns, seed } = options.check()?;
        let (starts, (least, most)) = (map.markers().starts.len(), Setup::PLAYERS.into_inner());
        if !Setup::PLAYERS.contains(&starts) {
            // Placing starts would be no remedy for these faults.
            Setup::check_map(map, least)?;
            let found = counted(starts, "start");
            let remedy = if starts < least { "place some first" } else { "remove some first" };
            let message = format!("the map has {found}, and a playtest needs {least} to {most}; {remedy}");
            return Err(Problem::error(message).into());
        }
        let bots = vec![Controller::Bot(Strength::Hard); starts];
        let mut setup = Setup::new(map, &bots, seed, config, &Progress::default())?;
        setup.turns = turns.unwrap_or(setup.turns);
        let results = Arc::new(Mutex::new(Arc::new(Results::new(&setup))));
        Ok(Self { setup, games, results })
    }

    /// How many games it has in all.
    pub fn games(&self) -> usize {
        self.games
    }

    /// The seed of its options.
    pub fn seed(&self) -> u64 {
        self.setup.seed
    }

    /// The game with this `number`, from 0. With [`bot::play_turn`] for every move, it goes as it did here.
    pub fn setup(&self, number: usize) -> Setup {
        let mut setup = self.setup.clone();
        // Neighbouring seeds must share no games.
        setup.seed = Chance::new(Chance::new(setup.seed).bits().wrapping_add(number as u64)).bits();
        setup.first = PlayerId((number % setup.seats().len()) as u8);
        setup
    }

    /// The results of the games that have ended so far. It is cheap enough to ask in every frame.
    pub fn results(&self) -> Arc<Results> {
        Arc::clone(&self.lock())
    }

    /// Plays all the games afresh, on every core. If it is cancelled, [`Self::results`] keeps those that ended.
    pub fn run(&self, progress: &Progress) -> Result<Arc<Results>, Cancelled> {
        self.run_on(rayon::current_num_threads(), progress, |ended| progress.report(ended, self.games))
    }

    /// The games get threads of their own: in rayon's shared pool they would hold up the window's short jobs.
    pub(in crate::games::empire::rules) fn run_on(
        &self,
        threads: usize,
        progress: &Progress,
        report: impl Fn(usize) -> Result<(), Cancelled> + Sync,
    ) -> Result<Arc<Results>, Cancelled> {
        *self.lock() = Arc::new(Results::new(&self.setup));
        let next = AtomicUsize::new(0);
        let work = || -> Result<(), Cancelled> {
            while let number = next.fetch_add(1, Relaxed)
                && number < self.games
            {
                let (game, fights) = play(&self.setup(number), progress)?;
                Arc::make_mut(&mut self.lock()).add(number, &game, &fights);
                report(self.results().games().len())?;
            }
            Ok(())
        };
        std::thread::scope(|scope| {
            for _ in 1..threads {
                scope.spawn(work);
            }
            work()
        })?;
        if progress.is_cancelled() { Err(Cancelled) } else { Ok(self.results()) }
    }

    fn lock(&self) -> MutexGuard<'_, Arc<Results>> {
        self.results.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The game at its end, and where each fight in it was.
fn play(setup: &Setup, progress: &Progress) -> Result<(Game, Vec<Position>), Cancelled> {
    let (mut game, mut fights) = (Game::new(setup), Vec::new());
    while game.ending().is_none() {
        if progress.is_cancelled() {
            return Err(Cancelled);
        }
        let events = bot::play_turn(&mut game).into_iter();
        fights.extend(
            events
                .filter(|event| matches!(event.what, Happening::Fought { .. }))
                .filter_map(|event| event.position),
        );
    }
    Ok((game, fights))
}
