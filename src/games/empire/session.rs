//! Empire's controller: the lobby, the game, and its save.

use std::sync::Arc;
use std::time::Duration;

use super::lobby::Choices;
use super::play::{Pace, Play};
use super::storage::{self, Saved};
use crate::base::{Chance, Config, Progress, Report, Task};
use crate::empire::{Action, EmpireConfig, Game, Setup};
use crate::games::save_slot::SaveSlot;
use crate::games::session::{Host, Session};
use crate::model::Prompt;
use crate::model::game::{Launch, PlayCommand};
use crate::platform::sound::Speaker;
use crate::world::{Map, Site, Unplayable};

/// What the screen asks for.
pub enum EmpireCommand {
    /// Starts a game, after asking if that would replace an unfinished one.
    AskToBegin(Choices),
    Begin(Choices),
    /// Stops making the world.
    Cancel,
    Resume,
    /// Shows a game of bots, which is not saved.
    Watch(Box<Setup>),
    ToLobby,
    /// Saves over another window's game.
    ReplaceSave,
    Act(Action),
    EndTurn,
    Undo,
    /// Stops showing why the last action was refused.
    ForgetRefusal,
    TakeSeat,
    SetPace(Pace),
    ShowHints(bool),
}

impl PlayCommand for EmpireCommand {}

/// Empire, from the lobby to the last turn.
pub struct EmpireSession {
    /// The map that was open when Empire was started.
    pub open_map: Option<Map>,
    /// The game in the save slot, while the lobby shows.
    pub saved: Option<Saved>,
    /// Why the saved game did not open, or the last game did not start.
    pub fault: Option<Report>,
    pub usual_turns: u32,
    /// Without one, the lobby shows.
    pub play: Option<Play>,
    pub slot: SaveSlot<Saved>,
    preparing: Option<Task<Result<Setup, Report>>>,
    /// The user's seed, for the first game.
    seed: Option<u64>,
    speaker: Speaker,
}

impl Session for EmpireSession {
    type Command = EmpireCommand;
    type Options = ();

    const TITLE: &str = "Empire";
    const INVITATION: &str = "Rule this whole map";
    const TAKES_WHOLE_MAP: bool = true;

    /// The lobby says why a map is unfit, and offers a new world in its place.
    fn check_site(_: &Site, _: &Config) -> Result<(), Unplayable> {
        Ok(())
    }

    fn start(launch: Launch, (): (), host: &mut Host<'_>) -> Result<Self, Report> {
        let mut session = Self {
            open_map: launch.site.map(|site| site.land),
            saved: None,
            fault: None,
            usual_turns: EmpireConfig::load(host.config)?.turns,
            play: None,
            slot: storage::save_slot(host.folders),
            preparing: None,
            seed: launch.seed,
            speaker: Speaker::new(|| ()),
        };
        session.read_slot();
        Ok(session)
    }

    fn handle(&mut self, command: EmpireCommand, host: &mut Host<'_>) {
        match command {
            EmpireCommand::AskToBegin(choices) => self.ask_to_begin(choices, host),
            EmpireCommand::Begin(choices) => self.begin(choices, host),
            EmpireCommand::Cancel => self.preparing = None,
            EmpireCommand::Resume => self.play = self.saved.take().map(Play::new),
            EmpireCommand::Watch(setup) => self.take_up(&setup),
            EmpireCommand::ToLobby => match self.leave() {
                Ok(()) => {
                    self.play = None;
                    self.read_slot();
                }
                Err(_) => {
                    let ask = |play: &Play| self.slot.keep_or_ask(&play.saved(), EmpireCommand::ReplaceSave);
                    host.commands.extend(self.play.as_ref().and_then(ask).map(Into::into));
                }
            },
            // The slot remembers a failure, and the screen shows it.
            EmpireCommand::ReplaceSave => {
                drop(self.play.as_ref().map(|play| self.slot.replace(&play.saved())));
            }
            EmpireCommand::Act(action) => self.change(|play| play.act(action)),
            EmpireCommand::EndTurn => self.change(Play::end_turn),
            EmpireCommand::Undo => self.change(Play::undo),
            EmpireCommand::ForgetRefusal => self.change(|play| play.refusal = None),
            EmpireCommand::TakeSeat => self.change(Play::take_seat),
            EmpireCommand::SetPace(pace) => self.change(|play| play.pace = pace),
            EmpireCommand::ShowHints(shows) => self.change(|play| play.shows_hints = shows),
        }
    }

    fn update(&mut self, now: Duration, host: &mut Host<'_>) -> Option<Duration> {
        if let Some(outcome) = self.preparing.as_ref().and_then(Task::poll) {
            self.preparing = None;
            match outcome.flatten() {
                Ok(setup) => self.take_up(&setup),
                Err(report) => self.fault = Some(report),
            }
        }
        let play = self.play.as_mut()?;
        let version = play.version;
        let bots_due = match play.update(now, host.workers) {
            Ok(due) => due,
            Err(report) => {
                self.play = None;
                self.read_slot();
                host.send(Prompt::problems("The bots could not move", report));
                return None;
            }
        };
        if let Some(sound) = play.sound.take().filter(|_| !host.settings.muted) {
            self.speaker.say(vec![sound.utterance()]);
        }
        if play.version != version && play.has_people() {
            self.slot.touch();
        }
        let save_due = self.slot.follow(now, host.workers, || play.saved());
        bots_due.into_iter().chain(save_due).min()
    }

    fn leave(&mut self) -> Result<(), Report> {
        self.play
            .as_ref()
            .filter(|play| play.has_people())
            .map_or(Ok(()), |play| self.slot.keep(&play.saved()))
    }
}

impl EmpireSession {
    /// How far the world of a new game is, while it is being made.
    pub fn progress(&self) -> Option<&Progress> {
        self.preparing.as_ref().map(Task::progress)
    }

    fn read_slot(&mut self) {
        let loaded = self.slot.load();
        self.fault = loaded.as_ref().err().cloned();
        self.saved = loaded.ok().flatten();
    }

    fn ask_to_begin(&mut self, choices: Choices, host: &mut Host<'_>) {
        let unfinished = self.saved.as_ref().filter(|saved| saved.game.ending().is_none());
        match unfinished.filter(|_| choices.has_people()) {
            Some(Saved { game, .. }) => {
                let text = format!("Empire keeps one saved game, and yours is at turn {}.", game.turn());
                let prompt = Prompt::new("Replace the saved game?", text);
                host.send(prompt.choice("Start a new game", EmpireCommand::Begin(choices)).or("Cancel"));
            }
            None => self.begin(choices, host),
        }
    }

    fn begin(&mut self, choices: Choices, host: &Host<'_>) {
        let (map, rules, config) = (self.open_map.clone(), Arc::clone(host.rules), host.config.clone());
        let seed = self.seed.take().unwrap_or_else(Chance::fresh_seed);
        self.fault = None;
        self.preparing =
            Some(host.workers.start(move |progress| choices.set_up(map, &rules, seed, &config, progress)));
    }

    /// Hints are for a first game.
    fn take_up(&mut self, setup: &Setup) {
        let shows_hints =
            self.saved.take().is_none_or(|last| last.shows_hints && last.game.ending().is_none());
        self.play = Some(Play::new(Saved { game: Game::new(setup), log: Vec::new(), shows_hints }));
        self.change(|_| ());
    }

    /// A game of bots alone never takes the place of the saved one.
    fn change(&mut self, change: impl FnOnce(&mut Play)) {
        let Some(play) = &mut self.play else { return };
        change(play);
        if play.has_people() {
            self.slot.touch();
        }
    }
}
