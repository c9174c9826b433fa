//! Finding the way through the rooms that the player knows.

use std::borrow::Cow;

use pathfinding::prelude::dijkstra;

use super::Journey;
use crate::games::rpg::rules::room::Room;
use crate::grid::Position;

/// What passing through a room with hostiles costs, in steps. It is more than any way round.
const FIGHT: u64 = 1 << 32;

impl Journey {
    /// The number of the exit that begins the shortest known way to `goal`. The living go round hostiles
    /// where they can.
    pub(in crate::games::rpg::rules) fn exit_towards(&self, goal: Position) -> Option<usize> {
        let onward = |&place: &Position| {
            let Some(room) = self.known_room(place) else { return Vec::new() };
            let is_guarded =
                place != self.here.place && !self.hero.is_ghost() && room.hostiles().next().is_some();
            room.exits.iter().map(|exit| (exit.to, if is_guarded { FIGHT } else { 1 })).collect()
        };
        let next = *dijkstra(&self.here.place, onward, |&place| place == goal)?.0.get(1)?;
        self.here.exits.iter().position(|exit| exit.to == next)
    }

    /// The room at `place` if its exits are known: from a visit, or because it lies in the open and in sight.
    fn known_room(&self, place: Position) -> Option<Cow<'_, Room>> {
        match self.visited_room(place) {
            Some(room) => Some(Cow::Borrowed(room)),
            None if self.has_seen_clearly(place) => self.setup.room(place).map(Cow::Owned),
            None => None,
        }
    }
}
