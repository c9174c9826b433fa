use std::collections::BTreeSet;
use std::sync::Arc;

use super::setup::{Destination, Lock, Object, ObjectId, Passage, Room, RoomId};
use super::troll::Round;
use super::words::{self, FORCED};
use super::{Action, Event, Refusal, Setup};
use crate::base::Chance;

/// An adventure being played.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(super) setup: Arc<Setup>,
    pub(super) room: RoomId,
    /// The room of each object, or `None` while it is carried.
    pub(super) places: Vec<Option<RoomId>>,
    pub(super) visited: BTreeSet<RoomId>,
    /// The secret words that have worked.
    pub(super) secrets: BTreeSet<String>,
    /// The ways that have been taken, the earliest first.
    pub(super) trails: Vec<Trail>,
    /// The motion from this room that a troll, or the room itself, last barred.
    pub(super) barred: Option<String>,
    pub(super) moves: u64,
    pub(super) chance: Chance,
    phase: Phase,
}

/// Where a motion from a room last left the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Trail {
    pub from: RoomId,
    pub motion: String,
    pub to: RoomId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Exploring,
    /// Playing a troll for the way to a destination.
    Troll(Round, Destination),
    Over,
}

impl Game {
    /// A new game, and its opening.
    pub fn start(setup: Arc<Setup>, seed: u64) -> (Self, Vec<Event>) {
        let mut game = Self::unopened(setup, Chance::new(seed));
        let mut events = vec![Event::Introduced];
        game.travel(Destination::Room(0), &mut events);
        (game, events)
    }

    pub(super) fn unopened(setup: Arc<Setup>, chance: Chance) -> Self {
        Self {
            room: 0,
            places: setup.objects.iter().map(|object| object.start).collect(),
            visited: BTreeSet::new(),
            secrets: BTreeSet::new(),
            trails: Vec::new(),
            barred: None,
            moves: 0,
            chance,
            phase: Phase::Exploring,
            setup,
        }
    }

    /// Starts over, with fresh chance, and gives the opening.
    pub fn restart(&mut self) -> Vec<Event> {
        let (fresh, opening) = Self::start(Arc::clone(&self.setup), self.chance.bits());
        *self = fresh;
        opening
    }

    /// Does `action`. After a refusal the game is as it was.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        match (self.phase, action) {
            (_, Action::Help) => Ok(self.help()),
            (_, Action::Inventory) => Ok(vec![Event::Carrying(self.objects_at(None).collect())]),
            (_, Action::Map) => Ok(vec![Event::Mapped(self.explored_map().in_words())]),
            (Phase::Over, _) => Err(Refusal::Over),
            (Phase::Troll(round, _), Action::Look) => Ok(vec![turn(round)]),
            (Phase::Troll(round, to), Action::Grab(count)) if round.choices().contains(&count) => {
                Ok(self.answer(round.after(count), to))
            }
            (Phase::Troll(..), Action::Flee) => {
                self.phase = Phase::Exploring;
                Ok(vec![Event::Fled])
            }
            (Phase::Troll(round, _), _) => Err(Refusal::TrollWaits(round.choices())),
            (_, Action::Grab(_) | Action::Flee) => Err(Refusal::NoTroll),
            (_, Action::Go(motion)) if self.here().offers(&motion) => self.go(motion),
            (_, Action::Go(motion)) if words::is_direction(&motion) => Err(Refusal::NoWay),
            (_, Action::Go(word)) => Err(Refusal::UnknownWord(word)),
            (_, Action::GoTo(name)) => self.walk(self.explored_map().way_to_name(&name)?),
            (_, Action::Revisit(room)) => self.walk(self.explored_map().way_to_room(room)?),
            (_, Action::Examine(name)) => Ok(vec![self.examine(&name).ok_or(Refusal::Unremarkable(name))?]),
            (_, Action::Again) => self.go(self.barred.clone().ok_or(Refusal::NothingToRetry)?),
            (_, Action::Take(name)) => self.take(Some(&name)).ok_or(Refusal::NotHere(name)),
            (_, Action::TakeAll) => self.take(None).ok_or(Refusal::NothingHere),
            (_, Action::Drop(name)) => self.put_down(Some(&name)).ok_or(Refusal::NotCarried(name)),
            (_, Action::DropAll) => self.put_down(None).ok_or(Refusal::NothingCarried),
            (_, Action::Look) => Ok(self.look()),
            (_, Action::Exits) => Ok(vec![Event::Exits(self.known_exits())]),
        }
    }

    /// The adventure.
    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    /// The room that the player is in.
    pub fn here(&self) -> &Room {
        &self.setup.rooms[self.room]
    }

    /// Whether room 0 has been reached.
    pub fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    /// The round being played against a troll, if there is one.
    pub fn round(&self) -> Option<Round> {
        if let Phase::Troll(round, _) = self.phase { Some(round) } else { None }
    }

    /// The objects in this room.
    pub fn objects_here(&self) -> impl Iterator<Item = &Object> {
        self.objects_at(Some(self.room)).map(|id| &self.setup.objects[id])
    }

    /// The objects that the player carries.
    pub fn carried(&self) -> impl Iterator<Item = &Object> {
        self.objects_at(None).map(|id| &self.setup.objects[id])
    }

    /// The plain directions from here: the full name of each, and the game's word for it.
    pub fn directions(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        words::directions().filter_map(|(name, spellings)| {
            Some((name, spellings.into_iter().find(|word| self.here().offers(word))?))
        })
    }

    /// The secret words that the player has used, wherever that was.
    pub fn secrets(&self) -> impl Iterator<Item = &str> {
        self.secrets.iter().map(String::as_str)
    }

    /// The room's description, and what lies in it.
    pub fn look(&self) -> Vec<Event> {
        [Event::Described(self.room)].into_iter().chain(self.stay()).collect()
    }

    /// How many places have been visited. Rooms that are only messages are none.
    pub(super) fn found(&self) -> usize {
        self.visited.iter().filter(|&&room| !self.setup.rooms[room].is_message()).count()
    }

    /// An object in reach, or else what the room's description says of `name`.
    fn examine(&self, name: &str) -> Option<Event> {
        let mut in_reach = self.objects_at(None).chain(self.objects_at(Some(self.room)));
        if let Some(object) = in_reach.find(|&id| self.setup.objects[id].name == name) {
            let key = Lock::Key(name.to_owned());
            let matters_here = self.here().passages.iter().any(|passage| passage.lock == key);
            return Some(Event::Examined { object, is_carried: self.places[object].is_none(), matters_here });
        }
        let noun = words::words_of(name).pop()?;
        let is_noun = |word: &String| word.trim_end_matches('S') == noun.trim_end_matches('S');
        let sentences = self.here().description.split_inclusive(['.', '!', '?', '\n']);
        let told: String =
            sentences.filter(|sentence| words::words_of(sentence).iter().any(is_noun)).collect();
        (!told.is_empty()).then(|| Event::Recalled(told.trim().to_owned()))
    }

    /// Takes each motion for as long as it leads to the room given with it. Only the last step is told in full.
    fn walk(&mut self, steps: Vec<(String, RoomId)>) -> Result<Vec<Event>, Refusal> {
        let (mut taken, mut events) = (Vec::new(), Vec::new());
        for (motion, expected) in steps {
            match self.go(motion.clone()) {
                Ok(latest) => events = latest,
                Err(refusal) if taken.is_empty() => return Err(refusal),
                Err(refusal) => {
                    events.push(Event::Stopped(refusal));
                    break;
                }
            }
            taken.push(words::direction_name(&motion).unwrap_or(&motion).to_owned());
            if self.room != expected || self.phase != Phase::Exploring {
                break;
            }
        }
        events.insert(0, Event::Walked(taken));
        Ok(events)
    }

    fn help(&self) -> Vec<Event> {
        match self.round() {
            Some(round) => challenge(round).into(),
            None => vec![Event::Helped],
        }
    }

    fn known_exits(&self) -> Vec<String> {
        let secrets = self.secrets().filter(|word| self.here().offers(word));
        self.directions().map(|(_, word)| word.to_owned()).chain(secrets.map(str::to_owned)).collect()
    }

    fn objects_at(&self, place: Option<RoomId>) -> impl Iterator<Item = ObjectId> {
        (0..self.places.len()).filter(move |&id| self.places[id] == place)
    }

    /// What follows the description of the room that the player stays in.
    fn stay(&self) -> impl Iterator<Item = Event> {
        let is_untold = self.here().is_forced() && self.here().description.is_empty();
        is_untold.then_some(Event::Located(self.room)).into_iter().chain(self.notice())
    }

    fn notice(&self) -> Option<Event> {
        let objects: Vec<_> = self.objects_at(Some(self.room)).collect();
        (!objects.is_empty()).then_some(Event::Noticed(objects))
    }

    fn take(&mut self, name: Option<&str>) -> Option<Vec<Event>> {
        let taken = self.shift(name, Some(self.room), None)?;
        Some([Event::Took(taken), Event::Located(self.room)].into_iter().chain(self.notice()).collect())
    }

    fn put_down(&mut self, name: Option<&str>) -> Option<Vec<Event>> {
        Some(vec![Event::Dropped(self.shift(name, None, Some(self.room))?)])
    }

    /// Moves one object called `name`, or without a name all, unless there is none.
    fn shift(
        &mut self,
        name: Option<&str>,
        from: Option<RoomId>,
        to: Option<RoomId>,
    ) -> Option<Vec<ObjectId>> {
        let moved: Vec<ObjectId> = match name {
            Some(name) => {
                Vec::from_iter(self.objects_at(from).find(|&id| self.setup.objects[id].name == name))
            }
            None => self.objects_at(from).collect(),
        };
        for &id in &moved {
            self.places[id] = to;
        }
        (!moved.is_empty()).then_some(moved)
    }

    fn go(&mut self, motion: String) -> Result<Vec<Event>, Refusal> {
        let passage = self.passage(&motion)?;
        self.moves = self.moves.saturating_add(1);
        if motion != FORCED && !words::is_direction(&motion) {
            self.secrets.insert(motion);
        }
        let mut events = Vec::new();
        if let Some(to) = self.approach(&passage, &mut events) {
            self.follow(passage.motion, to, &mut events);
        }
        Ok(events)
    }

    /// The first passage for `motion` that the player can attempt.
    fn passage(&self, motion: &str) -> Result<Passage, Refusal> {
        let mut refusal = Refusal::Shut;
        for passage in self.here().passages_for(motion) {
            match &passage.lock {
                Lock::Key(key) if self.carried().all(|object| object.name != *key) => {
                    refusal = Refusal::Locked;
                }
                Lock::Shut => {}
                Lock::Open | Lock::Key(_) | Lock::Troll => return Ok(passage.clone()),
            }
        }
        Err(refusal)
    }

    /// Where `passage` leads, unless a troll steps in the way.
    fn approach(&mut self, passage: &Passage, events: &mut Vec<Event>) -> Option<Destination> {
        if passage.lock != Lock::Troll {
            return Some(passage.to);
        }
        let round = self.setup.troll.challenge(&mut self.chance);
        self.phase = Phase::Troll(round, passage.to);
        self.barred = Some(passage.motion.clone());
        events.extend(challenge(round));
        None
    }

    /// Travels to `to` by `motion`, and notes for the map where that led.
    fn follow(&mut self, motion: String, to: Destination, events: &mut Vec<Event>) {
        let from = self.room;
        self.travel(to, events);
        let trail = Trail { from, motion, to: self.room };
        if !self.is_over() && !self.trails.contains(&trail) {
            self.trails.retain(|old| (old.from, &old.motion) != (from, &trail.motion));
            self.trails.push(trail);
        }
    }

    /// Goes to `to`, and on through forced rooms until one would be entered twice.
    fn travel(&mut self, mut to: Destination, events: &mut Vec<Event>) {
        let mut passed = BTreeSet::new();
        loop {
            let Destination::Room(room) = to else {
                self.phase = Phase::Over;
                return events.push(Event::Ended { moves: self.moves, visited: self.found() });
            };
            if !passed.insert(room) {
                break;
            }
            self.room = room;
            self.barred = self.here().is_forced().then(|| FORCED.to_owned());
            events.push(if self.visited.insert(room) {
                Event::Described(room)
            } else {
                Event::Revisited(room)
            });
            let Ok(passage) = self.passage(FORCED) else { break };
            let Some(next) = self.approach(&passage, events) else { return };
            to = next;
        }
        events.extend(self.stay());
    }

    /// The troll's turn, in a round for the way to `to`.
    fn answer(&mut self, round: Round, to: Destination) -> Vec<Event> {
        self.phase = Phase::Exploring;
        let Some(count) = self.setup.troll.reply(round, &mut self.chance) else {
            let mut events = vec![Event::TrollLost];
            self.follow(self.barred.clone().unwrap_or_default(), to, &mut events);
            return events;
        };
        let grabbed =
            Event::TrollGrabbed { count, remark: self.chance.below(self.setup.troll.remarks.len()) };
        let round = round.after(count);
        if round.choices().is_empty() {
            return vec![grabbed, Event::TrollWon];
        }
        self.phase = Phase::Troll(round, to);
        vec![grabbed, turn(round)]
    }
}

fn challenge(round: Round) -> [Event; 2] {
    [Event::TrollExplained { handful: round.handful }, turn(round)]
}

fn turn(round: Round) -> Event {
    Event::TrollWaits { heap: round.heap, choices: round.choices() }
}
