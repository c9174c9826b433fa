//! Real games as a [`Judge`].

use std::ops::RangeInclusive;
use std::time::Duration;

use super::Server;
use crate::base::text::grouped;
use crate::base::{Chance, Config, Problem, Progress, Report};
use crate::fairness::{Effort, Forecast, GameResult, Judge, JudgeKind, Series, Settings};
use crate::format::freeciv::BotGame;
use crate::grid::Position;
use crate::world::{Map, Rules, Tile};

/// The server's hard bots.
#[derive(Clone)]
pub struct ServerJudge {
    server: Server,
    settings: Settings,
    forecast: Forecast,
    config: Config,
}

impl ServerJudge {
    /// The lengths of game that the server takes.
    const TURNS: RangeInclusive<u32> = 1..=32_767;

    /// The judge that `config` describes.
    pub fn new(server: Server, config: &Config) -> Result<Self, Report> {
        Ok(Self {
            server,
            settings: Settings::load(config)?,
            forecast: Forecast::load(config)?,
            config: config.clone(),
        })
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

    fn response(&self) -> f64 {
        self.forecast.response()
    }

    fn scout(&self) -> Option<&dyn Judge> {
        Some(&self.forecast)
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
        let scores = self.judge.server.play(&self.game(number)?, limit, progress)?;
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
