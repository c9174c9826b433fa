use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::game::Trail;
use super::setup::{Destination, Lock, RoomId};
use super::words;
use super::{Event, Game, Refusal, Setup, Source};
use crate::base::{Chance, Problem, Report, text};

/// A game put aside. It goes by room numbers and object names, so it outlasts most edits to the adventure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    /// The adventure that it is a game of.
    pub source: Source,
    /// The name of the room, for a list of saves.
    pub place: String,
    room: i64,
    /// The room of each object, or `None` if it is carried.
    objects: Vec<(String, Option<i64>)>,
    visited: Vec<i64>,
    secrets: BTreeSet<String>,
    /// The ways taken: from, by which motion, and to. The first release did not note them.
    #[serde(default)]
    trails: Option<Vec<(i64, String, i64)>>,
    barred: Option<String>,
    moves: u64,
    chance: Chance,
}

impl Game {
    /// The game as it stands. A round against a troll is left out, to be started again.
    pub fn save(&self, source: Source) -> Result<Saved, Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        let number = |room: RoomId| self.setup.rooms[room].number;
        let places = self.setup.objects.iter().zip(&self.places);
        let trail = |trail: &Trail| (number(trail.from), trail.motion.clone(), number(trail.to));
        Ok(Saved {
            source,
            place: self.here().name.clone(),
            room: number(self.room),
            objects: places.map(|(object, place)| (object.name.clone(), place.map(number))).collect(),
            visited: self.visited.iter().copied().map(number).collect(),
            secrets: self.secrets.clone(),
            trails: Some(self.trails.iter().map(trail).collect()),
            barred: self.barred.clone(),
            moves: self.moves,
            chance: self.chance.clone(),
        })
    }

    /// The game that `saved` holds, and a look around. An object whose room is gone returns to its start.
    pub fn resume(setup: Arc<Setup>, saved: &Saved) -> Result<(Self, Vec<Event>), Report> {
        let rooms: BTreeMap<i64, RoomId> = setup.rooms.iter().map(|room| room.number).zip(0..).collect();
        let room = *rooms.get(&saved.room).ok_or_else(|| {
            let place = text::quoted(&saved.place);
            Problem::error(format!("the game was saved in {place}, which the adventure no longer has"))
        })?;
        let mut game = Self::unopened(Arc::clone(&setup), saved.chance.clone());
        let mut places: BTreeMap<&str, Vec<Option<i64>>> = BTreeMap::new();
        for (name, place) in saved.objects.iter().rev() {
            places.entry(name).or_default().push(*place);
        }
        for (object, place) in setup.objects.iter().zip(&mut game.places) {
            if let Some(kept) = places.get_mut(object.name.as_str()).and_then(Vec::pop) {
                *place = kept.and_then(|number| rooms.get(&number).copied().or(object.start));
            }
        }
        game.room = room;
        game.visited = saved.visited.iter().filter_map(|number| rooms.get(number)).copied().collect();
        game.secrets = saved.secrets.intersection(&setup.motions).cloned().collect();
        let trail = |(from, motion, to): &(i64, String, i64)| {
            let trail = Trail { from: *rooms.get(from)?, motion: motion.clone(), to: *rooms.get(to)? };
            setup.rooms[trail.from].passages_for(motion).next().map(|_| trail)
        };
        game.trails = match &saved.trails {
            Some(trails) => trails.iter().filter_map(trail).collect(),
            None => game.likely_trails(),
        };
        game.barred = saved.barred.clone();
        game.moves = saved.moves;
        let events = [Event::Resumed].into_iter().chain(game.look()).collect();
        Ok((game, events))
    }

    /// The passages between visited places whose words the player knows.
    fn likely_trails(&self) -> Vec<Trail> {
        let is_place = |room: &RoomId| self.visited.contains(room) && !self.setup.rooms[*room].is_message();
        let mut trails = Vec::new();
        for from in self.visited.iter().copied().filter(is_place) {
            for passage in &self.setup.rooms[from].passages {
                let is_known = words::is_direction(&passage.motion) || self.secrets.contains(&passage.motion);
                if let Destination::Room(to) = passage.to
                    && is_known
                    && is_place(&to)
                    && passage.lock != Lock::Shut
                {
                    trails.push(Trail { from, motion: passage.motion.clone(), to });
                }
            }
        }
        trails
    }
}
