use std::io;

use super::words::{self, Verb};
use crate::base::text;
use crate::games::dungeon::rules::{Action, Event, Game, RULES, Refusal, Wanted};
use crate::grid::Direction;
use crate::terminal::Console;

/// A game played in words.
pub struct Dialogue<'a> {
    game: Game,
    console: Console<'a>,
}

/// Why a command was not carried out.
enum Stop {
    /// The player is told this, and asked for another command.
    Complaint(String),
    /// The player quit in the middle of it, or the input ended.
    Leave,
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Complaint(refusal.to_string())
    }
}

impl<'a> Dialogue<'a> {
    pub fn new(game: Game, console: Console<'a>) -> Self {
        Self { game, console }
    }

    /// Plays until the game or the input ends.
    pub fn run(mut self) -> io::Result<()> {
        self.introduce()?;
        while self.game.ending().is_none() {
            match self.turn() {
                Ok(()) => {}
                Err(Stop::Complaint(complaint)) => self.console.say(complaint)?,
                Err(Stop::Leave) => {
                    let events = self.game.apply(Action::GiveUp).unwrap_or_default();
                    self.tell(&events)?;
                }
                Err(Stop::Failed(error)) => return Err(error),
            }
        }
        self.console.say(format!("\nIn all: {}. You had {}.", self.game.record(), self.game.pack()))?;
        self.console.say(format!("To play this dungeon again:\n{}", self.game.setup().command()))
    }

    fn introduce(&mut self) -> io::Result<()> {
        let setup = self.game.setup();
        self.console.say(format!("The Otyugh dungeon, seed {}\n{}", setup.seed(), setup.settings()))?;
        if !setup.influences().is_empty() {
            self.console.say("\nThe land above has shaped it:")?;
        }
        for influence in setup.influences() {
            self.console.say(format!("  {}: {}", influence.cause, influence.effect))?;
        }
        self.console.say("Type help for the commands and the rules.\n")?;
        self.tell(&self.game.opening())?;
        self.console.say(self.status())
    }

    fn turn(&mut self) -> Result<(), Stop> {
        self.console.say("")?;
        let line = self.console.ask("Move, shoot or take? ")?.ok_or(Stop::Leave)?;
        let words: Vec<&str> = line.split_whitespace().collect();
        let (verb, parts) = match words.split_first() {
            None => return Ok(()),
            Some((first, _)) if Direction::ALL.iter().any(|way| first.eq_ignore_ascii_case(way.name())) => {
                (Verb::Move, &words[..])
            }
            Some((first, rest)) => (words::verb(first).map_err(Stop::Complaint)?, rest),
        };
        let most = match verb {
            Verb::Shoot => 2,
            Verb::Move | Verb::Take | Verb::Help => 1,
            Verb::Look | Verb::Status | Verb::Quit => 0,
        };
        match parts.get(most) {
            Some(extra) => Err(Stop::Complaint(format!("{} is a word too many.", text::quoted(extra)))),
            None => self.obey(verb, parts),
        }
    }

    fn obey(&mut self, verb: Verb, parts: &[&str]) -> Result<(), Stop> {
        let first = parts.first().copied();
        let action = match verb {
            Verb::Move => Action::Move(self.direction(first)?),
            Verb::Shoot => self.shot(parts)?,
            Verb::Take if first.is_none() => Action::Take(Wanted::Everything),
            Verb::Take => Action::Take(self.part(first, "Take what? ", |_, word| words::wanted(word))?),
            Verb::Quit => Action::GiveUp,
            Verb::Look => return Ok(self.tell(&self.game.look())?),
            Verb::Status => return Ok(self.console.say(self.status())?),
            Verb::Help => {
                return Ok(self.console.say(format!("{}\n\n{}", words::HELP, RULES.join("\n\n")))?);
            }
        };
        let events = self.game.apply(action)?;
        Ok(self.tell(&events)?)
    }

    /// A shot from its direction and distance, in either order. A hopeless one is refused early.
    fn shot(&mut self, parts: &[&str]) -> Result<Action, Stop> {
        if self.game.pack().arrows == 0 {
            return Err(Refusal::NoArrows.into());
        }
        let (first, second) = (parts.first().copied(), parts.get(1).copied());
        let distance_first = first.is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit()));
        let (direction, distance) = if distance_first { (second, first) } else { (first, second) };
        let direction = self.direction(direction)?;
        self.game.passage(direction)?;
        let question = format!("How many caves (1 to {})? ", self.game.setup().longest_shot());
        let caves = self.part(distance, &question, |game, word| {
            game.check_range(word.parse().unwrap_or(0)).map_err(|refusal| refusal.to_string())
        })?;
        Ok(Action::Shoot { direction, caves })
    }

    fn direction(&mut self, given: Option<&str>) -> Result<Direction, Stop> {
        let open = Direction::ALL.into_iter().filter(|&direction| self.game.passage(direction).is_ok());
        let question = format!("Which way ({})? ", text::listed(open.map(Direction::name), "or"));
        self.part(given, &question, |_, word| words::direction(word))
    }

    /// Reads one part of a command, and asks for it until it is right. An empty answer drops the command.
    fn part<T>(
        &mut self,
        given: Option<&str>,
        question: &str,
        read: impl Fn(&Game, &str) -> Result<T, String>,
    ) -> Result<T, Stop> {
        let mut answer = given.map(str::to_owned);
        loop {
            match answer.map(|word| read(&self.game, &word)) {
                Some(Ok(value)) => return Ok(value),
                Some(Err(complaint)) => self.console.say(complaint)?,
                None => {}
            }
            answer = match self.console.ask(question)?.ok_or(Stop::Leave)? {
                line if line.is_empty() => return Err(Stop::Complaint("Never mind.".to_owned())),
                line if words::verb(&line) == Ok(Verb::Quit) => return Err(Stop::Leave),
                line => Some(line),
            };
        }
    }

    fn status(&self) -> String {
        format!("You are at {}, with {}.", self.game.player(), self.game.pack())
    }

    fn tell(&mut self, events: &[Event]) -> io::Result<()> {
        events.iter().try_for_each(|event| self.console.say(event.to_string()))
    }
}
