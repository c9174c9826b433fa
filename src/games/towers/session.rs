//! A game of Towers as the window holds it.

use std::time::Duration;

use super::effect::VisualEffect;
use super::rules::{Action, Event, Game, HighScore, HighScores, Mode, Save, Setup, Table, TowersConfig};
use super::storage;
use crate::base::{Config, Report};
use crate::games::save_slot::SaveSlot;
use crate::games::session::{Host, Session};
use crate::model::Prompt;
use crate::model::game::{Launch, PlayCommand};
use crate::world::{Site, Unplayable};

const SCORE_NOT_ENTERED: &str = "Your score has not been entered in the high scores.";

/// The game, the effects of its latest events, and its dialogs.
pub struct TowersSession {
    pub game: Game,
    pub effects: Vec<VisualEffect>,
    pub dialog: Option<TowersDialog>,
    /// The tables as they were last read, or as far as this session knows them.
    pub scores: HighScores,
    /// Why the tables could not be read or stored, if they could not.
    pub scores_fault: Report,
    /// Whether this game has been entered in its table.
    recorded: bool,
    pub slot: SaveSlot<Option<Save>>,
}

/// A dialog in front of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TowersDialog {
    /// Offers the saved game, which is on the board, or a new one in this mode.
    Resume(Mode),
    /// Tells how the game ended, and asks for a name if the score earns a place.
    Ending,
    /// One table of high scores, with the place just taken.
    Scores(Table, Option<usize>),
}

/// What the player asks of Towers.
pub enum TowersCommand {
    Act(Action),
    /// Moves on, after a confirmation if that would lose a game or a score.
    AskTo(Sequel),
    MoveOn(Sequel),
    /// Saves now, and says why if it cannot.
    Save,
    /// Saves over a game that is unfit or another window's.
    ReplaceSave,
    ShowScores(Table),
    /// Tells again how the game ended, for a player who has not yet given a name.
    ShowEnding,
    /// Enters the game just ended in the high scores under this name.
    Record(String),
    CloseDialog,
}

/// What may follow a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// A new game on the same board.
    NewGame(Mode),
    /// Endless waves after a win.
    PlayOn,
}

impl PlayCommand for TowersCommand {}

impl Session for TowersSession {
    type Command = TowersCommand;
    type Options = Mode;

    const TITLE: &str = "Towers";
    const INVITATION: &str = "Defend here";

    fn check_site(site: &Site, config: &Config) -> Result<(), Unplayable> {
        TowersConfig::load(config).map_or(Ok(()), |config| Setup::from_site(site, config).map(drop))
    }

    fn start(launch: Launch, mode: Mode, host: &mut Host<'_>) -> Result<Self, Report> {
        let config = TowersConfig::load(host.config)?;
        let setup = match &launch.site {
            Some(site) => Setup::from_site(site, config)?,
            None => Setup::classic(config, launch.seed_or_random()),
        };
        let mut slot = storage::save_slot(host.folders, &setup);
        let resumed = slot.resume(|save| Game::resume(setup.clone(), save));
        Ok(Self {
            dialog: resumed.is_some().then_some(TowersDialog::Resume(mode)),
            game: resumed.unwrap_or_else(|| Game::in_mode(setup, mode)),
            effects: Vec::new(),
            scores: HighScores::default(),
            scores_fault: Report::default(),
            recorded: false,
            slot,
        })
    }

    fn handle(&mut self, command: TowersCommand, host: &mut Host<'_>) {
        match command {
            TowersCommand::Act(action) => self.act(action, host),
            TowersCommand::AskTo(sequel) => self.ask_to(sequel, host),
            TowersCommand::MoveOn(sequel) => self.move_on(sequel, host),
            TowersCommand::Save => {
                if let Some(prompt) = self.slot.keep_or_ask(&save(&self.game), TowersCommand::ReplaceSave) {
                    host.send(prompt);
                }
            }
            TowersCommand::ReplaceSave => {
                if let Err(fault) = self.slot.replace(&save(&self.game)) {
                    host.send(Prompt::problems("The game was not saved", fault));
                }
            }
            TowersCommand::ShowScores(table) => {
                self.read_scores(host);
                self.dialog = Some(TowersDialog::Scores(table, None));
            }
            TowersCommand::ShowEnding => self.dialog = Some(TowersDialog::Ending),
            TowersCommand::Record(name) => self.record(name, host),
            TowersCommand::CloseDialog => self.dialog = None,
        }
    }

    fn update(&mut self, now: Duration, host: &mut Host<'_>) -> Option<Duration> {
        self.slot.follow(now, host.workers, || save(&self.game))
    }

    /// Towers always asks.
    fn parting_warning(&self) -> Option<&'static str> {
        Some(if self.game.is_under_way() {
            "The game will be saved, and you can go on with it on this board."
        } else if self.place_earned().is_some() {
            SCORE_NOT_ENTERED
        } else {
            "No game is under way, so nothing will be lost."
        })
    }

    fn leave(&mut self) -> Result<(), Report> {
        self.slot.keep(&save(&self.game))
    }
}

impl TowersSession {
    /// Whether the passing of time would change anything on the screen.
    pub fn is_moving(&self) -> bool {
        let game = &self.game;
        let fighting = game.is_under_way() && (game.enemies_left() > 0 || !game.shots().is_empty());
        (fighting && !game.is_paused()) || self.effects.iter().any(|effect| effect.speed_in(game) > 0)
    }

    /// The place, from 0, that the game just ended has earned and not yet taken.
    pub fn place_earned(&self) -> Option<usize> {
        self.game.outcome().filter(|_| !self.recorded)?;
        self.scores.place_for(Table::of(&self.game), self.game.score())
    }

    /// The slot remembers a failure, and the screen shows it.
    fn autosave(&mut self) {
        self.slot.keep(&save(&self.game)).ok();
    }

    fn act(&mut self, action: Action, host: &Host<'_>) {
        if let Action::Elapse(time) = action {
            self.effects.retain_mut(|effect| effect.advance(time, &self.game));
        }
        // The screen shows why something would be refused before it is tried.
        let Ok(events) = self.game.apply(action) else { return };
        self.slot.touch();
        for &event in &events {
            VisualEffect::add(&mut self.effects, event);
        }
        if let Some(Event::Ended(_)) = events.last() {
            self.dialog = Some(TowersDialog::Ending);
            self.effects.clear();
            self.read_scores(host);
            self.autosave();
        }
    }

    fn ask_to(&mut self, sequel: Sequel, host: &mut Host<'_>) {
        if self.place_earned().is_some() {
            host.send(
                Prompt::new("Enter your score first?", SCORE_NOT_ENTERED)
                    .choice("Enter my score", TowersCommand::ShowEnding)
                    .choice("Discard it", TowersCommand::MoveOn(sequel))
                    .or("Cancel"),
            );
        } else if self.game.is_under_way() {
            host.send(
                Prompt::new("Start a new game?", "The game under way will be lost.")
                    .choice("Start again", TowersCommand::MoveOn(sequel))
                    .or("Keep playing"),
            );
        } else {
            self.move_on(sequel, host);
        }
    }

    fn move_on(&mut self, sequel: Sequel, host: &Host<'_>) {
        match sequel {
            Sequel::NewGame(mode) => self.game = Game::in_mode(self.game.setup().clone(), mode),
            Sequel::PlayOn => self.act(Action::PlayOn, host),
        }
        self.effects.clear();
        self.dialog = None;
        self.recorded = false;
        self.autosave();
    }

    /// Reads the tables afresh, as another window may have added to them.
    fn read_scores(&mut self, host: &Host<'_>) {
        match storage::high_scores(host.folders).load() {
            Ok(stored) => {
                self.scores = stored.unwrap_or_default();
                self.scores_fault = Report::default();
            }
            Err(fault) => self.scores_fault = fault,
        }
    }

    /// Enters the game just ended in its table, and shows that.
    fn record(&mut self, name: String, host: &Host<'_>) {
        if self.place_earned().is_none() {
            return;
        }
        let entry = HighScore::new(name, &self.game);
        let mut place = None;
        let stored = storage::high_scores(host.folders).update(|scores| {
            let mut scores = scores.unwrap_or_default();
            place = scores.record(entry.clone());
            scores
        });
        match stored {
            Ok(scores) => (self.scores, self.scores_fault) = (scores, Report::default()),
            Err(fault) => (place, self.scores_fault) = (self.scores.record(entry), fault),
        }
        self.dialog = Some(TowersDialog::Scores(Table::of(&self.game), place));
        self.recorded = true;
    }
}

fn save(game: &Game) -> Option<Save> {
    game.is_under_way().then(|| game.save())
}
