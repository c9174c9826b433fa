//! A game under way: whose eyes the screen has, undo, the log, and the bots' moves.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::sounds::Sound;
use super::storage::Saved;
use crate::base::{Report, Task, Workers};
use crate::empire::{Action, Controller, Event, Game, PlayerId, Refusal, View, bot};

/// The log forgets its oldest lines beyond this many.
const LONGEST_LOG: usize = 2000;
const MOST_UNDONE: usize = 100;

/// How fast a game goes on in which only bots are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Paused,
    Slow,
    Fast,
}

impl Pace {
    /// The time between two turns.
    fn pause(self) -> Option<Duration> {
        match self {
            Self::Paused => None,
            Self::Slow => Some(Duration::from_millis(900)),
            Self::Fast => Some(Duration::from_millis(40)),
        }
    }
}

/// Who is looking at the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eyes {
    Of(PlayerId),
    /// Nothing shows until this person has taken the seat.
    Awaiting(PlayerId),
    /// No person is in the game any more, so nothing is hidden.
    Onlooker,
}

/// A game, and what the window adds to its rules.
pub struct Play {
    game: Game,
    pub eyes: Eyes,
    /// The events that have words, the oldest first.
    pub log: Vec<Event>,
    /// The events of the last change, to animate.
    pub news: Vec<Event>,
    /// What has yet to be heard.
    pub sound: Option<Sound>,
    /// Differs after every change, in this game or any other.
    pub version: u64,
    pub refusal: Option<Refusal>,
    /// Whether the turn has just failed to end, because a unit needs new orders.
    pub is_turn_held: bool,
    pub shows_hints: bool,
    pub pace: Pace,
    /// For each player, the length of the log when it last ended a move.
    unread: Vec<usize>,
    /// Earlier states of this turn, each with the length of its log.
    undo: Vec<(Game, usize)>,
    bots: Option<Task<(Game, Vec<Event>)>>,
    last_bot_turn: Option<Duration>,
}

impl Play {
    /// Takes up a new or saved game.
    pub fn new(Saved { game, log, shows_hints }: Saved) -> Self {
        let read = log.iter().take_while(|event| event.turn < game.turn()).count();
        let mut play = Self {
            unread: game.player_ids().map(|_| read).collect(),
            game,
            eyes: Eyes::Onlooker,
            log,
            news: Vec::new(),
            sound: None,
            version: 0,
            refusal: None,
            is_turn_held: false,
            shows_hints,
            pace: Pace::Slow,
            undo: Vec::new(),
            bots: None,
            last_bot_turn: None,
        };
        play.take_in(Vec::new());
        play
    }

    /// What to save.
    pub fn saved(&self) -> Saved {
        Saved { game: self.game.clone(), log: self.log.clone(), shows_hints: self.shows_hints }
    }

    /// The whole game. While a person plays, show only [`Self::view`].
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What the person at the screen knows, unless there is none.
    pub fn view(&self) -> Option<View<'_>> {
        match self.eyes {
            Eyes::Of(player) => Some(self.game.view(player)),
            Eyes::Awaiting(_) | Eyes::Onlooker => None,
        }
    }

    /// That view, while it is that person's move.
    pub fn mover(&self) -> Option<View<'_>> {
        self.view().filter(|view| view.player() == self.game.current())
    }

    /// Whether the screen may show `event`.
    pub fn is_known(&self, event: &Event) -> bool {
        self.view().is_none_or(|view| event.is_known_to(view.player()))
    }

    /// The end of the log, from when `player` last ended a move. In a game just opened, it is this turn's part.
    pub fn log_since_last_move(&self, player: PlayerId) -> &[Event] {
        &self.log[self.unread[player.index()].min(self.log.len())..]
    }

    /// Whether any seat is a person's, in the game or out of it.
    pub fn has_people(&self) -> bool {
        self.game.player_ids().any(|id| is_person(&self.game, id))
    }

    /// The person, if only one plays or played.
    pub fn only_person(&self) -> Option<PlayerId> {
        let mut people = self.game.player_ids().filter(|&id| is_person(&self.game, id));
        people.next().filter(|_| people.next().is_none())
    }

    /// Whether the last action revealed nothing, and so can be taken back.
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Does `action` for the person whose move it is.
    pub fn act(&mut self, action: Action) {
        if self.mover().is_none() {
            return;
        }
        let before = (self.game.clone(), self.log.len());
        match self.game.apply(action) {
            Ok(events) => {
                if events.iter().any(Event::forbids_undo) {
                    self.undo.clear();
                } else {
                    self.undo.drain(..self.undo.len().saturating_sub(MOST_UNDONE));
                    self.undo.push(before);
                }
                self.take_in(events);
            }
            Err(refusal) => self.refusal = Some(refusal),
        }
    }

    /// Ends the move, unless a unit finishes its order on the way and could still do something.
    pub fn end_turn(&mut self) {
        let idle = |play: &Self| {
            let units = play.mover().into_iter().flat_map(View::own_units);
            Vec::from_iter(units.filter(|unit| unit.needs_orders()).map(|unit| unit.id))
        };
        let passed_over = idle(self);
        let (player, read) = (self.game.current(), self.log.len());
        self.act(Action::FollowOrders);
        if idle(self).iter().all(|unit| passed_over.contains(unit)) {
            if self.mover().is_some() {
                self.unread[player.index()] = read;
            }
            let moves = std::mem::take(&mut self.news);
            self.act(Action::EndTurn);
            self.news.splice(..0, moves);
        } else {
            self.is_turn_held = true;
        }
    }

    /// Takes the last action back.
    pub fn undo(&mut self) {
        if let Some((game, lines)) = self.undo.pop() {
            self.game = game;
            self.log.truncate(lines);
            self.take_in(Vec::new());
        }
    }

    /// Shows the game to the person who was awaited.
    pub fn take_seat(&mut self) {
        if let Eyes::Awaiting(player) = self.eyes {
            self.eyes = Eyes::Of(player);
            self.take_in(Vec::new());
        }
    }

    /// Lets the bots move, on a worker. Gives the time until their next turn, if they are being watched.
    pub fn update(&mut self, now: Duration, workers: &Workers) -> Result<Option<Duration>, Report> {
        if let Some(outcome) = self.bots.as_ref().and_then(Task::poll) {
            self.bots = None;
            let (game, events) = outcome?;
            let own_moves =
                if self.eyes == Eyes::Onlooker { Vec::new() } else { std::mem::take(&mut self.news) };
            self.game = game;
            self.take_in(events);
            self.news.splice(..0, own_moves);
        }
        if self.bots.is_some() || self.game.ending().is_some() || is_person(&self.game, self.game.current()) {
            return Ok(None);
        }
        if self.eyes == Eyes::Onlooker {
            let Some(pause) = self.pace.pause() else { return Ok(None) };
            let due = *self.last_bot_turn.get_or_insert(now) + pause;
            if now < due {
                return Ok(Some(due - now));
            }
        }
        self.last_bot_turn = Some(now);
        let game = self.game.clone();
        self.bots = Some(workers.start(move |_| play_bots(game)));
        Ok(None)
    }

    fn take_in(&mut self, events: Vec<Event>) {
        static VERSIONS: AtomicU64 = AtomicU64::new(1);
        self.log.extend(events.iter().filter(|event| self.game.describe(event).is_some()));
        if self.undo.is_empty() {
            let forgotten = self.log.drain(..self.log.len().saturating_sub(LONGEST_LOG)).count();
            self.unread.iter_mut().for_each(|read| *read = read.saturating_sub(forgotten));
        }
        if let Eyes::Of(player) = self.eyes {
            self.sound = events.iter().filter_map(|event| Sound::of(event, player)).chain(self.sound).max();
        }
        self.news = events;
        self.version = VERSIONS.fetch_add(1, Relaxed);
        self.refusal = None;
        self.is_turn_held = false;
        self.eyes = self.next_eyes();
    }

    fn next_eyes(&self) -> Eyes {
        let game = &self.game;
        let (current, seats) = (game.current().index(), game.player_ids().count());
        let in_turn = game.player_ids().cycle().skip(current).take(seats);
        let people = Vec::from_iter(in_turn.filter(|&id| is_person(game, id) && !game.player(id).is_out));
        match (&people[..], self.eyes) {
            _ if game.ending().is_some() => Eyes::Onlooker,
            ([], _) => Eyes::Onlooker,
            ([next, ..], Eyes::Of(seated)) if seated == *next => self.eyes,
            ([only], _) => Eyes::Of(*only),
            ([next, ..], _) => Eyes::Awaiting(*next),
        }
    }
}

fn is_person(game: &Game, id: PlayerId) -> bool {
    game.player(id).controller == Controller::Person
}

/// Plays up to the next person's move, or to the end of the turn.
fn play_bots(mut game: Game) -> (Game, Vec<Event>) {
    let (turn, mut events) = (game.turn(), Vec::new());
    while game.ending().is_none() && game.turn() == turn && !is_person(&game, game.current()) {
        events.extend(bot::play_turn(&mut game));
    }
    (game, events)
}
