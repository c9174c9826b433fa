//! Choosing who plays, and where.

use std::sync::Arc;

use super::rules::{Controller, Setup, Strength};
use crate::art::annotations::COLOUR_NAMES;
use crate::base::{Config, Progress, Report};
use crate::generator::{self, Recipe, Style};
use crate::grid::Size;
use crate::world::{Map, Rules};

/// How many play on a map that does not say.
const USUAL_PLAYERS: usize = 4;

/// A world for that many. Others are scaled to give each player as many tiles.
const USUAL_SIZE: Size = Size::new(40, 60);

/// What a new game is to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices {
    /// The style of a new world, or `None` for the open map.
    pub world: Option<Style>,
    pub controllers: Vec<Controller>,
    pub turns: u32,
}

impl Choices {
    /// The bot in a seat that nobody has chosen one for.
    pub const USUAL_BOT: Controller = Controller::Bot(Strength::Easy);

    /// One person against bots, on `map` with a player for each of its starts if it suits Empire.
    pub fn usual(map: Option<&Map>, turns: u32) -> Self {
        let (least, most) = Setup::PLAYERS.into_inner();
        let starts = map.map_or(0, |map| map.markers().starts.len());
        let wanted = if starts < least { USUAL_PLAYERS } else { starts.min(most) };
        let fitting =
            map.and_then(|map| (least..=wanted).rfind(|&players| Setup::check_map(map, players).is_ok()));
        let mut controllers = vec![Self::USUAL_BOT; fitting.unwrap_or(USUAL_PLAYERS)];
        controllers[0] = Controller::Person;
        Self { world: fitting.is_none().then_some(Style::Pangaea), controllers, turns }
    }

    /// Whether anyone but bots plays.
    pub fn has_people(&self) -> bool {
        self.controllers.contains(&Controller::Person)
    }

    /// Makes the world or places the starts, which can take a while.
    pub fn set_up(
        &self,
        open_map: Option<Map>,
        rules: &Arc<Rules>,
        seed: u64,
        config: &Config,
        progress: &Progress,
    ) -> Result<Setup, Report> {
        let map = match open_map.filter(|_| self.world.is_none()) {
            Some(map) => map,
            None => generator::generate(&self.recipe(seed), rules, config, progress)?,
        };
        let mut setup = Setup::new(&map, &self.controllers, seed, config, progress)?;
        setup.turns = self.turns;
        for (index, seat) in setup.seats_mut().iter_mut().enumerate() {
            seat.name = seat_name(Some(&map), index);
        }
        Ok(setup)
    }

    fn recipe(&self, seed: u64) -> Recipe {
        let players = self.controllers.len();
        let scaled = |side: usize| (side * side * players / USUAL_PLAYERS).isqrt();
        let size = Size::new(scaled(USUAL_SIZE.rows), scaled(USUAL_SIZE.columns));
        Recipe {
            style: self.world.unwrap_or_default(),
            players: Some(players as u8),
            ..Recipe::new(size, seed)
        }
    }
}

/// The name of the start at `index` of `map`, or else of its colour.
pub fn seat_name(map: Option<&Map>, index: usize) -> String {
    let start = map.and_then(|map| map.markers().starts.get(index));
    start.map(|start| start.text()).filter(|name| !name.is_empty()).unwrap_or(COLOUR_NAMES[index]).to_owned()
}
