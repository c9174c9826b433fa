//! The order of play, and the harvest after each turn.

use super::state::Game;
use super::view::View;
use crate::empire::player::PlayerSet;
use crate::empire::{Budget, CityId, Happening, Order, PlayerId, UnitKind};

impl View<'_> {
    /// What the player gets and pays after each turn.
    pub fn budget(self) -> Budget {
        let config = self.config();
        let buildings = self.own_cities().flat_map(|city| &city.buildings);
        Budget {
            tiles: self.own_cities().map(|city| city.harvest.kept().money).sum(),
            stipend: if self.own_cities().next().is_some() { config.stipend } else { 0 },
            unit_upkeep: self.own_units().map(|unit| config.unit(unit.kind).upkeep).sum(),
            building_upkeep: buildings.map(|&building| config.building(building).upkeep).sum(),
        }
    }
}

impl Game {
    /// Hands the move to the next player who is still in. After the last, everyone harvests at once.
    pub(super) fn pass_turn(&mut self) {
        self.let_offers_lapse();
        self.heal();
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

    /// Heals the militias of the player whose move it was, and its units that have not used a move.
    fn heal(&mut self) {
        let (player, healing) = (self.current, self.config().fights.healing);
        let view = self.view(player);
        let resting = view.own_units().filter(|unit| {
            unit.wounds > 0 && unit.moves == view.full_moves(unit, self.board.cell(unit.position))
        });
        for (id, position) in Vec::from_iter(resting.map(|unit| (unit.id, unit.position))) {
            let healing = if self.owner(position) == Some(player) { 2 * healing } else { healing };
            self.units[id.index()].wounds = self.units[id.index()].wounds.saturating_sub(healing);
        }
        for city in self.cities.iter_mut().filter(|city| city.owner == player) {
            city.wounds = city.wounds.saturating_sub(healing);
        }
    }

    fn begin_turn(&mut self) {
        let view = self.view(self.current);
        let fresh = Vec::from_iter(view.own_units().map(|unit| {
            let cell = self.board.cell(unit.position);
            let has_stranger = |cell| view.unit_on(cell).is_some_and(|other| view.is_hostile(other.owner));
            let wakes = match unit.order {
                Some(Order::Skip) => true,
                Some(Order::Rest) => self.board.grid.beside(cell).any(has_stranger),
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
        self.note(self.current, None, Happening::TurnBegan, PlayerSet::EVERYONE);
    }

    fn end_round(&mut self) {
        let playing = Vec::from_iter(self.player_ids().filter(|&player| !self.player(player).is_out));
        for &player in &playing {
            self.collect(player);
            for city in Vec::from_iter(self.view(player).own_cities().map(|city| city.id)) {
                self.feed(city);
            }
        }
        if self.turn == self.turns {
            return self.end_by_score();
        }
        self.record_standings();
        self.expire_treaties();
        self.turn += 1;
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
        if city.food >= needed && city.harvest.has_room {
            city.food -= needed;
            self.grow(id);
        } else if city.food < 0 && city.size > 1 {
            city.food = 0;
            city.size -= 1;
            let (owner, position, size) = (city.owner, city.position, city.size);
            self.assign_citizens(id);
            self.tell(owner, position, Happening::Starved { city: id, size });
        } else {
            city.food = city.food.clamp(0, needed);
        }
    }
}
