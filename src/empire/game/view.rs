//! A game as one player knows it.

use std::sync::Arc;

use super::sight::Sight;
use super::state::Game;
use crate::empire::advance::Skills;
use crate::empire::board::{Board, Ground};
use crate::empire::geometry::Cell;
use crate::empire::player::PlayerSet;
use crate::empire::{
    City, CityId, CitySighting, EmpireConfig, Happening, PlayerId, Refusal, Unit, UnitId, Yield,
};
use crate::grid::Position;
use crate::world::{Map, Tile};

/// What one player has, and what it and its team see and remember. No answer depends on anything else.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) game: &'a Game,
    pub(super) board: &'a Board,
    pub(super) sight: &'a Sight,
    pub(super) skills: &'a Skills,
    pub(super) player: PlayerId,
    pub(super) allies: PlayerSet,
}

impl Game {
    /// What `player` knows.
    pub fn view(&self, player: PlayerId) -> View<'_> {
        let side = self.side_of[player.index()];
        let (sight, allies, skills) = (&self.sights[side], self.sides[side], &self.skills[player.index()]);
        View { game: self, board: &self.board, sight, skills, player, allies }
    }

    /// Gives the side of `player` one more pair of eyes on the tiles round `centre`.
    pub(super) fn watch(&mut self, player: PlayerId, centre: Cell, radius: usize) {
        let allies = self.allies(player);
        let sight = Arc::make_mut(&mut self.sights[self.side_of[player.index()]]);
        let (mut is_news, mut seen) = (false, PlayerSet::default());
        for cell in self.board.grid.around(centre, radius) {
            let memory = &mut sight.cells[cell];
            memory.watchers += 1;
            if memory.watchers == 1 {
                let plot = &mut self.plots[cell];
                let stranger = plot
                    .unit
                    .map(|unit| self.units[unit.index()].owner)
                    .filter(|&owner| !allies.contains(owner));
                is_news |=
                    !plot.explored_by.contains(player) || memory.owner != plot.owner || stranger.is_some();
                is_news |= memory.has_ruins != plot.has_ruins;
                seen = seen | stranger.into_iter().chain(plot.owner).collect();
                plot.seen_by = plot.seen_by | allies;
                plot.explored_by = plot.explored_by | allies;
            }
        }
        let position = self.board.position(centre);
        if is_news {
            self.tell(player, position, Happening::Revealed);
        }
        self.meet(player, seen, position);
    }

    /// Undoes a [`Self::watch`]. What goes out of sight is remembered as it is now.
    pub(super) fn unwatch(&mut self, player: PlayerId, centre: Cell, radius: usize) {
        let allies = self.allies(player);
        let sight = Arc::make_mut(&mut self.sights[self.side_of[player.index()]]);
        for cell in self.board.grid.around(centre, radius) {
            let memory = &mut sight.cells[cell];
            memory.watchers -= 1;
            if memory.watchers == 0 {
                let plot = &mut self.plots[cell];
                plot.seen_by = plot.seen_by.without(allies);
                memory.owner = plot.owner;
                memory.has_city = plot.is_centre;
                memory.has_ruins = plot.has_ruins;
                if plot.is_changed {
                    sight.changed.insert(cell, plot.tile);
                }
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

    /// The fewest steps between two tiles, whatever the ground.
    pub fn steps(self, from: Position, to: Position) -> usize {
        self.board.grid.steps(from, to)
    }

    /// What the player has to spend.
    pub fn money(self) -> i64 {
        self.game.player(self.player).money
    }

    /// Whether the player has ever seen `position`.
    pub fn is_explored(self, position: Position) -> bool {
        self.board.find(position).is_some_and(|cell| self.has_explored(cell))
    }

    /// Whether the player sees `position` now.
    pub fn sees(self, position: Position) -> bool {
        self.board.find(position).is_some_and(|cell| self.sees_cell(cell))
    }

    /// The tile at `position` as it was last seen, if it ever was.
    pub fn tile(self, position: Position) -> Option<Tile> {
        self.is_explored(position).then(|| self.tile_on(self.board.cell(position)))
    }

    /// What that tile yields, with the player's advances.
    pub fn yield_at(self, position: Position) -> Option<Yield> {
        self.is_explored(position).then(|| self.yield_on(self.board.cell(position)))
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
        let is_seen = move |unit: &&Unit| self.sees_cell(self.board.cell(unit.position));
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
        let is_seen = move |position| self.sees_cell(self.board.cell(position));
        let seen = self.game.cities.iter().filter(move |city| is_seen(city.position)).map(City::sighting);
        seen.chain(self.sight.cities.iter().copied().filter(move |city| !is_seen(city.position)))
    }

    /// The city at `position`, as it was last seen.
    pub fn city_at(self, position: Position) -> Option<CitySighting> {
        let cell = self.board.find(position).filter(|&cell| self.has_city_on(cell))?;
        if self.sees_cell(cell) {
            self.game.plots[cell].city.map(|city| self.game.city(city).sighting())
        } else {
            self.sight.cities.iter().copied().find(|city| city.position == position)
        }
    }

    pub(super) fn check_price(self, price: i64) -> Result<(), Refusal> {
        if price > self.money() { Err(Refusal::TooDear { price, money: self.money() }) } else { Ok(()) }
    }

    pub(super) fn sees_cell(self, cell: Cell) -> bool {
        self.game.plots[cell].seen_by.contains(self.player)
    }

    pub(super) fn has_explored(self, cell: Cell) -> bool {
        self.game.plots[cell].explored_by.contains(self.player)
    }

    /// What is hidden is taken for land.
    pub(super) fn ground_on(self, cell: Cell) -> Ground {
        if self.has_explored(cell) { self.board.ground[cell] } else { Ground::Land }
    }

    pub(super) fn tile_on(self, cell: Cell) -> Tile {
        let plot = &self.game.plots[cell];
        if !plot.is_changed || self.sees_cell(cell) {
            return plot.tile;
        }
        self.sight.changed.get(&cell).copied().unwrap_or(self.board.tiles[cell])
    }

    pub(super) fn yield_on(self, cell: Cell) -> Yield {
        self.board.yield_of(cell, self.tile_on(cell)) + self.skills.tile_bonus(self.board.land(cell))
    }

    pub(super) fn owner_on(self, cell: Cell) -> Option<PlayerId> {
        if self.sees_cell(cell) { self.game.plots[cell].owner } else { self.sight.cells[cell].owner }
    }

    pub(super) fn has_city_on(self, cell: Cell) -> bool {
        if self.sees_cell(cell) { self.game.plots[cell].is_centre } else { self.sight.cells[cell].has_city }
    }

    pub(super) fn has_ruins_on(self, cell: Cell) -> bool {
        if self.sees_cell(cell) { self.game.plots[cell].has_ruins } else { self.sight.cells[cell].has_ruins }
    }

    /// A quick test that passes every tile with a unit or city on it, and few others. It tells too much to show.
    pub(super) fn may_be_occupied(self, cell: Cell) -> bool {
        self.game.plots[cell].unit.is_some() || self.game.plots[cell].is_centre
    }

    /// Whether another player's city, or a unit that is no ally's, is known to stand on `cell`.
    pub(super) fn is_barred(self, cell: Cell) -> bool {
        self.stranger_on(cell).is_some_and(|holder| !self.is_ally(holder) || self.has_city_on(cell))
    }

    pub(super) fn unit_on(self, cell: Cell) -> Option<&'a Unit> {
        match self.game.plots[cell].unit {
            Some(unit) if self.sees_cell(cell) => Some(&self.game.units[unit.index()]),
            _ => None,
        }
    }

    /// Whose unit or city is known to stand on `cell`, if it is not the player's own.
    pub(super) fn stranger_on(self, cell: Cell) -> Option<PlayerId> {
        let holder = match self.unit_on(cell) {
            Some(unit) => unit.owner,
            None if self.has_city_on(cell) => self.owner_on(cell)?,
            None => return None,
        };
        (holder != self.player).then_some(holder)
    }
}
