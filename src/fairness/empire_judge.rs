//! Empire as the judge: its strongest bots play, in each of their styles from each start.

use super::{Effort, GameResult, Judge, JudgeKind, Series, Settings, Story};
use crate::base::text::grouped;
use crate::base::{Cancelled, Chance, Config, Problem, Progress, Report};
use crate::empire::{
    self, Controller, Currencies, EmpireConfig, Game, PlayerId, Setup, Strength, Style, bot,
};
use crate::grid::Position;
use crate::world::{Map, Rules, Tile};

/// Raise it when the rules or the bots change how games go, so that stored verdicts turn stale.
const REVISION: u32 = 1;

/// The lengths of the games in turn, in thirds of the usual one. A map must not suit one length alone.
const LENGTHS: [u32; 3] = [3, 2, 4];

/// Empire's bots, under the figures of `config/empire.ron`.
pub struct EmpireJudge {
    figures: EmpireConfig,
    effort: Effort,
    /// The length of every game, if it is fixed.
    turns: Option<u32>,
}

impl EmpireJudge {
    /// The judge that `config` describes.
    pub fn load(config: &Config) -> Result<Self, Report> {
        Ok(Self { effort: Settings::load(config)?.empire, figures: EmpireConfig::load(config)?, turns: None })
    }

    /// The same judge with a sixth of the effort, for a player who is waiting for a world.
    pub fn hurried(self) -> Self {
        let Effort { placements, batch, search, .. } = self.effort;
        let effort = Effort {
            placements: placements.div_ceil(3),
            batch: batch.div_ceil(2),
            search: search.div_ceil(6),
            closing: 1,
        };
        Self { effort, ..self }
    }

    /// The same judge, all of whose games have so many `turns`.
    pub fn with_turns(self, turns: u32) -> Result<Self, Problem> {
        if !EmpireConfig::TURNS.contains(&turns) {
            let limit = grouped(EmpireConfig::TURNS.end());
            return Err(Problem::error(format!("the number of turns is from 1 to the limit of {limit}")));
        }
        Ok(Self { turns: Some(turns), ..self })
    }
}

impl Judge for EmpireJudge {
    fn kind(&self) -> JudgeKind {
        JudgeKind::Empire
    }

    fn figures(&self) -> String {
        // Numbers and text can always be written.
        format!("{REVISION} {:?} {}", self.turns, ron::to_string(&self.figures).unwrap_or_default())
    }

    fn effort(&self) -> Effort {
        self.effort
    }

    fn series(&self, map: &Map, seed: u64) -> Result<Box<dyn Series>, Report> {
        let bots = vec![Controller::Bot(Strength::Hard); map.markers().starts.len()];
        let mut setup = Setup::new(map, &bots, seed, self.figures.clone())?;
        setup.turns = self.turns.unwrap_or(setup.turns);
        Ok(Box::new(Games { setup, varies_length: self.turns.is_none() }))
    }

    fn worth(&self, rules: &Rules, tile: Tile) -> f64 {
        let yields = Currencies::of(rules).split(rules.wealth_of(tile));
        let land = if rules.terrain_of(tile).is_passable() { 1.5 } else { 0.0 };
        // Only a tile that is better than a plain one is sure to be worked.
        let yields = (yields.food as f64 + 0.8 * yields.money as f64 + 0.3 * yields.other as f64).max(0.0);
        land + 0.5 * yields.min(2.0) + (yields - 2.0).clamp(0.0, 6.0)
    }

    fn can_grow(&self, map: &Map, position: Position) -> bool {
        empire::can_grow(map, &self.figures, position)
    }
}

struct Games {
    setup: Setup,
    varies_length: bool,
}

impl Games {
    fn setup(&self, number: usize) -> Setup {
        let (mut setup, round) = (self.setup.clone(), number / self.round());
        // Neighbouring seeds must share no games.
        let mut chance = Chance::new(Chance::new(setup.seed).bits().wrapping_add(round as u64));
        let mut deal = Vec::from_iter(0..setup.seats().len());
        chance.shuffle(&mut deal);
        for (seat, place) in setup.seats_mut().iter_mut().zip(&deal) {
            seat.style = Style::dealt(place + number);
        }
        setup.seed = chance.bits().wrapping_add(number as u64);
        setup.first = PlayerId((number % deal.len()) as u8);
        if self.varies_length {
            setup.turns = (setup.turns * LENGTHS[round % LENGTHS.len()]).div_ceil(3);
        }
        setup
    }
}

impl Series for Games {
    fn play(&self, number: usize, progress: &Progress) -> Result<GameResult, Report> {
        let mut game = Game::new(&self.setup(number));
        while game.ending().is_none() {
            if progress.is_cancelled() {
                return Err(Cancelled.into());
            }
            bot::play_turn(&mut game);
        }
        Ok(GameResult {
            scores: game.player_ids().map(|player| game.score(player).total() as f64).collect(),
            winners: game.winners().into_iter().map(PlayerId::index).collect(),
            stories: game.player_ids().map(|player| story(&game, player, self.setup.turns / 3)).collect(),
        })
    }

    fn turns(&self) -> u32 {
        self.setup.turns
    }

    fn round(&self) -> usize {
        Style::ALL.len()
    }

    fn replay(&self, number: usize) -> Option<Setup> {
        Some(self.setup(number))
    }
}

fn story(game: &Game, player: PlayerId, early_turn: u32) -> Story {
    let (chronicle, standings) = (game.history().chronicle(player), &game.history().standings);
    let cities = game.cities().iter().filter(|city| city.owner == player);
    Story {
        turns: game.turn(),
        cities: chronicle.founded.clone(),
        grown: chronicle.capital_sizes.get(Story::GROWN - 1).copied(),
        income: standings
            .get(early_turn as usize)
            .or(standings.last())
            .map_or(0, |all| all[player.index()].income),
        attacks: chronicle
            .attacked
            .iter()
            .map(|attack| (attack.turn, attack.rival.index(), attack.position))
            .collect(),
        held: cities.flat_map(|city| city.tiles.iter().copied().chain([city.position])).collect(),
    }
}
