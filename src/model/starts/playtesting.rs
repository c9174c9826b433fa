use std::sync::Arc;

use crate::analysis::starts::{Claim, Territory};
use crate::base::{Cancelled, Report, Task, Workers};
use crate::games::empire::rules::playtest::{Playtest, Results};
use crate::grid::{Grid, Position};
use crate::world::{Map, Snapshot};

/// A tile is usually a start's if it holds it at the end of this share of the games, and disputed from the second.
const USUALLY: f64 = 0.5;
const SOMETIMES: f64 = 0.2;

/// A playtest of an open map, under way or finished.
pub struct PlaytestRun {
    pub playtest: Playtest,
    /// The games so far.
    pub results: Arc<Results>,
    /// Who usually ends up holding each tile.
    pub holders: Territory,
    tested: (Snapshot, Vec<Position>),
    state: State,
}

enum State {
    Waiting,
    Running(Task<Result<Arc<Results>, Cancelled>>),
    Ended,
}

impl PlaytestRun {
    /// `playtest`, which is of `map`. Unless its games have been played, they begin with the next update.
    pub(super) fn new(playtest: Playtest, map: &Map) -> Self {
        let results = playtest.results();
        Self {
            holders: holders(&results),
            tested: (map.snapshot(), map.markers().start_positions()),
            state: if results.games().is_empty() { State::Waiting } else { State::Ended },
            playtest,
            results,
        }
    }

    /// Whether more games are to come.
    pub fn is_running(&self) -> bool {
        !matches!(self.state, State::Ended)
    }

    /// Whether the tiles and starts of `map` are still those that were played on.
    pub fn is_of(&self, map: &Map) -> bool {
        self.tested.1 == map.markers().start_positions() && has_same_tiles(&self.tested.0, map)
    }

    /// Plays no more games, and keeps those that have ended.
    pub(super) fn stop(&mut self) {
        self.state = State::Ended;
    }

    /// Takes in the games that have ended.
    pub(super) fn update(&mut self, workers: &Workers) -> Result<(), Report> {
        let outcome = match &self.state {
            State::Waiting => {
                let playtest = self.playtest.clone();
                self.state = State::Running(workers.start(move |progress| playtest.run(progress)));
                None
            }
            State::Running(task) => task.poll(),
            State::Ended => return Ok(()),
        };
        let results = self.playtest.results();
        if results.games().len() != self.results.games().len() {
            self.holders = holders(&results);
            self.results = results;
        }
        if outcome.is_some() {
            self.stop();
        }
        outcome.transpose().map(drop)
    }
}

/// Undoing an edit brings the tiles back in rows of their own.
fn has_same_tiles(tested: &Snapshot, map: &Map) -> bool {
    let is_same = |row| tested.shares_row(map, row) || tested.row(row) == map.row(row);
    tested.size() == map.size() && Arc::ptr_eq(tested.rules(), map.rules()) && (0..map.rows()).all(is_same)
}

fn holders(results: &Results) -> Territory {
    Territory(Grid::from_fn(results.fights().size(), |tile| match results.usual_holder(tile) {
        Some((holder, share)) if share >= USUALLY => Claim::Player(holder.0),
        Some((_, share)) if share >= SOMETIMES => Claim::Contested,
        _ => Claim::Nobody,
    }))
}
