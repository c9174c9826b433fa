//! Finding the way through the rooms that the player knows.

use std::borrow::Cow;

use pathfinding::prelude::dijkstra;

use super::{Journey, Sight};
use crate::grid::Position;

/// What passing through a room with hostiles costs, in steps. It is more than any way round.
const FIGHT: u64 = 1 << 32;

impl Journey {
    /// The number of the exit that begins the way to `goal`.
    pub(in crate::games::rpg::rules) fn exit_towards(&self, goal: Position) -> Option<usize> {
        let next = *self.route_to(goal)?.first()?;
        self.here.exits.iter().position(|exit| exit.to == next)
    }

    /// The rooms after this one on the shortest known way to `goal`. The living go round hostiles where they can.
    ///
    /// The way to a place on the camp's signpost may cross unseen land, whose hostiles are not yet known.
    pub(super) fn route_to(&self, goal: Position) -> Option<Vec<Position>> {
        let sight = self.setup.tiles().map(|tiles| self.sight_of(tiles));
        let is_in_sight = |place| sight.as_ref().is_some_and(|sight| sight.get(place) == Some(&Sight::Near));
        let is_signposted = self.setup.signposts().iter().any(|&(place, _)| place == goal);
        let onward = |&place: &Position| {
            let is_known = self.visited_room(place).is_some() || is_in_sight(place);
            let room = match self.visited_room(place) {
                Some(room) => Some(Cow::Borrowed(room)),
                None if is_known || is_signposted => self.setup.room(place).map(Cow::Owned),
                None => None,
            };
            let Some(room) = room else { return Vec::new() };
            let has_hostiles = is_known && room.hostiles().next().is_some();
            let is_guarded = has_hostiles && place != self.here.place && !self.hero.is_ghost();
            room.exits.iter().map(|exit| (exit.to, if is_guarded { FIGHT } else { 1 })).collect()
        };
        Some(dijkstra(&self.here.place, onward, |&place| place == goal)?.0.split_off(1))
    }
}
