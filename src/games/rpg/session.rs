//! The controller of the role-playing game, for the window and the console.

use std::time::Duration;

use super::storage::{self, Opened, SaveFile};
use crate::base::{Config, Report};
use crate::games::rpg::rules::{
    Action, Event, ExploredMap, Game, Journey, Refusal, Setup, WildsConfig, WorldAction,
};
use crate::games::session::{Host, Session};
use crate::grid::Position;
use crate::model::game::{Exit, GameCommand, Launch, PlayCommand};
use crate::model::{Prompt, Tone, Transcript};
use crate::platform::Folders;
use crate::world::{Site, Unplayable};

const SAVED: &str = "The game is saved.";
const NOT_SAVED: &str = "The game was not saved";

/// A game, and what it has told the player.
pub struct RpgSession {
    pub game: Game,
    pub transcript: Transcript,
    /// The latest turn in brief, for screens that have no room for the transcript.
    pub news: Vec<(Tone, String)>,
    /// What is known of the world, while the player is in it.
    pub explored: Option<ExploredMap>,
    /// Why the last command did nothing, if it did.
    pub refusal: Option<Refusal>,
    /// Digits that may yet become the number of a later choice.
    pub digits: String,
    pub file: SaveFile,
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
    /// A line typed in the console.
    Line(String),
    /// Walks to a room, unless a fight bars the way.
    Travel(Position),
    Save,
}

impl PlayCommand for RpgCommand {}

impl Session for RpgSession {
    type Command = RpgCommand;
    type Options = ();

    const TITLE: &str = "Role-playing game";
    const INVITATION: &str = "Set out from here";

    fn check_site(site: &Site, config: &Config) -> Result<(), Unplayable> {
        WildsConfig::load(config).map_or(Ok(()), |wilds| Setup::from_site(site, &wilds).map(drop))
    }

    fn start(launch: Launch, (): (), host: &mut Host<'_>) -> Result<Self, Report> {
        let (session, faults) = Self::open(&launch, host.folders, host.config)?;
        if !faults.is_empty() {
            host.send(Prompt::problems("Some of the game's files cannot be used", faults));
        }
        Ok(session)
    }

    fn handle(&mut self, command: RpgCommand, host: &mut Host<'_>) {
        let events = self.play(command);
        if !events.is_empty() {
            self.explored = self.game.journey().map(Journey::explored_map);
        }
        if let Some(ending) = events.iter().find(|event| matches!(event, Event::Won { .. })) {
            host.send(Prompt::new("Victory", ending.to_string()).or("Keep exploring"));
        }
        match (self.store_or_load(&events), &events[..]) {
            (Ok(()), [Event::Quit]) => host.send(GameCommand::Leave(Exit::ToMap)),
            (Ok(()), [Event::SaveWanted]) => {
                self.transcript.push(Tone::Good, SAVED);
                self.news.push((Tone::Good, SAVED.to_owned()));
            }
            (Ok(()), _) => {}
            (Err(report), [Event::ContinueWanted(_)]) => {
                host.send(Prompt::problems("That game cannot be continued", report));
            }
            (Err(report), _) => host.send(Prompt::problems(NOT_SAVED, report)),
        }
    }

    fn update(&mut self, now: Duration, host: &mut Host<'_>) -> Option<Duration> {
        let (is_due, time_left) = self.file.slot.is_due(now);
        if is_due && let Err(report) = self.file.store(&mut self.game) {
            host.send(Prompt::problems(NOT_SAVED, report));
        }
        if let Some(notice) = self.file.take_notice() {
            host.send(Prompt::new("The game is saved separately", notice).or("Play on"));
        }
        time_left
    }

    fn leave(&mut self) -> Result<(), Report> {
        self.file.store(&mut self.game)
    }
}

impl RpgSession {
    /// The main menu of the launch's world, and the faults that did not stop it from opening.
    pub fn open(launch: &Launch, folders: &Folders, config: &Config) -> Result<(Self, Report), Report> {
        let Opened { game, file, faults } =
            storage::start(folders, config, launch.site.as_ref(), launch.seed)?;
        let session = Self {
            game,
            transcript: Transcript::default(),
            news: Vec::new(),
            explored: None,
            refusal: None,
            digits: String::new(),
            file,
        };
        Ok((session, faults))
    }

    /// Stores the game, or loads another, if the latest `events` call for that.
    pub fn store_or_load(&mut self, events: &[Event]) -> Result<(), Report> {
        // After a failure autosaves stop, so that they do not nag.
        if self.game.is_unsaved() && self.file.slot.fault().is_empty() {
            self.file.slot.touch();
        }
        self.file.act_on(&mut self.game, events)
    }

    /// Plays `command`, and gives what happened.
    pub fn play(&mut self, command: RpgCommand) -> Vec<Event> {
        self.file.catch_up(&mut self.game);
        let digits = std::mem::take(&mut self.digits);
        let played = match command {
            RpgCommand::Choose(action) => self.game.apply(action),
            RpgCommand::Key(key) if key.is_ascii_digit() => self.type_number(format!("{digits}{key}")),
            RpgCommand::Key(key) => self.choose_by_key(&key.to_string()),
            RpgCommand::Confirm => self.choose_by_key(&digits),
            RpgCommand::Answer(text) => self.answer(&text),
            RpgCommand::Line(line) => {
                self.game.screen().read(&line).and_then(|action| self.game.apply(action))
            }
            RpgCommand::Travel(goal) => self.game.apply(WorldAction::Travel(goal).into()),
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

    fn tell(&mut self, events: &[Event]) {
        if matches!(events, [Event::Created(_) | Event::ContinueWanted(_)]) {
            self.transcript = Transcript::default();
        }
        self.transcript.begin_turn();
        self.news.clear();
        for event in events {
            let text = event.to_string();
            if !text.is_empty() {
                self.transcript.push(tone(event), text);
                self.news.push((tone(event), event.brief()));
            }
        }
    }
}

fn tone(event: &Event) -> Tone {
    match event {
        Event::Arrived(_) => Tone::Heading,
        Event::Struck { blow, .. } | Event::WasStruck { blow, .. } if blow.damage == 0 => Tone::Echo,
        Event::WasStruck { .. } | Event::WoundUp(_) | Event::Died { .. } | Event::Unfinished(_) => Tone::Bad,
        Event::Created(_)
        | Event::Killed { .. }
        | Event::Levelled { .. }
        | Event::Won { .. }
        | Event::Parried(_)
        | Event::Staggered(_)
        | Event::Sighted(_)
        | Event::Revived(_) => Tone::Good,
        _ => Tone::Plain,
    }
}
