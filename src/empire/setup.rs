//! What a game starts from, and which maps are fit for one.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::board::Board;
use super::geometry::Geometry;
use super::ruins::RuinSites;
use super::{Controller, EmpireConfig, PlayerId, Seat, Style};
use crate::base::Problem;
use crate::base::text::{counted, grouped};
use crate::world::{Map, Markers};

/// A map that is fit to play on, with a seat for each of its starts. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Setup {
    pub(super) board: Arc<Board>,
    pub(super) ruin_sites: Arc<RuinSites>,
    seats: Vec<Seat>,
    /// The turn limit, which a game brings within [`EmpireConfig::TURNS`].
    pub turns: u32,
    /// Who moves first in each turn. The others follow in the order of their seats.
    pub first: PlayerId,
    pub seed: u64,
}

impl Setup {
    /// How many can play.
    pub const PLAYERS: RangeInclusive<usize> = 2..=16;
    /// The most tiles that a game can have.
    pub const MOST_TILES: usize = 250_000;
    /// The fewest passable tiles for each player.
    pub const LEAST_LAND: usize = 12;

    /// A game for `controllers` at the first starts of `map`, which must have enough.
    pub fn new(
        map: &Map,
        controllers: &[Controller],
        seed: u64,
        figures: EmpireConfig,
    ) -> Result<Self, Problem> {
        let (players, starts) = (controllers.len(), map.markers().starts.len());
        Self::check_map(map, players)?;
        if starts < players {
            return Err(Problem::error(format!(
                "the map has {} for {players} players",
                counted(starts, "start")
            )));
        }
        let teams = Vec::from_iter((0..players).map(|start| Self::team_of(map, start)));
        let mut markers = Markers::clone(map.markers());
        markers.retain_starts(|start| start < players);
        check_starts(map, &markers)?;
        let map = map.clone().with_markers(markers);
        let seat = |(index, &controller)| Seat {
            name: map.markers().start_name(index),
            controller,
            style: Style::dealt(index + (seed % Style::ALL.len() as u64) as usize),
            team: teams[index],
        };
        let seats = controllers.iter().enumerate().map(seat).collect();
        let (turns, grid) = (figures.turns, Arc::new(Geometry::of(&map)));
        let board = Arc::new(Board::new(map, Arc::new(figures), grid));
        Ok(Self {
            ruin_sites: Arc::new(RuinSites::of(&board)),
            board,
            seats,
            turns,
            first: PlayerId(0),
            seed,
        })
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

    /// The number of the team that the markers of `map` put `start` in, from 0.
    pub fn team_of(map: &Map, start: usize) -> Option<u8> {
        let team = map.markers().teams.iter().position(|team| team.members.contains(&start));
        team.and_then(|team| team.try_into().ok())
    }

    /// The map, with a start for each seat.
    pub fn map(&self) -> &Map {
        &self.board.map
    }

    /// The figures of the game.
    pub fn config(&self) -> &EmpireConfig {
        &self.board.config
    }

    /// The players, each named after its start and in its team. The seed deals the styles.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The players, to change their names, controllers, styles or teams.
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
