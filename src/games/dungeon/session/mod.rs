mod turns;

use std::time::Duration;

use super::command::{DungeonCommand, Input, Restart};
use super::storage::{Logbook, Resumed};
use crate::base::{Chance, Config, Problem, Report};
use crate::games::dungeon::rules::{Action, BestResults, DungeonConfig, Game, Settings, Setup, Trail};
use crate::games::session::{Host, Session};
use crate::grid::Position;
use crate::model::game::Launch;
use crate::model::{Prompt, Tone, Transcript};
use crate::world::{Site, Unplayable};

const EXPEDITION_ENDS: &str = "Your expedition ends here, and its result is kept.";

/// What only the command line can ask for.
#[derive(Default)]
pub struct Options {
    pub expedition: bool,
}

/// What moved in a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Motion {
    Walk(Trail),
    Shot(Trail),
}

/// A game, with what the player has been told.
pub struct DungeonSession {
    pub game: Game,
    pub transcript: Transcript,
    /// Counts the games and levels of this session, so that the screen notices a new one.
    pub attempt: u64,
    /// Counts the turns of this game, refused ones too.
    pub turn: u64,
    /// What moved in the latest turn.
    pub motion: Option<Motion>,
    /// The gist of the latest turn, unless it was an uneventful walk.
    pub headline: Option<(Tone, String)>,
    /// The digit that waits for the next key.
    pub digit: Option<usize>,
    /// Whether the player has yet to read how the map shaped the dungeon.
    pub at_entrance: bool,
    /// Whether the player has chosen to see all of a dungeon that they could have explored on.
    revealed: bool,
    /// The place that the game just ended has earned, in words.
    pub verdict: Option<String>,
    /// The best results, while they are shown.
    pub results: Option<BestResults>,
    pub logbook: Logbook,
}

impl Session for DungeonSession {
    type Command = DungeonCommand;
    type Options = Options;

    const TITLE: &str = "Dungeon";
    const INVITATION: &str = "Delve here";

    fn check_site(site: &Site, config: &Config) -> Result<(), Unplayable> {
        DungeonConfig::load(config).map_or(Ok(()), |config| Setup::from_site(site, &config).map(drop))
    }

    fn start(launch: Launch, options: Options, host: &mut Host<'_>) -> Result<Self, Report> {
        let first = if options.expedition {
            expedition(launch.seed, host.config)
        } else {
            setup(&launch, None, host.config)
        };
        let mut session = Self::new(Game::new(first?), Logbook::open(host.folders));
        if options.expedition {
            session.resume(launch.seed, host)?;
        }
        Ok(session)
    }

    fn handle(&mut self, command: DungeonCommand, host: &mut Host<'_>) {
        let (title, outcome) = match command {
            DungeonCommand::Play(input) => ("The result was not stored", self.play(input)),
            DungeonCommand::AskToRestart(restart) => return self.ask_to_restart(restart, host),
            DungeonCommand::Restart(restart) => {
                ("These settings give no dungeon", self.start_over(restart, host))
            }
            DungeonCommand::AskToSetOut(seed) => return self.ask_to_set_out(seed, host),
            DungeonCommand::SetOut(seed) => ("The expedition cannot start", self.set_out(seed, host)),
            DungeonCommand::AskToGiveUp => return self.ask_to_give_up(host),
            DungeonCommand::ShowResults => {
                let results = self.logbook.results();
                ("The results cannot be read", results.map(|results| self.results = Some(results)))
            }
            DungeonCommand::ReplaceSave => {
                ("The game was not saved", self.logbook.slot.replace(&self.game.save()))
            }
            DungeonCommand::Save => {
                if let Some(prompt) =
                    self.logbook.slot.keep_or_ask(&self.game.save(), DungeonCommand::ReplaceSave)
                {
                    host.send(prompt);
                }
                return;
            }
            DungeonCommand::Enter => {
                self.at_entrance = false;
                return;
            }
            DungeonCommand::CloseResults => {
                self.results = None;
                return;
            }
            DungeonCommand::Reveal => {
                self.revealed = true;
                return self.begin_turn();
            }
        };
        if let Err(report) = outcome {
            host.send(Prompt::problems(title, report));
        }
    }

    fn update(&mut self, now: Duration, host: &mut Host<'_>) -> Option<Duration> {
        // A single dungeon must not empty the slot.
        self.game.is_expedition().then(|| self.logbook.slot.follow(now, host.workers, || self.game.save()))?
    }

    /// An expedition is saved, so only a single dungeon can be lost.
    fn parting_warning(&self) -> Option<&'static str> {
        let is_lost = self.game.is_under_way() && !self.game.is_expedition();
        is_lost.then_some("Your progress through this dungeon will be lost.")
    }

    fn leave(&mut self) -> Result<(), Report> {
        self.logbook.keep(&self.game)
    }
}

/// The first level of the expedition of `seed`, or else of a random one.
pub fn expedition(seed: Option<u64>, config: &Config) -> Result<Setup, Report> {
    let seed = seed.unwrap_or_else(Chance::fresh_seed);
    Ok(Setup::expedition(seed, &DungeonConfig::load(config)?).map_err(Problem::error)?)
}

/// The dungeon below the launch's site, or else one of `settings`, or else one of the default settings.
pub fn setup(launch: &Launch, settings: Option<Settings>, config: &Config) -> Result<Setup, Report> {
    let config = DungeonConfig::load(config)?;
    if let Some(site) = &launch.site {
        return Ok(Setup::from_site(site, &config)?);
    }
    let settings = settings.unwrap_or(config.settings);
    Ok(Setup::new(settings, launch.seed_or_random(), &config).map_err(Problem::error)?)
}

impl DungeonSession {
    fn new(game: Game, logbook: Logbook) -> Self {
        let mut session = Self {
            at_entrance: !game.setup().influences().is_empty(),
            game,
            transcript: Transcript::default(),
            attempt: 0,
            turn: 0,
            motion: None,
            headline: None,
            digit: None,
            revealed: false,
            verdict: None,
            results: None,
            logbook,
        };
        session.tell(&session.game.opening());
        session
    }

    /// Drops this game for `game`.
    pub fn switch_to(&mut self, game: Game) {
        self.game = game;
        self.transcript = Transcript::default();
        self.attempt += 1;
        self.turn = 0;
        self.motion = None;
        self.headline = None;
        self.digit = None;
        self.at_entrance = false;
        self.revealed = false;
        self.verdict = None;
        self.tell(&self.game.opening());
    }

    /// How many places the winner may still explore on for.
    pub fn places_beyond(&self) -> Option<usize> {
        self.game.places_beyond().filter(|_| !self.revealed)
    }

    /// Whether the whole maze is shown, as there is nothing more to do in it.
    pub fn reveals_all(&self) -> bool {
        self.game.is_trading() || (self.game.ending().is_some() && self.places_beyond().is_none())
    }

    /// Whether what is in `place` may be shown.
    pub fn reveals(&self, place: Position) -> bool {
        self.reveals_all() || self.game.visit(place).is_some()
    }

    /// Whether the passages of `place` may be shown.
    pub fn outlines(&self, place: Position) -> bool {
        self.reveals_all() || self.game.knows(place)
    }

    fn ask_to_restart(&self, restart: Restart, host: &mut Host<'_>) {
        let ends_expedition = self.game.save().is_some() && !matches!(restart, Restart::Dig(..));
        let warning = ends_expedition.then_some(EXPEDITION_ENDS);
        match warning.or(self.parting_warning()) {
            Some(warning) => host.send(confirmation(warning, DungeonCommand::Restart(restart))),
            None => host.send(DungeonCommand::Restart(restart)),
        }
    }

    fn ask_to_give_up(&self, host: &mut Host<'_>) {
        let give_up = DungeonCommand::Play(Input::Act(Action::GiveUp));
        if self.game.is_expedition() && self.game.is_under_way() {
            host.send(
                Prompt::new("Climb out?", EXPEDITION_ENDS)
                    .choice("End the expedition", give_up)
                    .or("Keep playing"),
            );
        } else {
            host.send(give_up);
        }
    }

    fn ask_to_set_out(&self, seed: Option<u64>, host: &mut Host<'_>) {
        match self.parting_warning() {
            _ if self.game.is_expedition() => self.ask_to_restart(Restart::Expedition(seed), host),
            Some(warning) => host.send(confirmation(warning, DungeonCommand::SetOut(seed))),
            None => host.send(DungeonCommand::SetOut(seed)),
        }
    }

    fn start_over(&mut self, restart: Restart, host: &mut Host<'_>) -> Result<(), Report> {
        let next = match restart {
            Restart::Same if self.game.is_expedition() => {
                expedition(Some(self.game.setup().seed()), host.config)?
            }
            Restart::Same => self.game.setup().clone(),
            Restart::Dig(settings, seed) => setup(&Launch { site: None, seed }, Some(settings), host.config)?,
            Restart::Expedition(seed) => expedition(seed, host.config)?,
        };
        // A single dungeon leaves the expedition saved, and only another expedition ends it.
        if next.depth().is_none() {
            if let Err(report) = self.logbook.keep(&self.game) {
                host.send(Prompt::problems("The expedition was not saved", report));
                return Ok(());
            }
        } else if let Err(report) = self.logbook.give_up(&mut self.game) {
            host.send(Prompt::problems("The result was not stored", report));
        }
        self.switch_to(Game::new(next));
        Ok(())
    }

    /// Goes from a single dungeon to the saved expedition, or else to a new one.
    fn set_out(&mut self, seed: Option<u64>, host: &mut Host<'_>) -> Result<(), Report> {
        let first = expedition(seed, host.config)?;
        self.logbook = Logbook::open(host.folders);
        self.switch_to(Game::new(first));
        self.resume(seed, host)
    }

    /// Switches to the saved expedition, if there is one, and asks before that of another `seed` replaces it.
    fn resume(&mut self, seed: Option<u64>, host: &mut Host<'_>) -> Result<(), Report> {
        let Some(Resumed { game, greeting }) = self.logbook.resume(&DungeonConfig::load(host.config)?) else {
            return Ok(());
        };
        if seed.is_some_and(|seed| seed != game.setup().seed()) {
            let warning =
                "An expedition of another seed is saved. Starting over ends it, and its result is kept.";
            host.send(confirmation(warning, DungeonCommand::Restart(Restart::Expedition(seed))));
        }
        self.switch_to(game);
        self.transcript.push(Tone::Plain, greeting);
        self.headline = Some((Tone::Plain, greeting.to_owned()));
        Ok(())
    }
}

fn confirmation(warning: &str, command: DungeonCommand) -> Prompt {
    Prompt::new("Start over?", warning).choice("Start over", command).or("Keep playing")
}
