//! What fairness asks of the game that measures it.

use serde::Deserialize;

use crate::base::{Progress, Report};
use crate::empire::Setup;
use crate::grid::Position;
use crate::world::{Map, Rules, Tile};

/// Whose games a figure comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JudgeKind {
    Empire,
    /// A model that was fitted to games of Freeciv. It plays none.
    Forecast,
    Freeciv,
}

impl JudgeKind {
    /// Every judge.
    pub const ALL: [Self; 3] = [Self::Empire, Self::Forecast, Self::Freeciv];

    /// The word in map files and JSON.
    pub fn word(self) -> &'static str {
        match self {
            Self::Empire => "empire",
            Self::Forecast => "forecast",
            Self::Freeciv => "freeciv",
        }
    }

    /// What its figure is called at the start of a sentence.
    pub fn subject(self) -> &'static str {
        match self {
            Self::Empire => "Fairness in Empire",
            Self::Forecast => "The forecast of fairness in Freeciv",
            Self::Freeciv => "Fairness in Freeciv",
        }
    }

    /// The name of the game.
    pub fn game(self) -> &'static str {
        match self {
            Self::Empire => "Empire",
            Self::Forecast | Self::Freeciv => "Freeciv",
        }
    }
}

/// How many games a judge can afford.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effort {
    /// How many placements of the starts balancing tries at first.
    pub placements: usize,
    /// The games for a first look at a map.
    pub batch: usize,
    /// The most games that balancing plays while it searches.
    pub search: usize,
    /// The games behind a verdict.
    pub closing: usize,
}

/// A game that bots play on a map, to find how each start fares.
pub trait Judge: Send + Sync {
    /// Which judge this is.
    fn kind(&self) -> JudgeKind;

    /// All beside the map that decides its games. A verdict is stale once this changes.
    fn figures(&self) -> String;

    /// How many games it can afford.
    fn effort(&self) -> Effort;

    /// The games of `seed` on `map`, or why it cannot be played. Nothing is played yet.
    fn series(&self, map: &Map, seed: u64) -> Result<Box<dyn Series>, Report>;

    /// Roughly what `tile` adds to a player who holds it, from 0 up. It only steers the search.
    fn worth(&self, rules: &Rules, tile: Tile) -> f64;

    /// Whether a first city at `position` can grow well.
    fn can_grow(&self, map: &Map, position: Position) -> bool;

    /// Where the player at `start` would build, the first city first. It is asked of a judge whose games tell no [`Story`].
    fn likely_cities(&self, _map: &Map, _start: Position) -> Vec<Position> {
        Vec::new()
    }

    /// A first guess at the share by which a start's score rises with the [worth](Self::worth) of its tiles.
    fn response(&self) -> f64 {
        1.0
    }

    /// By what share any change to a start's own tiles may move its score, beyond their worth.
    fn upset(&self) -> f64 {
        0.0
    }

    /// A quicker judge that places the starts and does the rough work, if this one's games are slow.
    fn scout(&self) -> Option<&dyn Judge> {
        None
    }

    /// A judge whose short games steer the search in place of this one's, which then only give the verdict.
    ///
    /// Its [`Effort::closing`] is what those cost, in games of its own.
    fn stand_in(&self) -> Option<&dyn Judge> {
        None
    }
}

/// Numbered games on one map.
pub trait Series: Send + Sync {
    /// Plays the game with this `number`, from 0. It fails if `progress` is cancelled, and reports nothing to it.
    fn play(&self, number: usize, progress: &Progress) -> Result<GameResult, Report>;

    /// The usual turn limit.
    fn turns(&self) -> u32;

    /// After how many games every start has had each kind of bot once.
    fn round(&self) -> usize {
        1
    }

    /// How far a score may be off, as a share of it, if the scores are reckoned and not played for.
    fn doubt(&self) -> Option<f64> {
        None
    }

    /// The game with this `number`, if the window can show it.
    fn replay(&self, _number: usize) -> Option<Setup> {
        None
    }
}

/// Scores that are known without playing.
pub struct Reckoned {
    pub scores: Vec<f64>,
    pub doubt: f64,
}

impl Series for Reckoned {
    fn play(&self, _: usize, _: &Progress) -> Result<GameResult, Report> {
        Ok(GameResult { scores: self.scores.clone(), ..GameResult::default() })
    }

    fn turns(&self) -> u32 {
        0
    }

    fn doubt(&self) -> Option<f64> {
        Some(self.doubt)
    }
}

/// How one game went.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameResult {
    /// For each start.
    pub scores: Vec<f64>,
    /// The starts that won. A draw has none.
    pub winners: Vec<usize>,
    /// For each start, if the judge can tell.
    pub stories: Vec<Story>,
}

/// What happened to one start in one game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Story {
    /// The length of the game.
    pub turns: u32,
    /// The turn and place of each city that it founded, in order.
    pub cities: Vec<(u32, Position)>,
    /// The turn in which its first city reached [`Self::GROWN`] citizens.
    pub grown: Option<u32>,
    /// Its money each turn, a third of the way through a game of the usual length.
    pub income: i64,
    /// Each attack on it: the turn, the start that made it, and the place.
    pub attacks: Vec<(u32, usize, Position)>,
    /// The tiles that it held at the end.
    pub held: Vec<Position>,
}

impl Story {
    /// The size at which a first city is well under way.
    pub const GROWN: usize = 3;
}
