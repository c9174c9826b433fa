use std::io;

use super::sketch::sketch;
use super::words::{self, Verb};
use crate::base::text;
use crate::games::dungeon::rules::{Action, Event, Game, RULES, Refusal, ResultTable, Wanted, Ware};
use crate::games::dungeon::storage::{Logbook, Resumed};
use crate::grid::Direction;
use crate::terminal::{Console, Failure};

/// A game played in words.
pub struct Dialogue<'a> {
    game: Game,
    logbook: Logbook,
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
    pub fn new(game: Game, logbook: Logbook, console: Console<'a>) -> Self {
        Self { game, logbook, console }
    }

    /// Offers the `saved` expedition, and then plays until the game or the input ends.
    pub fn run(mut self, saved: Option<Resumed>) -> Result<(), Failure> {
        if let Some(Resumed { mut game, greeting }) = saved {
            let (seed, depth) = (game.setup().seed(), game.setup().depth().unwrap_or(1));
            self.console.say(format!(
                "The expedition of seed {seed} is saved at level {depth}. A new one ends it."
            ))?;
            match self.agree("Go on with it (yes or no)? ")? {
                None => return Ok(()),
                Some(true) => {
                    self.console.say(greeting)?;
                    self.game = game;
                }
                Some(false) => self.logbook.give_up(&mut game)?,
            }
        }
        self.introduce()?;
        loop {
            if !self.play()? {
                return self.break_off();
            }
            self.record()?;
            if !self.explores_on()? {
                break;
            }
        }
        self.console.say(format!("\nIn all: {}. You had {}.", self.game.record(), self.game.pack()))?;
        let what = if self.game.is_expedition() { "expedition" } else { "dungeon" };
        Ok(self.console.say(format!("To play this {what} again:\n{}", self.game.setup().command()))?)
    }

    /// Says whether the game ended. If not, the player has left an expedition.
    fn play(&mut self) -> io::Result<bool> {
        let mut has_warned = false;
        while self.game.ending().is_none() {
            match self.turn() {
                Ok(()) => {}
                Err(Stop::Complaint(complaint)) => self.console.say(complaint)?,
                Err(Stop::Leave) if self.game.is_expedition() => return Ok(false),
                Err(Stop::Leave) => {
                    let events = self.game.apply(Action::GiveUp).unwrap_or_default();
                    self.tell(&events)?;
                }
                Err(Stop::Failed(error)) => return Err(error),
            }
            // A terminal may be closed at any moment, so every turn is saved.
            if let Err(fault) = self.logbook.keep(&self.game)
                && !std::mem::replace(&mut has_warned, true)
            {
                self.console.say(format!("The expedition is not being saved:\n{fault}"))?;
            }
        }
        Ok(true)
    }

    fn break_off(&mut self) -> Result<(), Failure> {
        self.logbook.keep(&self.game)?;
        if self.game.is_under_way() {
            self.console
                .say("The expedition is saved. To go on:\nmap4x play dungeon --expedition --console")?;
        }
        Ok(())
    }

    /// Stores the result. A single dungeon says nothing of it, so that a seed always tells the same story.
    fn record(&mut self) -> io::Result<()> {
        match self.logbook.record(&self.game) {
            Ok(Some(verdict)) if self.game.is_expedition() => self.console.say(verdict),
            Ok(_) => Ok(()),
            Err(fault) => self.console.say(format!("The result was not stored:\n{fault}")),
        }
    }

    /// Offers a winner the places behind the end cave, and says whether play goes on.
    fn explores_on(&mut self) -> io::Result<bool> {
        let Some(places) = self.game.places_beyond() else { return Ok(false) };
        let places = text::counted(places, "more place");
        self.console.say(format!(
            "\nThrough this cave you can reach {places}. Your win stands, and climb ends the game."
        ))?;
        let goes_on = self.agree("Explore on (yes or no)? ")? == Some(true);
        if goes_on {
            let events = self.game.apply(Action::ExploreOn).unwrap_or_default();
            self.tell(&events)?;
        }
        Ok(goes_on)
    }

    /// The answer to `question`, unless the player gives none.
    fn agree(&mut self, question: &str) -> io::Result<Option<bool>> {
        match self.part(None, question, |_, word| words::agreement(word)) {
            Ok(answer) => Ok(Some(answer)),
            Err(Stop::Complaint(_) | Stop::Leave) => Ok(None),
            Err(Stop::Failed(error)) => Err(error),
        }
    }

    fn introduce(&mut self) -> io::Result<()> {
        let setup = self.game.setup();
        self.console.say(match setup.depth() {
            Some(_) => format!("An expedition into the Otyugh dungeon, seed {}", setup.seed()),
            None => format!("The Otyugh dungeon, seed {}\n{}", setup.seed(), setup.settings()),
        })?;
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
        let question = match (self.game.is_trading(), self.game.is_at_exit()) {
            (true, _) => "Buy, down or climb? ",
            (false, true) if self.game.is_expedition() => "Move, shoot, take or down? ",
            (false, true) => "Move, shoot, take or climb? ",
            (false, false) => "Move, shoot or take? ",
        };
        let line = self.console.ask(question)?.ok_or(Stop::Leave)?;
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
            Verb::Move | Verb::Take | Verb::Buy | Verb::Help => 1,
            Verb::Look | Verb::Status | Verb::Quit | Verb::Map | Verb::Down | Verb::Climb | Verb::Best => 0,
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
            Verb::Down if self.game.is_trading() => Action::Descend,
            Verb::Down => Action::UseExit,
            Verb::Buy => {
                self.game.price(Ware::Arrow)?;
                Action::Buy(
                    self.part(first, "Buy what (arrow, map or shield)? ", |_, word| words::ware(word))?,
                )
            }
            Verb::Climb
                if self.game.is_under_way() && (self.game.is_expedition() || !self.game.is_at_exit()) =>
            {
                let is_sure = self.agree("That ends the game. Climb out (yes or no)? ")? == Some(true);
                is_sure.then_some(Action::GiveUp).ok_or_else(|| Stop::Complaint("Never mind.".to_owned()))?
            }
            Verb::Climb => Action::GiveUp,
            Verb::Quit => return Err(Stop::Leave),
            Verb::Map => return Ok(self.console.say(sketch(&self.game))?),
            Verb::Best => return self.list_results(),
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
        for event in events {
            self.console.say(event.to_string())?;
            match event {
                Event::MetTrader(_) => self.list_wares()?,
                Event::Bought { .. } => self.console.say(format!("You have {}.", self.game.pack()))?,
                _ => {}
            }
        }
        Ok(())
    }

    fn list_wares(&mut self) -> io::Result<()> {
        for ware in Ware::ALL {
            let price = text::grouped(self.game.price(ware).unwrap_or(0));
            self.console.say(format!("  {:<6} {price:>6}  {}", ware.name(), ware.about()))?;
        }
        let pack = self.game.pack();
        self.console.say(format!(
            "You have {} and {} to spend.",
            text::counted(pack.arrows, "arrow"),
            text::grouped(pack.purse())
        ))
    }

    fn list_results(&mut self) -> Result<(), Stop> {
        let tables = self.logbook.results().map_err(|fault| Stop::Complaint(fault.to_string()))?.tables();
        if tables.is_empty() {
            self.console.say("There are no results yet.")?;
        }
        for ResultTable { title, rows } in tables {
            self.console.say(title)?;
            let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
            for row in &rows {
                let cells =
                    row.iter().enumerate().map(|(column, cell)| format!("  {cell:<0$}", width(column)));
                self.console.say(cells.collect::<String>().trim_end())?;
            }
        }
        Ok(())
    }
}
