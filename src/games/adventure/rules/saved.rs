use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::setup::RoomId;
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
    barred: Option<String>,
    moves: u64,
    chance: Chance,
}

impl Game {
    /// What leaving would lose, if anything happened since the game was `kept`.
    pub fn parting_warning(&self, kept: &Self) -> Option<&'static str> {
        (!self.is_over() && self != kept).then_some("What you have done since you last saved will be lost.")
    }

    /// The game as it stands. A round against a troll is left out, to be started again.
    pub fn save(&self, source: Source) -> Result<Saved, Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        let number = |room: RoomId| self.setup.rooms[room].number;
        let places = self.setup.objects.iter().zip(&self.places);
        Ok(Saved {
            source,
            place: self.here().name.clone(),
            room: number(self.room),
            objects: places.map(|(object, place)| (object.name.clone(), place.map(number))).collect(),
            visited: self.visited.iter().copied().map(number).collect(),
            secrets: self.secrets.clone(),
            barred: self.barred.clone(),
            moves: self.moves,
            chance: self.chance.clone(),
        })
    }

    /// The game that `saved` holds, and a look around. An object whose room is gone returns to its start.
    pub fn resume(setup: Arc<Setup>, saved: &Saved) -> Result<(Self, Vec<Event>), Report> {
        let rooms: BTreeMap<i64, RoomId> = setup.rooms.iter().map(|room| room.number).zip(0..).collect();
        let room = *rooms.get(&saved.room).ok_or_else(|| {
            let place = format!("room {}, {}", saved.room, text::quoted(&saved.place));
            Problem::error(format!("the game was saved in {place}, which the adventure no longer has"))
        })?;
        let mut game = Self::unopened(Arc::clone(&setup), saved.chance.clone());
        let mut places: BTreeMap<&str, Vec<Option<i64>>> = BTreeMap::new();
        for (name, place) in saved.objects.iter().rev() {
            places.entry(name).or_default().push(*place);
        }
        for (object, place) in setup.objects.iter().zip(&mut game.places) {
            if let Some(kept) = places.get_mut(object.name.as_str()).and_then(Vec::pop) {
                *place = kept.map(|number| rooms.get(&number).copied().unwrap_or(object.start));
            }
        }
        game.room = room;
        game.visited = saved.visited.iter().filter_map(|number| rooms.get(number)).copied().collect();
        game.secrets = saved.secrets.intersection(&setup.motions).cloned().collect();
        game.barred = saved.barred.clone();
        game.moves = saved.moves;
        let events = [Event::Resumed].into_iter().chain(game.look()).collect();
        Ok((game, events))
    }
}
