//! Founding cities, their borders, and what they buy.

use std::sync::Arc;

use super::state::Game;
use super::view::View;
use crate::empire::advance::Skills;
use crate::empire::city::{Harvest, Hinterland};
use crate::empire::{Building, City, CityId, Focus, Happening, Item, PlayerId, Refusal, UnitId, UnitKind};
use crate::grid::Position;

impl View<'_> {
    /// What `item` costs the player now. Each settler and festival is dearer than the last.
    pub fn price(self, item: Item) -> i64 {
        let config = self.config();
        match item {
            Item::Unit(UnitKind::Settler) => {
                let settlers = self.own_units().filter(|unit| unit.kind == UnitKind::Settler).count();
                let earlier = (self.own_cities().count() + settlers).saturating_sub(1);
                let (earlier, rules) = (earlier as i64, &config.cities);
                let steepening = rules.settler_steepening * earlier * (earlier - 1) / 2;
                config.unit(UnitKind::Settler).price + rules.settler_surcharge * earlier + steepening
            }
            Item::Unit(kind) => config.unit(kind).price,
            Item::Building(building) => config.building(building).price,
            Item::Festival => config.festival.after(self.game.player(self.player).festivals.into()),
        }
    }

    /// How many scoring tiles a temple would add to the borders of one of the player's cities.
    pub fn temple_land(self, city: CityId) -> usize {
        let Ok(city) = self.own_city(city) else { return 0 };
        let cells = self.board.grid.around(self.board.cell(city.position), self.config().cities.temple_reach);
        cells.filter(|&cell| self.owner_on(cell).is_none() && self.scores_as_land(cell)).count()
    }

    /// Refuses a purchase as [`Game::apply`] would. A lack of money is the last reason that it gives.
    pub fn check_purchase(self, city: CityId, item: Item) -> Result<(), Refusal> {
        let city = self.own_city(city)?;
        if let Some(advance) = self.lacks(item) {
            return Err(Refusal::Unlearnt(advance));
        }
        let is_crowded = || self.game.free_land(self.board.cell(city.position), self.player).is_empty();
        match item {
            Item::Building(building) if city.has(building) => Err(Refusal::AlreadyBuilt),
            _ if city.has_bought => Err(Refusal::HasBought),
            Item::Unit(UnitKind::Settler) if city.size < 2 => Err(Refusal::TooSmall),
            Item::Unit(_) if is_crowded() => Err(Refusal::NoRoom),
            _ => self.check_price(self.price(item)),
        }
    }
}

impl Game {
    pub(super) fn found(&mut self, settler: UnitId) -> Result<(), Refusal> {
        let (owner, view) = (self.current, self.view(self.current));
        let unit = view.own_unit(settler)?;
        if unit.kind != UnitKind::Settler {
            return Err(Refusal::NotASettler);
        }
        let (position, is_capital) = (unit.position, view.would_found_capital());
        view.check_site(position)?;
        if self.cities.iter().any(|city| view.crowds(city.position, position)) {
            return Err(Refusal::TooNear(self.config().cities.spacing));
        }

        let (id, centre) = (CityId(self.cities.len() as u32), self.board.cell(position));
        self.cities.push(City {
            id,
            owner,
            name: self.config().city_name(id.index()),
            position,
            size: 1,
            food: 0,
            focus: Focus::default(),
            buildings: Vec::new(),
            has_bought: false,
            tiles: Vec::new(),
            is_capital,
            wounds: 0,
            harvest: Harvest::default(),
        });
        let (turn, chronicle) = (self.turn, self.chronicle(owner));
        chronicle.founded.push((turn, position));
        chronicle.capital_sizes.extend(is_capital.then_some(turn));
        if let Some(neighbour) = self.plots[centre].city {
            self.cities[neighbour.index()].tiles.retain(|&tile| tile != position);
            self.assign_citizens(neighbour);
        }
        self.watch(owner, centre, self.config().cities.temple_reach);
        self.remove_unit(settler);
        self.plots[centre].is_centre = true;
        self.hand_over(id, vec![position]);
        self.claim_tiles(id, self.config().cities.reach);
        self.note(owner, Some(position), Happening::Founded(id), self.plots[centre].seen_by);
        Ok(())
    }

    pub(super) fn buy(&mut self, id: CityId, item: Item) -> Result<(), Refusal> {
        let (owner, view) = (self.current, self.view(self.current));
        view.check_purchase(id, item)?;
        self.players[owner.index()].money -= view.price(item);
        let city = &mut self.cities[id.index()];
        let position = city.position;
        city.has_bought = true;
        match item {
            Item::Unit(kind) => {
                if kind == UnitKind::Settler {
                    city.size -= 1;
                    self.assign_citizens(id);
                }
                let free = self.free_land(self.board.cell(position), owner);
                if let Some(&cell) = self.chance.pick(&free) {
                    self.add_unit(owner, kind, cell);
                }
            }
            Item::Building(building) => {
                city.buildings.push(building);
                if building == Building::Temple {
                    self.claim_tiles(id, self.config().cities.temple_reach);
                }
            }
            Item::Festival => {
                let festivals = &mut self.players[owner.index()].festivals;
                *festivals = festivals.saturating_add(1);
            }
        }
        self.tell(owner, position, Happening::Bought(id, item));
        Ok(())
    }

    /// Gives a city one more citizen.
    pub(super) fn grow(&mut self, id: CityId) {
        let city = &mut self.cities[id.index()];
        city.size += 1;
        let City { owner, position, size, is_capital, .. } = *city;
        let turn = self.turn;
        if is_capital && self.history.chronicle(owner).capital_sizes.len() < size {
            self.chronicle(owner).capital_sizes.resize(size, turn);
        }
        self.assign_citizens(id);
        self.tell(owner, position, Happening::Grew { city: id, size });
    }

    /// Gives a city to `taker`, with its tiles and buildings, one citizen fewer, and half a militia.
    pub(super) fn capture(&mut self, id: CityId, taker: PlayerId) {
        let city = &mut self.cities[id.index()];
        let (loser, position) = (std::mem::replace(&mut city.owner, taker), city.position);
        city.size = (city.size - 1).max(1);
        city.food = 0;
        city.focus = Focus::default();
        city.has_bought = true;
        city.is_capital = false;
        city.wounds = self.board.config.fights.health / 2;
        let tiles = city.tiles.iter().copied().chain([position]).collect();
        let (centre, sight) = (self.board.cell(position), self.config().cities.temple_reach);
        self.hand_over(id, tiles);
        self.assign_citizens(id);
        self.note(
            taker,
            Some(position),
            Happening::Captured { city: id, from: loser },
            self.plots[centre].seen_by,
        );
        self.watch(taker, centre, sight);
        self.unwatch(loser, centre, sight);
    }

    /// Has a city claim the free tiles within `reach`.
    fn claim_tiles(&mut self, id: CityId, reach: usize) {
        let cells = self.board.grid.around(self.board.cell(self.city(id).position), reach);
        let free = cells.filter(|&cell| self.plots[cell].city.is_none());
        let tiles = Vec::from_iter(free.map(|cell| self.board.position(cell)));
        self.cities[id.index()].tiles.extend(&tiles);
        self.hand_over(id, tiles);
        self.assign_citizens(id);
    }

    /// Puts `tiles` inside the borders of a city and its owner.
    fn hand_over(&mut self, id: CityId, tiles: Vec<Position>) {
        let owner = self.city(id).owner;
        for &tile in &tiles {
            let plot = &mut self.plots[self.board.cell(tile)];
            plot.city = Some(id);
            plot.owner = Some(owner);
            let onlookers = plot.seen_by;
            self.meet(owner, onlookers, tile);
        }
        Arc::make_mut(&mut self.history).claims.push((self.turn, owner, tiles));
    }

    /// Works out a city's harvest again. It must follow any change of its size, focus or tiles.
    pub(super) fn assign_citizens(&mut self, id: CityId) {
        let city = self.city(id);
        self.cities[id.index()].harvest = self.harvest_with(city, &self.skills[city.owner.index()]);
    }

    /// What `city` would gather if its owner had `skills`.
    pub(super) fn harvest_with(&self, city: &City, skills: &Skills) -> Harvest {
        let yield_at = |position| {
            let cell = self.board.cell(position);
            self.board.yield_of(cell, self.plots[cell].tile) + skills.tile_bonus(self.board.land(cell))
        };
        let (tiles, rules) = (city.tiles.iter().map(|&tile| (tile, yield_at(tile))), &self.config().cities);
        let land = Hinterland::new(yield_at(city.position), tiles.collect(), city.is_capital, rules);
        land.harvest(city.size, city.focus, rules)
    }
}
