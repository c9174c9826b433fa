use pathfinding::directed::bfs::bfs;
use rustc_hash::FxHashMap;

use crate::games::dungeon::rules::{Game, Smell, Trail};
use crate::grid::Position;

/// What the player remembers of a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    /// The smell when they were last there.
    pub smell: Smell,
    /// Whether an Otyugh has died since, so that the smell may be gone.
    pub stale: bool,
}

/// The places that the player has been to.
#[derive(Default)]
pub struct ExploredMap {
    visits: FxHashMap<Position, Visit>,
}

impl ExploredMap {
    /// Remembers the place where the player is.
    pub fn note(&mut self, game: &Game) {
        self.visits.insert(game.player(), Visit { smell: game.smell(), stale: false });
    }

    /// Marks every smell as possibly out of date.
    pub fn mark_smells_stale(&mut self) {
        self.visits.values_mut().for_each(|visit| visit.stale = true);
    }

    /// What is remembered of `place`, if the player has been there.
    pub fn visit(&self, place: Position) -> Option<Visit> {
        self.visits.get(&place).copied()
    }

    /// The way to `goal`. One step may lead anywhere; a longer way keeps to places known to be safe.
    pub fn way_to(&self, goal: Position, game: &Game) -> Option<Trail> {
        let (from, maze) = (game.player(), game.maze());
        let onward = |&place: &Position| {
            let allowed = move |next| {
                (place, next) == (from, goal) || self.visits.contains_key(&next) && !game.room(next).is_lair()
            };
            maze.passages(place).map(|(_, next)| next).filter(move |&next| allowed(next))
        };
        let places = bfs(&from, onward, |&place| place == goal)?;
        let steps =
            places.windows(2).filter_map(|pair| maze.passages(pair[0]).find(|step| step.1 == pair[1]));
        Some(Trail { from, steps: steps.collect() })
    }
}
