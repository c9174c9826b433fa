//! A game of Towers as the window holds it.

use std::time::Duration;

use crate::base::{Config, Report};
use crate::games::towers::rules::{Action, Event, Game, HighScore, HighScores, Outcome, Setup, TowersConfig};
use crate::games::{Site, Unplayable};

/// The game, what lingers of its latest events, and its dialogs.
pub struct TowersSession {
    pub game: Game,
    pub echoes: Vec<Echo>,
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

impl TowersSession {
    /// A new game.
    pub fn new(setup: Setup) -> Self {
        Self {
            game: Game::new(setup),
            echoes: Vec::new(),
            dialog: None,
            scores: HighScores::default(),
            scores_fault: Report::default(),
            recorded: false,
        }
    }

    /// Whether the game can be played at `site`. Faulty figures are left for the start to report.
    pub fn check_site(site: &Site, config: &Config) -> Result<(), Unplayable> {
        TowersConfig::load(config).map_or(Ok(()), |config| Setup::from_site(site, config).map(drop))
    }

    /// What leaving would lose. Towers always asks.
    pub fn parting_warning(&self) -> Option<&'static str> {
        Some(match self.game.outcome() {
            None => "This game of Towers will be lost.",
            Some(_) if self.place_earned().is_some() => "Your score has not been entered in the high scores.",
            Some(_) => "The game is over, so nothing will be lost.",
        })
    }

    /// Whether starting again would throw away a fight.
    pub fn is_under_way(&self) -> bool {
        self.game.wave() > 0 && self.game.outcome().is_none()
    }

    /// Whether the passing of time would change anything on the screen.
    pub fn is_moving(&self) -> bool {
        let game = &self.game;
        let fighting = self.is_under_way() && (game.enemies_left() > 0 || !game.shots().is_empty());
        (fighting && !game.is_paused()) || self.echoes.iter().any(|echo| echo.speed_in(game) > 0)
    }

    /// Passes `action` to the game, and tells whether that ended it.
    pub fn act(&mut self, action: Action) -> bool {
        if let Action::Elapse(time) = action {
            self.echoes.retain_mut(|echo| echo.linger(time, &self.game));
        }
        // The screen shows why something would be refused before it is tried.
        let events = self.game.apply(action).unwrap_or_default();
        let ended = matches!(events.last(), Some(Event::Ended(_)));
        for event in events {
            self.echoes.retain(|echo| !echo.is_outdated_by(event));
            self.echoes.push(Echo { event, age: Duration::ZERO });
        }
        if ended {
            self.dialog = Some(TowersDialog::Ending);
            self.echoes.clear();
        }
        ended
    }

    /// Starts again on the same board.
    pub fn restart(&mut self) {
        *self = Self { scores: std::mem::take(&mut self.scores), ..Self::new(self.game.setup().clone()) };
    }

    /// The place, from 0, that the game just ended has earned and not yet taken.
    pub fn place_earned(&self) -> Option<usize> {
        self.scores.place_for(self.game.score()).filter(|_| self.game.outcome().is_some() && !self.recorded)
    }

    /// Enters the game just ended in the table and shows that. Tells whether the table changed.
    pub fn record(&mut self, name: String) -> bool {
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

/// An event that is still shown.
pub struct Echo {
    pub event: Event,
    age: Duration,
}

impl Echo {
    /// How much of its time is over, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.age.div_duration_f32(self.lifetime())
    }

    /// A tower shows one beam, however many updates a frame holds, and the board announces one wave.
    fn is_outdated_by(&self, newer: Event) -> bool {
        match (self.event, newer) {
            (Event::Struck { tower, .. }, Event::Struck { tower: other, .. }) => tower == other,
            (Event::WaveSent(_), Event::WaveSent(_)) => true,
            _ => false,
        }
    }

    fn lifetime(&self) -> Duration {
        Duration::from_millis(match self.event {
            Event::Struck { .. } => 45,
            Event::Arced { .. } => 220,
            Event::Bought(_) | Event::Exploded { .. } => 320,
            Event::Killed { .. } | Event::Sold { .. } | Event::Escaped { .. } => 800,
            Event::WaveSent(_) | Event::Ended(_) => 1400,
        })
    }

    /// Shots keep the game's time and so stand still in a pause. Notices keep real time, to be legible.
    fn speed_in(&self, game: &Game) -> u32 {
        let is_shot =
            matches!(self.event, Event::Struck { .. } | Event::Arced { .. } | Event::Exploded { .. });
        if is_shot { u32::from(!game.is_paused()) * game.speed().factor() } else { 1 }
    }

    fn linger(&mut self, time: Duration, game: &Game) -> bool {
        self.age += time.min(self.lifetime()) * self.speed_in(game);
        self.age < self.lifetime()
    }
}
