//! The order of play, the harvest after each turn, the score, and the end.

use std::sync::Arc;

use super::state::Game;
use super::view::View;
use crate::games::empire::rules::board::Ground;
use crate::games::empire::rules::{
    Budget, Building, CityId, Ending, Happening, Order, PlayerId, Score, Standing, UnitKind,
};

/// The witnesses of what everyone is told.
const EVERYONE: u8 = u8::MAX;

impl View<'_> {
    /// What the player gets and pays after each turn.
    pub fn budget(self) -> Budget {
        let config = self.config();
        let buildings = self.own_cities().flat_map(|city| &city.buildings);
        Budget {
            tiles: self.own_cities().map(|city| city.harvest.yields.money).sum(),
            stipend: if self.own_cities().next().is_some() { config.stipend } else { 0 },
            unit_upkeep: self.own_units().map(|unit| config.unit(unit.kind).upkeep).sum(),
            building_upkeep: buildings.map(|&building| config.building(building).upkeep).sum(),
        }
    }

    fn citizens(self) -> usize {
        self.own_cities().map(|city| city.size).sum()
    }

    fn land(self) -> usize {
        let tiles = self.own_cities().flat_map(|city| city.tiles.iter().chain([&city.position]));
        tiles.filter(|&&tile| self.board.ground[self.board.cell(tile)] == Ground::Land).count()
    }
}

impl Game {
    /// The points that `player` has now. Everyone may know them. A player who is out has none.
    pub fn score(&self, player: PlayerId) -> Score {
        let (view, points) = (self.view(player), &self.config().score);
        if self.player(player).is_out {
            return Score::default();
        }
        Score {
            citizens: view.citizens() as i64 * points.citizen,
            land: view.land() as i64 * points.land,
            temples: view.own_cities().filter(|city| city.has(Building::Temple)).count() as i64
                * points.temple,
            other_wealth: self.player(player).other_wealth.max(0) / points.wealth_per_point,
        }
    }

    /// Hands the move to the next player who is still in. After the last, everyone harvests at once.
    pub(super) fn pass_turn(&mut self) {
        loop {
            self.current = PlayerId((self.current.0 + 1) % self.players.len() as u8);
            if self.current == self.first {
                self.end_round();
            }
            if self.ending.is_some() {
                return;
            }
            if !self.player(self.current).is_out {
                return self.begin_turn();
            }
        }
    }

    fn begin_turn(&mut self) {
        let view = self.view(self.current);
        let fresh = Vec::from_iter(view.own_units().map(|unit| {
            let cell = self.board.cell(unit.position);
            let has_stranger =
                |&cell: &usize| view.unit_on(cell).is_some_and(|other| other.owner != unit.owner);
            let wakes = match unit.order {
                Some(Order::Skip) => true,
                Some(Order::Rest) => self.board.beside(cell).iter().any(has_stranger),
                _ => false,
            };
            (unit.id, view.full_moves(unit, cell), wakes)
        }));
        for (id, moves, wakes) in fresh {
            self.units[id.index()].moves = moves;
            if wakes {
                self.units[id.index()].set_order(None);
            }
        }
        for city in self.cities.iter_mut().filter(|city| city.owner == self.current) {
            city.has_bought = false;
        }
        self.note(self.current, None, Happening::TurnBegan, EVERYONE);
    }

    fn end_round(&mut self) {
        let playing = Vec::from_iter(self.player_ids().filter(|&player| !self.player(player).is_out));
        for &player in &playing {
            self.collect(player);
            for city in Vec::from_iter(self.view(player).own_cities().map(|city| city.id)) {
                self.feed(city);
            }
        }
        if self.turn < self.turns {
            self.record_standings();
            self.turn += 1;
            return;
        }
        let total = |player: PlayerId| self.score(player).total();
        let best = playing.iter().map(|&player| total(player)).max();
        match Vec::from_iter(playing.into_iter().filter(|&player| Some(total(player)) == best))[..] {
            [winner] => self.end(Ending::Score(winner)),
            _ => self.end(Ending::Draw),
        }
    }

    /// Pays `player`, who loses its newest unit if it cannot pay the upkeep. No debt is carried over.
    fn collect(&mut self, player: PlayerId) {
        let view = self.view(player);
        let money = view.money() + view.budget().net();
        let other: i64 = view.own_cities().map(|city| city.harvest.yields.other).sum();
        let paid = view.own_units().filter(|unit| unit.kind != UnitKind::Settler);
        let paid = paid.filter(|unit| self.config().unit(unit.kind).upkeep > 0);
        let newest = paid.last().map(|unit| (unit.id, unit.position, unit.kind));
        if let Some((id, position, kind)) = newest.filter(|_| money < 0) {
            self.remove_unit(id);
            self.tell(player, position, Happening::Deserted(kind));
        }
        self.players[player.index()].money = money.max(0);
        self.players[player.index()].other_wealth += other;
    }

    fn feed(&mut self, id: CityId) {
        let city = &mut self.cities[id.index()];
        let needed = city.food_to_grow(&self.board.config);
        city.food += city.harvest.spare_food;
        let what = if city.food >= needed && city.harvest.has_room {
            city.food -= needed;
            city.size += 1;
            Happening::Grew { city: id, size: city.size }
        } else if city.food < 0 && city.size > 1 {
            city.food = 0;
            city.size -= 1;
            Happening::Starved { city: id, size: city.size }
        } else {
            city.food = city.food.clamp(0, needed);
            return;
        };
        let (owner, position) = (city.owner, city.position);
        self.assign_citizens(id);
        self.tell(owner, position, what);
    }

    fn record_standings(&mut self) {
        let standing = |player| {
            let view = self.view(player);
            Standing {
                score: self.score(player).total(),
                cities: view.own_cities().count(),
                citizens: view.citizens(),
                land: view.land(),
                soldiers: view.own_units().filter(|unit| unit.kind.is_soldier()).count(),
                income: view.budget().income(),
            }
        };
        let standings = self.player_ids().map(standing).collect();
        Arc::make_mut(&mut self.history).standings.push(standings);
    }

    /// Puts `player` out if it has neither a city nor a settler.
    pub(super) fn check_survival(&mut self, player: PlayerId) {
        let view = self.view(player);
        if view.own_cities().next().is_none() && view.own_units().all(|unit| unit.kind != UnitKind::Settler) {
            self.eliminate(player);
        }
    }

    pub(super) fn eliminate(&mut self, player: PlayerId) {
        if std::mem::replace(&mut self.players[player.index()].is_out, true) {
            return;
        }
        for unit in Vec::from_iter(self.view(player).own_units().map(|unit| unit.id)) {
            self.remove_unit(unit);
        }
        self.note(player, None, Happening::Eliminated, EVERYONE);
        if let [winner] = Vec::from_iter(self.player_ids().filter(|&player| !self.player(player).is_out))[..]
        {
            self.end(Ending::Conquest(winner));
        }
    }

    fn end(&mut self, ending: Ending) {
        self.record_standings();
        self.ending = Some(ending);
        self.note(ending.winner().unwrap_or(self.current), None, Happening::Ended(ending), EVERYONE);
    }
}
