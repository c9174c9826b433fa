//! Where a city can be founded, and what it would be worth.

use super::search::Search;
use super::view::View;
use crate::empire::board::Ground;
use crate::empire::city::{Harvest, Hinterland};
use crate::empire::geometry::Cell;
use crate::empire::{Focus, Refusal, Yield};
use crate::grid::Position;

/// In the worth of a site, what food and money count for against other wealth, and the city's own tile against another.
const FOOD_WORTH: i64 = 4;
const MONEY_WORTH: i64 = 3;
const CENTRE_WEIGHT: i64 = 2;

/// What a city would have if it were founded now, as far as the player knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CityPreview {
    /// The explored tiles that it would claim, apart from its own.
    pub tiles: Vec<Position>,
    /// How many more it might claim that are still hidden.
    pub hidden: usize,
    /// What it would gather with its first citizen.
    pub first_harvest: Harvest,
    /// The most citizens that those tiles could feed.
    pub largest_size: usize,
    /// Whether that is so few that a player should be warned.
    pub is_poor: bool,
}

/// A place where a city can be founded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CitySite {
    pub position: Position,
    /// A rough measure, for comparing sites.
    pub worth: i64,
    /// How far it is, with a few steps added for a boat.
    pub steps: usize,
}

impl View<'_> {
    /// What a city at `position` would yield, or why none can be founded there.
    pub fn preview_city(self, position: Position) -> Result<CityPreview, Refusal> {
        self.check_site(position)?;
        let centre = self.board.cell(position);
        let (known, hidden): (Vec<Cell>, Vec<Cell>) =
            self.claimable(centre).partition(|&cell| self.has_explored(cell));
        let tiles =
            Vec::from_iter(known.iter().map(|&cell| (self.board.position(cell), self.yield_on(cell))));
        let (own, rules) = (self.yield_on(centre), &self.config().cities);
        let land = Hinterland::new(own, tiles, self.would_found_capital(), rules);
        let largest_size = land.largest_size(rules);
        Ok(CityPreview {
            tiles: known.into_iter().map(|cell| self.board.position(cell)).collect(),
            hidden: hidden.len(),
            first_harvest: land.harvest(1, Focus::default(), rules),
            largest_size,
            is_poor: largest_size <= rules.poor_size,
        })
    }

    pub(super) fn would_found_capital(self) -> bool {
        self.game.history.chronicle(self.player).founded.is_empty()
    }

    /// Whether cities at these two places would be too near each other.
    pub fn crowds(self, one: Position, other: Position) -> bool {
        self.board.grid.gap(one, other) < self.config().cities.spacing
    }

    /// The known sites within `most_steps` of `from`, the nearest first.
    pub fn sites(self, from: Position, most_steps: usize) -> Vec<CitySite> {
        let Some(start) = self.board.find(from) else { return Vec::new() };
        let spacing = self.config().cities.spacing;
        let cities = self.known_cities().map(|city| city.position);
        let cities = Vec::from_iter(cities.filter(|city| self.steps(*city, from) < most_steps + spacing));
        let mut search = Search::new(self, start, None);
        let mut sites = Vec::new();
        while let Some((cell, steps)) = search.next().filter(|&(_, steps)| steps <= most_steps) {
            if !self.has_explored(cell) {
                search.turn_back();
            } else if self.check_ground(cell).is_ok() {
                let position = self.board.position(cell);
                if !cities.iter().any(|&city| self.crowds(city, position)) {
                    sites.push(CitySite { position, worth: self.worth(cell), steps });
                }
            }
        }
        sites
    }

    /// Refuses a place where no city can be founded.
    pub fn check_site(self, position: Position) -> Result<(), Refusal> {
        self.check_ground(self.board.find(position).ok_or(Refusal::OffTheMap)?)?;
        if self.known_cities().any(|city| self.crowds(city.position, position)) {
            return Err(Refusal::TooNear(self.config().cities.spacing));
        }
        Ok(())
    }

    fn check_ground(self, cell: Cell) -> Result<(), Refusal> {
        if !self.has_explored(cell) {
            Err(Refusal::Unexplored)
        } else if self.board.ground[cell] != Ground::Land {
            Err(Refusal::NotLand)
        } else if self.owner_on(cell).is_some_and(|owner| owner != self.player) {
            Err(Refusal::ForeignLand)
        } else {
            Ok(())
        }
    }

    /// The tiles round `centre` that nobody is known to have claimed.
    fn claimable(self, centre: Cell) -> impl Iterator<Item = Cell> {
        self.board
            .grid
            .around(centre, self.config().cities.reach)
            .filter(move |&cell| cell != centre && self.owner_on(cell).is_none())
    }

    /// A tile counts for what it yields beyond feeding its citizen, and the city's own counts in full.
    fn worth(self, centre: Cell) -> i64 {
        let appetite = self.config().cities.appetite;
        let value = |tile: Yield| FOOD_WORTH * tile.food + MONEY_WORTH * tile.money + tile.other;
        let of_tile = |cell: Cell| match self.has_explored(cell) {
            true => {
                let is_land = self.board.ground[cell] == Ground::Land;
                (value(self.yield_on(cell)) - (FOOD_WORTH - 1) * appetite).max(0) + i64::from(is_land)
            }
            false => 2,
        };
        CENTRE_WEIGHT * value(self.yield_on(centre)) + self.claimable(centre).map(of_tile).sum::<i64>()
    }
}
