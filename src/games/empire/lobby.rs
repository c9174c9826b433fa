//! Choosing who plays, and where.

use std::sync::Arc;

use crate::art::annotations::COLOUR_NAMES;
use crate::base::{Config, Progress, Report};
use crate::empire::{self, Controller, EmpireConfig, Setup, Strength};
use crate::fairness::{self, EmpireJudge, Goal};
use crate::generator::{self, Recipe, Style};
use crate::grid::Size;
use crate::world::{Map, Markers, Rules};

/// How many play on a map that does not say.
const USUAL_PLAYERS: usize = 4;

/// A world for that many. Others are scaled to give each player as many tiles.
const USUAL_SIZE: Size = Size::new(40, 60);

/// What a new game is to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices {
    /// The style of a new world, or `None` for the open map.
    pub world: Option<Style>,
    pub seats: Vec<SeatChoice>,
    pub turns: u32,
}

/// Who is to sit in one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatChoice {
    pub controller: Controller,
    /// Without one, the seed deals it.
    pub style: Option<empire::Style>,
    pub team: Option<u8>,
}

impl Choices {
    /// One person against bots, on `map` with a player for each of its starts if it suits Empire.
    pub fn usual(map: Option<&Map>, turns: u32) -> Self {
        let (least, most) = Setup::PLAYERS.into_inner();
        let starts = map.map_or(0, |map| map.markers().starts.len());
        let wanted = if starts < least { USUAL_PLAYERS } else { starts.min(most) };
        let fitting =
            map.and_then(|map| (least..=wanted).rfind(|&players| Setup::check_map(map, players).is_ok()));
        let mut choices =
            Self { world: fitting.is_none().then_some(Style::Pangaea), seats: Vec::new(), turns };
        choices.set_players(fitting.unwrap_or(USUAL_PLAYERS), map.filter(|_| fitting.is_some()));
        choices.seats[0].controller = Controller::Person;
        choices
    }

    /// Takes seats away, or adds some for easy bots in the teams that `map` has for them.
    pub fn set_players(&mut self, players: usize, map: Option<&Map>) {
        self.seats.truncate(players);
        self.seats.extend((self.seats.len()..players).map(|start| SeatChoice {
            controller: Controller::Bot(Strength::Easy),
            style: None,
            team: map.and_then(|map| Setup::team_of(map, start)),
        }));
    }

    /// Whether anyone is left to play against.
    pub fn has_rivals(&self) -> bool {
        self.seats.iter().any(|seat| seat.team.is_none() || seat.team != self.seats[0].team)
    }

    /// Whether anyone but bots plays.
    pub fn has_people(&self) -> bool {
        self.seats.iter().any(|seat| seat.controller == Controller::Person)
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
        let (players, judge) = (self.seats.len(), EmpireJudge::load(config)?.hurried());
        let map = match open_map.filter(|_| self.world.is_none()) {
            Some(map) if map.markers().starts.len() >= players => map,
            Some(map) => {
                Setup::check_map(&map, players)?;
                let pinned = (0..map.markers().starts.len()).collect();
                let map = map.clone().with_markers(Markers { pinned, ..Markers::clone(map.markers()) });
                fairness::place(&map, players, &judge, seed, progress)?
            }
            None => {
                let land = generator::generate(&self.recipe(seed), rules, config, progress)?;
                let goal = Goal { shapes_land: true, ..Goal::new(Some(players), seed) };
                fairness::balance(&land, &goal, &judge, config, &|_| (), progress)?.map
            }
        };
        let controllers = Vec::from_iter(self.seats.iter().map(|seat| seat.controller));
        let mut setup = Setup::new(&map, &controllers, seed, EmpireConfig::load(config)?)?;
        setup.turns = self.turns;
        for (index, (seat, choice)) in setup.seats_mut().iter_mut().zip(&self.seats).enumerate() {
            seat.style = choice.style.unwrap_or(seat.style);
            seat.team = choice.team;
            seat.name = seat_name(Some(&map), index);
        }
        Ok(setup)
    }

    fn recipe(&self, seed: u64) -> Recipe {
        let players = self.seats.len();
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
