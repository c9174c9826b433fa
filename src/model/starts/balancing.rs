use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::base::{Config, Progress, Report};
use crate::editor::{Document, Proposal, Revision};
use crate::fairness::{self, Goal, Judge};
use crate::grid::Position;
use crate::world::{Map, Markers, ResourceId};

/// One press of Balance.
pub struct Balancing {
    pub(super) goal: Goal,
    /// Whether the map's teams are to go.
    pub(super) drops_teams: bool,
    pub(super) config: Config,
    /// The judge, if it is not the usual one.
    pub(super) judge: Option<Arc<dyn Judge>>,
    pub watch: Watch,
}

/// The line between a balancing and the panel: the best fairness so far one way, and Stop the other.
#[derive(Clone, Default)]
pub struct Watch(Arc<Mutex<Watched>>);

#[derive(Default)]
struct Watched {
    best: Option<f64>,
    progress: Progress,
    is_stopped: bool,
}

impl Watch {
    /// The fairness of the best map so far, in the games of the search.
    pub fn best(&self) -> Option<f64> {
        self.lock().best
    }

    /// How much of the search is done, from 0 to 1. It may end sooner.
    pub fn fraction(&self) -> f32 {
        self.lock().progress.fraction()
    }

    /// [`Progress::time_left`], if the search uses all its games.
    pub fn time_left(&self) -> Option<String> {
        self.lock().progress.time_left()
    }

    /// Ends the search with the best map so far, where cancelling would drop it.
    pub fn stop(&self) {
        let mut watched = self.lock();
        watched.is_stopped = watched.best.is_some();
        watched.progress.cancel();
    }

    /// Whether [`Self::stop`] ended it, and it has a map.
    pub fn is_stopped(&self) -> bool {
        self.lock().is_stopped
    }

    fn lock(&self) -> MutexGuard<'_, Watched> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What a balancing, or an offer, made of a snapshot.
pub struct Balanced {
    pub proposal: Proposal,
    /// What follows "Undo" in a menu.
    pub name: &'static str,
    shortfall: Option<String>,
}

/// What a balancing did.
pub struct BalanceReport {
    /// The state of the map that it left.
    pub revision: Revision,
    /// How many starts were placed or moved.
    pub placed: usize,
    /// The tiles whose resources changed.
    pub changed: Vec<Position>,
    /// How many of each resource were added, and how many removed, where any were.
    pub resources: Vec<(ResourceId, usize, usize)>,
    /// Why the target was missed, if it was.
    pub shortfall: Option<String>,
}

impl Balanced {
    /// The change that was `offered` for the map that was `played`.
    pub fn of_offer(played: &Map, offered: &Map) -> Self {
        Self {
            proposal: Proposal { snapshot: played.clone(), result: offered.clone() },
            name: "suggested change",
            shortfall: None,
        }
    }

    /// What it did, now that it is merged into `document`, whose map was `old`.
    pub fn report(self, old: &Map, document: &Document) -> BalanceReport {
        let new = document.map();
        let changed = Vec::from_iter(new.tiles().filter(|&(at, tile)| tile != old[at]).map(|(at, _)| at));
        let only_in = |one: &Map, other: &Map, id| {
            changed.iter().filter(|&&at| one[at].has(id) && !other[at].has(id)).count()
        };
        let resources =
            new.rules().resource_ids().map(|id| (id, only_in(new, old, id), only_in(old, new, id)));
        let resources = resources.filter(|&(_, added, removed)| added + removed > 0).collect();
        let old_starts = old.markers().start_positions();
        let placed =
            new.markers().starts.iter().filter(|start| !old_starts.contains(&start.position)).count();
        BalanceReport { revision: document.revision(), placed, changed, resources, shortfall: self.shortfall }
    }
}

impl Balancing {
    /// The same balancing, with the games of `judge`.
    pub fn judged_by(self, judge: Arc<dyn Judge>) -> Self {
        Self { judge: Some(judge), ..self }
    }

    /// Balances `snapshot`.
    pub fn run(&self, snapshot: Map, progress: &Progress) -> Result<Balanced, Report> {
        self.watch.lock().progress = progress.clone();
        let judge =
            self.judge.clone().map_or_else(|| fairness::usual_judge(snapshot.rules(), &self.config), Ok)?;
        let mut markers = Markers::clone(snapshot.markers());
        markers.teams.retain(|_| !self.drops_teams);
        let on_better = |fairness| self.watch.lock().best = Some(fairness);
        let map = snapshot.clone().with_markers(markers);
        let found = fairness::balance(&map, &self.goal, &*judge, &self.config, &on_better, progress)?;
        Ok(Balanced {
            proposal: Proposal { snapshot, result: found.map },
            name: "balancing",
            shortfall: found.shortfall,
        })
    }
}
