//! What a game starts from, and which maps are fit for one.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::board::Board;
use super::{Controller, EmpireConfig, PlayerId, Seat};
use crate::base::text::{counted, grouped};
use crate::base::{Config, Problem, Progress, Report};
use crate::generator::{self, Goal};
use crate::world::{Map, Markers};

/// A map that is fit to play on, with a seat for each of its starts. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Setup {
    pub(super) board: Arc<Board>,
    seats: Vec<Seat>,
    /// The turn limit, which a game brings within [`EmpireConfig::TURNS`].
    pub turns: u32,
    /// Who moves first in each turn. The others follow in the order of their seats.
    pub first: PlayerId,
    pub seed: u64,
}

impl Setup {
    /// How many can play.
    pub const PLAYERS: RangeInclusive<usize> = 2..=8;
    /// The most tiles that a game can have.
    pub const MOST_TILES: usize = 250_000;
    /// The fewest passable tiles for each player.
    pub const LEAST_LAND: usize = 12;

    /// A game for `controllers` at the first starts of `map`. Starts that are lacking are placed, which can take a while.
    pub fn new(
        map: &Map,
        controllers: &[Controller],
        seed: u64,
        config: &Config,
        progress: &Progress,
    ) -> Result<Self, Report> {
        let players = controllers.len();
        Self::check_map(map, players)?;
        let figures = EmpireConfig::load(config)?;
        let mut markers = Markers::clone(map.markers());
        markers.starts.truncate(players);
        check_starts(map, &markers)?;
        let pinned = markers.start_positions();
        let mut map = map.clone().with_markers(markers);
        if pinned.len() < players {
            let goal = Goal { pinned, keep_tiles: true, ..Goal::new(Some(players), seed) };
            map = generator::balance(&map, &goal, config, progress)?.map;
        }
        let seat = |(index, &controller)| Seat { name: map.markers().start_name(index), controller };
        let seats = controllers.iter().enumerate().map(seat).collect();
        let turns = figures.turns;
        Ok(Self { board: Arc::new(Board::new(map, figures)), seats, turns, first: PlayerId(0), seed })
    }

    /// Refuses a number of players, or a map that is too large, too small or without land for them.
    pub fn check_map(map: &Map, players: usize) -> Result<(), Problem> {
        let refuse = |reason: String| Err(Problem::error(reason));
        if !Self::PLAYERS.contains(&players) {
            let (least, most) = Self::PLAYERS.into_inner();
            return refuse(format!("Empire is for {least} to {most} players, not {players}"));
        }
        if map.size().cells() > Self::MOST_TILES {
            let (tiles, limit) = (grouped(map.size().cells()), grouped(Self::MOST_TILES));
            return refuse(format!(
                "the map is too large for Empire: its {tiles} tiles are past the limit of {limit}"
            ));
        }
        match map.tiles().filter(|&(_, tile)| map.rules().terrain_of(tile).is_passable()).count() {
            0 => refuse("the map has no land to play Empire on: every tile is impassable".to_owned()),
            land if land < players * Self::LEAST_LAND => refuse(format!(
                "the map is too small for Empire: it has {}, and {players} players need at least {}",
                counted(land, "passable tile"),
                players * Self::LEAST_LAND
            )),
            _ => Ok(()),
        }
    }

    /// The map, with a start for each seat.
    pub fn map(&self) -> &Map {
        &self.board.map
    }

    /// The figures of the game.
    pub fn config(&self) -> &EmpireConfig {
        &self.board.config
    }

    /// The players, each named after its start.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The players, to rename or to hand to someone else.
    pub fn seats_mut(&mut self) -> &mut [Seat] {
        &mut self.seats
    }
}

fn check_starts(map: &Map, markers: &Markers) -> Result<(), Problem> {
    match markers.starts.iter().position(|start| !map.is_passable(start.position)) {
        Some(stuck) => Err(Problem::error(format!(
            "{} at {} is on impassable ground, where no city can stand; move that start first",
            markers.start_name(stuck),
            markers.starts[stuck].position
        ))),
        None => Ok(()),
    }
}
