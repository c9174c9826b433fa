//! The role-playing game in the window.

use crate::base::Config;
use crate::games::rpg::rules::{Action, Event, ExploredMap, Game, Journey, Refusal, Setup, WildsConfig};
use crate::games::{Site, Unplayable};
use crate::grid::Position;
use crate::model::{Tone, Transcript};

/// A game, and what it has told the player.
pub struct RpgSession {
    pub game: Game,
    pub transcript: Transcript,
    /// What is known of the world, while the player is in it.
    pub chart: Option<ExploredMap>,
    /// Why the last command did nothing, if it did.
    pub refusal: Option<Refusal>,
    /// Digits that may yet become the number of a later choice.
    pub digits: String,
    /// Whether the last try at saving failed. Autosaves then stop, so that they do not nag.
    pub cannot_save: bool,
}

/// What the player does in the role-playing game.
pub enum RpgCommand {
    Choose(Action),
    /// A letter or digit of the menu.
    Key(char),
    /// Takes the choice whose number has been typed so far.
    Confirm,
    /// Answers the screen's prompt.
    Answer(String),
    /// Walks to a room, unless a fight comes first.
    Travel(Position),
    Save,
}

impl RpgSession {
    /// A session at `game`'s main menu.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            transcript: Transcript::default(),
            chart: None,
            refusal: None,
            digits: String::new(),
            cannot_save: false,
        }
    }

    /// Whether the game can be played at `site`. Faults in its files are left for the start to list in full.
    pub fn check_site(site: &Site, config: &Config) -> Result<(), Unplayable> {
        WildsConfig::load(config).map_or(Ok(()), |wilds| Setup::from_site(site, &wilds).map(drop))
    }

    /// What leaving would lose: nothing, as it saves the game.
    pub fn parting_warning(&self) -> Option<&'static str> {
        None
    }

    /// Whether there is play for an autosave to store.
    pub fn wants_autosave(&self) -> bool {
        self.game.is_unsaved() && !self.cannot_save
    }

    /// Plays `command`, and gives what happened.
    pub fn play(&mut self, command: RpgCommand) -> Vec<Event> {
        let digits = std::mem::take(&mut self.digits);
        let played = match command {
            RpgCommand::Choose(action) => self.game.apply(action),
            RpgCommand::Key(key) if key.is_ascii_digit() => self.type_number(format!("{digits}{key}")),
            RpgCommand::Key(key) => self.choose_by_key(&key.to_string()),
            RpgCommand::Confirm => self.choose_by_key(&digits),
            RpgCommand::Answer(text) => self.answer(&text),
            RpgCommand::Travel(goal) => self.travel(goal),
            RpgCommand::Save => Ok(vec![Event::SaveWanted]),
        };
        self.refusal = played.as_ref().err().cloned();
        let events = played.unwrap_or_default();
        self.tell(&events);
        events
    }

    fn type_number(&mut self, digits: String) -> Result<Vec<Event>, Refusal> {
        let may_grow = |key: &String| key.len() > digits.len() && key.starts_with(&digits);
        if self.game.screen().choices.iter().any(|choice| may_grow(&choice.key)) {
            self.digits = digits;
            return Ok(Vec::new());
        }
        self.choose_by_key(&digits)
    }

    fn choose_by_key(&mut self, key: &str) -> Result<Vec<Event>, Refusal> {
        let screen = self.game.screen();
        // Keys pressed before the box has appeared are not a whole answer.
        if screen.prompt.is_some() {
            return Ok(Vec::new());
        }
        self.game.apply(screen.read(key)?)
    }

    fn answer(&mut self, text: &str) -> Result<Vec<Event>, Refusal> {
        let prompt = self.game.screen().prompt.ok_or(Refusal::NotOffered)?;
        self.game.apply(prompt.answer(text)?)
    }

    fn travel(&mut self, goal: Position) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        while let Some(step) = self.game.step_towards(goal) {
            let happened = self.game.apply(step)?;
            let was_quiet = matches!(happened[..], [] | [Event::Arrived(_)]);
            events.extend(happened);
            if !was_quiet {
                break;
            }
        }
        if events.is_empty() && self.game.journey().is_some_and(|journey| journey.place() != goal) {
            return Err(if self.game.is_fighting() { Refusal::NotOffered } else { Refusal::NoKnownWay });
        }
        Ok(events)
    }

    fn tell(&mut self, events: &[Event]) {
        if matches!(events, [Event::Created(_) | Event::ContinueWanted(_)]) {
            self.transcript = Transcript::default();
        }
        self.transcript.begin_turn();
        for event in events {
            let text = event.to_string();
            if !text.is_empty() {
                self.transcript.push(tone(event), text);
            }
        }
        if !events.is_empty() {
            self.chart = self.game.journey().map(Journey::chart);
        }
    }
}

fn tone(event: &Event) -> Tone {
    match event {
        Event::Arrived(_) => Tone::Heading,
        Event::Struck { blow, .. } | Event::WasStruck { blow, .. } if blow.damage == 0 => Tone::Echo,
        Event::WasStruck { .. } | Event::Died { .. } | Event::Unfinished(_) => Tone::Bad,
        Event::Created(_)
        | Event::Killed { .. }
        | Event::Levelled { .. }
        | Event::Won(_)
        | Event::Revived(_) => Tone::Good,
        _ => Tone::Plain,
    }
}
