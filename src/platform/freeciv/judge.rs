//! Real games as a [`Judge`].

use std::ops::RangeInclusive;
use std::time::Duration;

use super::Server;
use crate::base::text::grouped;
use crate::base::{Chance, Config, Problem, Progress, Report};
use crate::fairness::{Effort, Forecast, GameResult, Judge, JudgeKind, Series, Settings};
use crate::format::freeciv::{BotGame, Standing};
use crate::grid::Position;
use crate::world::{Map, Rules, Tile};

/// After so many turns, a bot's cities tell nearly all that its start will do for its final score.
const OPENING_TURNS: u32 = 55;

/// How many openings take as long as one game of the usual length.
const OPENINGS_A_GAME: usize = 6;

/// One resource can send a bot's first settler elsewhere.
const UPSET: f64 = 0.05;

/// The server's hard bots.
#[derive(Clone)]
pub struct ServerJudge {
    server: Server,
    settings: Settings,
    forecast: Forecast,
    config: Config,
    /// The judge of the same games' openings. That one has none.
    openings: Option<Box<Self>>,
}

impl ServerJudge {
    /// The lengths of game that the server takes.
    const TURNS: RangeInclusive<u32> = 1..=32_767;

    /// The judge that `config` describes.
    pub fn new(server: Server, config: &Config) -> Result<Self, Report> {
        let (settings, forecast) = (Settings::load(config)?, Forecast::load(config)?);
        let mut openings = Self { server, settings, forecast, config: config.clone(), openings: None };
        let judge = openings.clone();
        openings.settings.freeciv_turns = settings.freeciv_turns.min(OPENING_TURNS);
        openings.settings.freeciv.closing *= OPENINGS_A_GAME;
        Ok(Self { openings: Some(Box::new(openings)), ..judge })
    }

    /// The same judge, whose games have so many `turns`.
    pub fn with_turns(mut self, turns: u32) -> Result<Self, Problem> {
        if !Self::TURNS.contains(&turns) {
            let limit = grouped(Self::TURNS.end());
            return Err(Problem::error(format!("the number of turns is from 1 to the limit of {limit}")));
        }
        self.settings.freeciv_turns = turns;
        Ok(self)
    }
}

impl Judge for ServerJudge {
    fn kind(&self) -> JudgeKind {
        JudgeKind::Freeciv
    }

    fn figures(&self) -> String {
        self.settings.freeciv_turns.to_string()
    }

    fn effort(&self) -> Effort {
        self.settings.freeciv
    }

    fn series(&self, map: &Map, seed: u64) -> Result<Box<dyn Series>, Report> {
        let games = Games { judge: self.clone(), map: map.clone(), seed };
        games.game(0)?;
        Ok(Box::new(games))
    }

    fn worth(&self, rules: &Rules, tile: Tile) -> f64 {
        self.forecast.worth(rules, tile)
    }

    fn can_grow(&self, map: &Map, position: Position) -> bool {
        self.forecast.can_grow(map, position)
    }

    fn likely_cities(&self, map: &Map, start: Position) -> Vec<Position> {
        self.forecast.likely_cities(map, start)
    }

    fn response(&self) -> f64 {
        self.forecast.response()
    }

    fn upset(&self) -> f64 {
        UPSET
    }

    fn scout(&self) -> Option<&dyn Judge> {
        Some(&self.forecast)
    }

    fn stand_in(&self) -> Option<&dyn Judge> {
        Some(self.openings.as_deref()?)
    }
}

struct Games {
    judge: ServerJudge,
    map: Map,
    seed: u64,
}

impl Games {
    fn game(&self, number: usize) -> Result<BotGame, Report> {
        // Neighbouring seeds must share no games.
        let seed = Chance::new(self.seed).bits().wrapping_add(number as u64);
        BotGame::new(
            &self.map,
            &self.judge.config,
            self.turns(),
            seed,
            number % self.map.markers().starts.len(),
        )
    }
}

impl Series for Games {
    /// The side with the highest score wins.
    fn play(&self, number: usize, progress: &Progress) -> Result<GameResult, Report> {
        let limit = Duration::from_secs(self.judge.settings.freeciv_seconds);
        let standings = self.judge.server.play(&self.game(number)?, limit, progress)?;
        let is_opening = self.judge.openings.is_none();
        let scores =
            Vec::from_iter(standings.into_iter().map(|it| if is_opening { promise(it) } else { it.score }));
        let mut sides = Vec::from_iter(
            self.map
                .markers()
                .sides()
                .into_iter()
                .map(|side| (side.members.iter().map(|&start| scores[start]).sum::<f64>(), side.members)),
        );
        sides.sort_by(|a, b| b.0.total_cmp(&a.0));
        let winners = if sides[0].0 > sides[1].0 { sides.swap_remove(0).1 } else { Vec::new() };
        Ok(GameResult { scores, winners, stories: Vec::new() })
    }

    fn turns(&self) -> u32 {
        self.judge.settings.freeciv_turns
    }
}

/// About the final score of a bot that stands so after its opening. An early lead shrinks, hence the power.
fn promise(Standing { score, cities }: Standing) -> f64 {
    (8.0 * (score + 6.0 * cities).max(0.0).powf(0.64)).round()
}
