//! A game of Towers as the window holds it.

use super::effect::VisualEffect;
use super::storage;
use crate::base::{Config, Report};
use crate::games::session::{Host, Session};
use crate::games::towers::rules::{Action, Event, Game, HighScore, HighScores, Outcome, Setup, TowersConfig};
use crate::games::{Site, Unplayable};
use crate::model::Prompt;
use crate::model::game::{Launch, PlayCommand};

/// The game, the effects of its latest events, and its dialogs.
pub struct TowersSession {
    pub game: Game,
    pub effects: Vec<VisualEffect>,
    pub dialog: Option<TowersDialog>,
    /// The table as it was last read, or as far as this session knows it.
    pub scores: HighScores,
    /// Why the table could not be read or stored, if it could not.
    pub scores_fault: Report,
    /// Whether this game has been entered in the table.
    recorded: bool,
}

/// A dialog in front of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TowersDialog {
    /// Tells how the game ended, and asks for a name if the score earns a place.
    Ending,
    /// The high scores, with the place just taken.
    Scores(Option<usize>),
}

/// What the player asks of Towers.
pub enum TowersCommand {
    Act(Action),
    /// Starts again on the same board, after a confirmation if a game is under way.
    AskNewGame,
    NewGame,
    ShowScores,
    /// Tells again how the game ended, for a player who has not yet given a name.
    ShowEnding,
    /// Enters the game just ended in the high scores under this name.
    Record(String),
    CloseDialog,
}

impl PlayCommand for TowersCommand {}

impl Session for TowersSession {
    type Command = TowersCommand;
    type Options = ();

    const TITLE: &str = "Towers";
    const INVITATION: &str = "Defend here";

    fn check_site(site: &Site, config: &Config) -> Result<(), Unplayable> {
        TowersConfig::load(config).map_or(Ok(()), |config| Setup::from_site(site, config).map(drop))
    }

    fn start(launch: Launch, (): (), host: &mut Host<'_>) -> Result<Self, Report> {
        let config = TowersConfig::load(host.config)?;
        Ok(Self::new(match &launch.site {
            Some(site) => Setup::from_site(site, config)?,
            None => Setup::classic(config, launch.seed_or_random()),
        }))
    }

    fn handle(&mut self, command: TowersCommand, host: &mut Host<'_>) {
        match command {
            TowersCommand::Act(action) => {
                if self.act(action) {
                    self.read_scores(host);
                }
            }
            TowersCommand::AskNewGame if self.is_under_way() => host.send(
                Prompt::new("Start a new game?", "The game under way will be lost.")
                    .choice("Start again", TowersCommand::NewGame)
                    .or("Keep playing"),
            ),
            TowersCommand::AskNewGame | TowersCommand::NewGame => self.restart(),
            TowersCommand::ShowScores => {
                self.read_scores(host);
                self.dialog = Some(TowersDialog::Scores(None));
            }
            TowersCommand::ShowEnding => self.dialog = Some(TowersDialog::Ending),
            TowersCommand::Record(name) => {
                self.read_scores(host);
                if self.record(name) {
                    self.scores_fault =
                        storage::high_scores(host.folders).save(&self.scores).err().unwrap_or_default();
                }
            }
            TowersCommand::CloseDialog => self.dialog = None,
        }
    }

    /// Towers always asks.
    fn parting_warning(&self) -> Option<&'static str> {
        Some(match self.game.outcome() {
            None => "This game of Towers will be lost.",
            Some(_) if self.place_earned().is_some() => "Your score has not been entered in the high scores.",
            Some(_) => "The game is over, so nothing will be lost.",
        })
    }
}

impl TowersSession {
    /// A new game.
    fn new(setup: Setup) -> Self {
        Self {
            game: Game::new(setup),
            effects: Vec::new(),
            dialog: None,
            scores: HighScores::default(),
            scores_fault: Report::default(),
            recorded: false,
        }
    }

    /// Whether starting again would throw away a fight.
    fn is_under_way(&self) -> bool {
        self.game.wave() > 0 && self.game.outcome().is_none()
    }

    /// Whether the passing of time would change anything on the screen.
    pub fn is_moving(&self) -> bool {
        let game = &self.game;
        let fighting = self.is_under_way() && (game.enemies_left() > 0 || !game.shots().is_empty());
        (fighting && !game.is_paused()) || self.effects.iter().any(|effect| effect.speed_in(game) > 0)
    }

    /// Passes `action` to the game, and tells whether that ended it.
    fn act(&mut self, action: Action) -> bool {
        if let Action::Elapse(time) = action {
            self.effects.retain_mut(|effect| effect.advance(time, &self.game));
        }
        // The screen shows why something would be refused before it is tried.
        let events = self.game.apply(action).unwrap_or_default();
        let ended = matches!(events.last(), Some(Event::Ended(_)));
        for event in events {
            self.effects.retain(|effect| !effect.is_outdated_by(event));
            self.effects.push(VisualEffect::new(event));
        }
        if ended {
            self.dialog = Some(TowersDialog::Ending);
            self.effects.clear();
        }
        ended
    }

    /// Reads the table afresh, as another window may have added to it.
    fn read_scores(&mut self, host: &Host<'_>) {
        match storage::high_scores(host.folders).load() {
            Ok(stored) => {
                self.scores = stored.unwrap_or_default();
                self.scores_fault = Report::default();
            }
            Err(fault) => self.scores_fault = fault,
        }
    }

    /// Starts again on the same board.
    fn restart(&mut self) {
        *self = Self { scores: std::mem::take(&mut self.scores), ..Self::new(self.game.setup().clone()) };
    }

    /// The place, from 0, that the game just ended has earned and not yet taken.
    pub fn place_earned(&self) -> Option<usize> {
        self.scores.place_for(self.game.score()).filter(|_| self.game.outcome().is_some() && !self.recorded)
    }

    /// Enters the game just ended in the table and shows that. Tells whether the table changed.
    fn record(&mut self, name: String) -> bool {
        let game = &self.game;
        let won = game.outcome() == Some(Outcome::Won);
        let entry =
            HighScore { name, score: game.score(), wave: game.wave(), won, site: game.setup().origin() };
        let place = self.place_earned().and_then(|_| self.scores.record(entry));
        self.dialog = Some(TowersDialog::Scores(place));
        self.recorded = true;
        place.is_some()
    }
}
