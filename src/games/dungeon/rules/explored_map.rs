use pathfinding::directed::bfs::bfs;
use rustc_hash::FxHashMap;

use super::layout::Layout;
use super::{Smell, Trail};
use crate::grid::Position;

/// What the player remembers of a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    /// The smell when they were last there.
    pub smell: Smell,
    /// Whether an Otyugh has died or moved since, so that the smell may have changed.
    pub stale: bool,
}

/// The places that the player has been to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct ExploredMap {
    visits: FxHashMap<Position, Visit>,
}

impl ExploredMap {
    /// Remembers `place` as it smells now.
    pub fn note(&mut self, place: Position, layout: &Layout) {
        self.visits.insert(place, Visit { smell: Smell::at(place, layout), stale: false });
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
    pub fn way(&self, from: Position, goal: Position, layout: &Layout) -> Option<Trail> {
        let Layout { maze, rooms, .. } = layout;
        let onward = |&place: &Position| {
            let allowed = move |next| {
                (place, next) == (from, goal) || self.visits.contains_key(&next) && !rooms[next].is_lair()
            };
            maze.passages(place).map(|(_, next)| next).filter(move |&next| allowed(next))
        };
        let places = bfs(&from, onward, |&place| place == goal)?;
        let steps =
            places.windows(2).filter_map(|pair| maze.passages(pair[0]).find(|step| step.1 == pair[1]));
        Some(Trail { from, steps: steps.collect() })
    }
}
