//! A game as one player knows it.

use std::sync::Arc;

use super::sight::Sight;
use super::state::Game;
use crate::games::empire::rules::board::{Board, Cell, Ground};
use crate::games::empire::rules::{
    City, CityId, CitySighting, EmpireConfig, Happening, PlayerId, Refusal, Unit, UnitId, Yield,
};
use crate::grid::Position;
use crate::world::{Map, Tile};

/// What one player has, sees and remembers. No answer depends on anything else.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) game: &'a Game,
    pub(super) board: &'a Board,
    pub(super) sight: &'a Sight,
    pub(super) player: PlayerId,
}

impl Game {
    /// What `player` knows.
    pub fn view(&self, player: PlayerId) -> View<'_> {
        View { game: self, board: &self.board, sight: &self.sights[player.index()], player }
    }

    /// Gives `player` one more pair of eyes on the tiles round `centre`.
    pub(super) fn watch(&mut self, player: PlayerId, centre: Cell, radius: usize) {
        let sight = Arc::make_mut(&mut self.sights[player.index()]);
        let mut is_news = false;
        for cell in self.board.around(centre, radius) {
            let (memory, plot) = (&mut sight.cells[cell], &self.plots[cell]);
            if memory.watchers == 0 {
                let has_stranger = plot.unit.is_some_and(|unit| self.units[unit.index()].owner != player);
                is_news |= !memory.is_explored || memory.owner != plot.owner || has_stranger;
                memory.is_explored = true;
            }
            memory.watchers += 1;
        }
        if is_news {
            self.tell(player, self.board.position(centre), Happening::Revealed);
        }
    }

    /// Undoes a [`Self::watch`]. What goes out of sight is remembered as it is now.
    pub(super) fn unwatch(&mut self, player: PlayerId, centre: Cell, radius: usize) {
        let sight = Arc::make_mut(&mut self.sights[player.index()]);
        for cell in self.board.around(centre, radius) {
            let (memory, plot) = (&mut sight.cells[cell], &self.plots[cell]);
            memory.watchers -= 1;
            if memory.watchers == 0 {
                memory.tile = plot.tile;
                memory.owner = plot.owner;
                memory.has_city = plot.is_centre;
                if let Some(city) = plot.city.filter(|_| plot.is_centre) {
                    sight.remember_city(self.cities[city.index()].sighting());
                }
            }
        }
    }
}

impl<'a> View<'a> {
    /// Whose view it is.
    pub fn player(self) -> PlayerId {
        self.player
    }

    /// The figures that the game is played by.
    pub fn config(self) -> &'a EmpireConfig {
        &self.board.config
    }

    /// The turns to play after this one.
    pub fn turns_left(self) -> u32 {
        self.game.turns - self.game.turn
    }

    /// What the player has to spend.
    pub fn money(self) -> i64 {
        self.game.player(self.player).money
    }

    /// Whether the player has ever seen `position`.
    pub fn is_explored(self, position: Position) -> bool {
        self.board.find(position).is_some_and(|cell| self.sight.cells[cell].is_explored)
    }

    /// Whether the player sees `position` now.
    pub fn sees(self, position: Position) -> bool {
        self.board.find(position).is_some_and(|cell| self.sight.sees(cell))
    }

    /// The tile at `position` as it was last seen, if it ever was.
    pub fn tile(self, position: Position) -> Option<Tile> {
        self.is_explored(position).then(|| self.tile_on(self.board.cell(position)))
    }

    /// What that tile yields.
    pub fn yield_at(self, position: Position) -> Option<Yield> {
        self.is_explored(position).then(|| self.yield_on(self.board.cell(position)))
    }

    /// Whether `position` is known to be land that can be walked on.
    pub fn is_land(self, position: Position) -> bool {
        self.is_explored(position) && self.board.ground[self.board.cell(position)] == Ground::Land
    }

    /// The map as it was last seen, to draw. It also holds the tiles that are not explored: cover those.
    pub fn map(self) -> Map {
        self.game.map_with(|cell| self.tile_on(cell))
    }

    /// Inside whose borders `position` was when last seen.
    pub fn owner(self, position: Position) -> Option<PlayerId> {
        self.owner_on(self.board.find(position)?)
    }

    /// The player's own units, the oldest first.
    pub fn own_units(self) -> impl Iterator<Item = &'a Unit> + Clone {
        self.game.units().filter(move |unit| unit.owner == self.player)
    }

    /// The other players' units that are in sight. Their orders are not for showing.
    pub fn foreign_units(self) -> impl Iterator<Item = &'a Unit> + Clone {
        let is_seen = move |unit: &&Unit| self.sight.sees(self.board.cell(unit.position));
        self.game.units().filter(move |unit| unit.owner != self.player).filter(is_seen)
    }

    /// The unit at `position`, if that is in sight.
    pub fn unit_at(self, position: Position) -> Option<&'a Unit> {
        self.unit_on(self.board.find(position)?)
    }

    /// The unit `id`, if it is the player's and still there.
    pub fn own_unit(self, id: UnitId) -> Result<&'a Unit, Refusal> {
        let unit = self.game.units.get(id.index());
        unit.filter(|unit| unit.is_alive && unit.owner == self.player).ok_or(Refusal::NoSuchUnit)
    }

    /// The next unit that needs orders, going round from the one `after`.
    pub fn next_idle_unit(self, after: Option<UnitId>) -> Option<&'a Unit> {
        let mut idle = self.own_units().filter(|unit| unit.needs_orders());
        idle.clone().find(|unit| Some(unit.id) > after).or_else(|| idle.next())
    }

    /// The player's own cities, the oldest first.
    pub fn own_cities(self) -> impl Iterator<Item = &'a City> + Clone {
        self.game.cities.iter().filter(move |city| city.owner == self.player)
    }

    /// The city `id`, if it is the player's.
    pub fn own_city(self, id: CityId) -> Result<&'a City, Refusal> {
        self.game.cities.get(id.index()).filter(|city| city.owner == self.player).ok_or(Refusal::NoSuchCity)
    }

    /// Every city that the player knows of, its own too, as it was last seen.
    pub fn known_cities(self) -> impl Iterator<Item = CitySighting> + Clone {
        let is_seen = move |position| self.sight.sees(self.board.cell(position));
        let seen = self.game.cities.iter().filter(move |city| is_seen(city.position)).map(City::sighting);
        seen.chain(self.sight.cities.iter().copied().filter(move |city| !is_seen(city.position)))
    }

    /// The city at `position`, as it was last seen.
    pub fn city_at(self, position: Position) -> Option<CitySighting> {
        let cell = self.board.find(position).filter(|&cell| self.has_city_on(cell))?;
        if self.sight.sees(cell) {
            self.game.plots[cell].city.map(|city| self.game.city(city).sighting())
        } else {
            self.sight.cities.iter().copied().find(|city| city.position == position)
        }
    }

    /// What is hidden is taken for land.
    pub(super) fn ground_on(self, cell: Cell) -> Ground {
        if self.sight.cells[cell].is_explored { self.board.ground[cell] } else { Ground::Land }
    }

    pub(super) fn tile_on(self, cell: Cell) -> Tile {
        if self.sight.sees(cell) { self.game.plots[cell].tile } else { self.sight.cells[cell].tile }
    }

    pub(super) fn yield_on(self, cell: Cell) -> Yield {
        self.board.yield_of(cell, self.tile_on(cell))
    }

    pub(super) fn owner_on(self, cell: Cell) -> Option<PlayerId> {
        if self.sight.sees(cell) { self.game.plots[cell].owner } else { self.sight.cells[cell].owner }
    }

    pub(super) fn has_city_on(self, cell: Cell) -> bool {
        if self.sight.sees(cell) { self.game.plots[cell].is_centre } else { self.sight.cells[cell].has_city }
    }

    pub(super) fn unit_on(self, cell: Cell) -> Option<&'a Unit> {
        match self.game.plots[cell].unit {
            Some(unit) if self.sight.sees(cell) => Some(&self.game.units[unit.index()]),
            _ => None,
        }
    }

    /// Whose unit or city is known to stand on `cell`, if it is not the player's own.
    pub(super) fn enemy_on(self, cell: Cell) -> Option<PlayerId> {
        let holder = match self.unit_on(cell) {
            Some(unit) => unit.owner,
            None if self.has_city_on(cell) => self.owner_on(cell)?,
            None => return None,
        };
        (holder != self.player).then_some(holder)
    }
}
