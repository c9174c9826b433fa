use super::command::{DungeonCommand, Input, Restart};
use super::explored_map::{ExploredMap, Visit};
use crate::base::{Config, Problem, Report};
use crate::games::dungeon::rules::{
    Action, DungeonConfig, Ending, Event, Game, Gem, Impact, Refusal, Settings, Setup, Smell, Trail, Wanted,
};
use crate::games::session::{Host, Session};
use crate::games::{Site, Unplayable};
use crate::grid::Position;
use crate::model::game::Launch;
use crate::model::{Prompt, Tone, Transcript};

/// What moved in a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Motion {
    Walk(Trail),
    Shot(Trail),
}

/// A game, with what the player has explored and been told.
pub struct DungeonSession {
    pub game: Game,
    pub transcript: Transcript,
    explored: ExploredMap,
    /// Counts the games of this session, so that the screen notices a new one.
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
}

impl Session for DungeonSession {
    type Command = DungeonCommand;
    type Options = ();

    const TITLE: &str = "Dungeon";
    const INVITATION: &str = "Delve here";

    fn check_site(site: &Site, config: &Config) -> Result<(), Unplayable> {
        DungeonConfig::load(config).map_or(Ok(()), |config| Setup::from_site(site, &config).map(drop))
    }

    fn start(launch: Launch, (): (), host: &mut Host<'_>) -> Result<Self, Report> {
        setup(&launch, None, host.config).map(Self::new)
    }

    fn handle(&mut self, command: DungeonCommand, host: &mut Host<'_>) {
        match command {
            DungeonCommand::Play(input) => self.play(input),
            DungeonCommand::Enter => self.at_entrance = false,
            DungeonCommand::AskToRestart(restart) => match self.parting_warning() {
                Some(warning) => host.send(
                    Prompt::new("Start over?", warning)
                        .choice("Start over", DungeonCommand::Restart(restart))
                        .or("Keep playing"),
                ),
                None => host.send(DungeonCommand::Restart(restart)),
            },
            DungeonCommand::Restart(Restart::Same) => self.restart(self.game.setup().clone()),
            DungeonCommand::Restart(Restart::Dig(settings, seed)) => {
                match setup(&Launch { site: None, seed }, Some(settings), host.config) {
                    Ok(setup) => self.restart(setup),
                    Err(report) => host.send(Prompt::problems("These settings give no dungeon", report)),
                }
            }
        }
    }

    fn parting_warning(&self) -> Option<&'static str> {
        self.game.is_under_way().then_some("Your progress through this dungeon will be lost.")
    }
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
    /// The start of `setup`.
    fn new(setup: Setup) -> Self {
        let mut session = Self {
            at_entrance: !setup.influences().is_empty(),
            game: Game::new(setup),
            transcript: Transcript::default(),
            explored: ExploredMap::default(),
            attempt: 0,
            turn: 0,
            motion: None,
            headline: None,
            digit: None,
        };
        session.record(&session.game.opening());
        session
    }

    /// Drops this game for one of `setup`.
    pub fn restart(&mut self, setup: Setup) {
        *self = Self { attempt: self.attempt + 1, at_entrance: false, ..Self::new(setup) };
    }

    /// What is remembered of `place`, if the player has been there.
    pub fn visit(&self, place: Position) -> Option<Visit> {
        self.explored.visit(place)
    }

    /// Whether `place` may be shown: it has been explored, or the game is over.
    pub fn reveals(&self, place: Position) -> bool {
        self.game.ending().is_some() || self.visit(place).is_some()
    }

    /// Takes a key or a click. Any input uses up a waiting digit.
    fn play(&mut self, input: Input) {
        if self.game.ending().is_some() {
            return;
        }
        match (input, self.digit.take()) {
            (Input::Digit(digit), _) => self.digit = Some(digit),
            (Input::Cancel, _) => {}
            (Input::Act(action), _) => self.act(action),
            (Input::WalkTo(goal), _) => self.walk_to(goal),
            (Input::Shoot(direction), Some(caves)) => self.act(Action::Shoot { direction, caves }),
            // Were this a step, one press too many after a shot would walk into the Otyugh.
            (Input::Shoot(_), None) => self.refuse("To shoot, press a digit first. W, A, S and D walk."),
            (Input::Treasure, None) => self.act(Action::Take(Wanted::Treasure)),
            (Input::Treasure, Some(digit)) => match Gem::of_digit(digit) {
                Some(gem) => self.act(Action::Take(Wanted::Gem(gem))),
                None => self.refuse("Before T, press 1 for a diamond, 2 for a ruby or 3 for a sapphire."),
            },
        }
    }

    fn act(&mut self, action: Action) {
        let from = self.game.player();
        let outcome = self.game.apply(action);
        let walked = match (action, &outcome) {
            (Action::Move(direction), Ok(_)) => {
                Some(Trail { from, steps: vec![(direction, self.game.player())] })
            }
            _ => None,
        };
        self.conclude(outcome, walked);
    }

    fn walk_to(&mut self, goal: Position) {
        match self.explored.way_to(goal, &self.game) {
            None => self.refuse("You know no safe way there."),
            Some(trail) if trail.steps.is_empty() => self.act(Action::Take(Wanted::Everything)),
            Some(trail) => {
                // Only the last step is told: the others cross places that were described before.
                let outcome = trail.steps.iter().try_fold(Vec::new(), |_, &(direction, _)| {
                    self.explored.note(&self.game);
                    self.game.apply(Action::Move(direction))
                });
                self.conclude(outcome, Some(trail));
            }
        }
    }

    fn conclude(&mut self, outcome: Result<Vec<Event>, Refusal>, walked: Option<Trail>) {
        match outcome {
            Ok(events) => {
                self.begin_turn();
                self.motion = walked.map(Motion::Walk);
                self.record(&events);
            }
            Err(refusal) => self.refuse(&refusal.to_string()),
        }
    }

    fn refuse(&mut self, reason: &str) {
        self.begin_turn();
        self.transcript.push(Tone::Bad, reason);
        self.headline = Some((Tone::Bad, reason.to_owned()));
    }

    fn begin_turn(&mut self) {
        self.transcript.begin_turn();
        self.turn += 1;
        self.motion = None;
        self.headline = None;
    }

    fn record(&mut self, events: &[Event]) {
        for event in events {
            self.transcript.push(tone(event), event.to_string());
            if matches!(event, Event::Took(_) | Event::Struck(_) | Event::Escaped | Event::Ended(_)) {
                self.headline = Some((tone(event), event.to_string()));
            }
            match event {
                Event::Shot { flight, .. } => self.motion = Some(Motion::Shot(flight.trail.clone())),
                Event::Struck(Impact::Kill) => self.explored.mark_smells_stale(),
                _ => {}
            }
        }
        self.explored.note(&self.game);
    }
}

fn tone(event: &Event) -> Tone {
    match event {
        Event::Descended { .. } => Tone::Heading,
        Event::Moved(_) | Event::Shot { .. } => Tone::Echo,
        Event::Took(_) | Event::Struck(Impact::Wound | Impact::Kill) | Event::Escaped => Tone::Good,
        Event::Ended(Ending::Won) => Tone::Good,
        Event::Smelt(Smell::Strong) | Event::RanOut | Event::Ended(Ending::Eaten) => Tone::Bad,
        Event::Saw(_) | Event::Smelt(_) | Event::Struck(_) | Event::Ended(Ending::GaveUp) => Tone::Plain,
    }
}
