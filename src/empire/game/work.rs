//! Workers: cleaning dangers away, and stripping resources.

use super::search::Search;
use super::state::Game;
use super::view::View;
use crate::empire::geometry::Cell;
use crate::empire::{Happening, Job, Order, Refusal, Unit, UnitId, UnitKind, Yield};
use crate::grid::Position;
use crate::world::ResourceId;

impl View<'_> {
    /// What a worker of the player's could do at `position`.
    pub fn jobs_at(self, position: Position) -> Vec<Job> {
        let Some(tile) = self.tile(position).filter(|_| self.owner(position) == Some(self.player)) else {
            return Vec::new();
        };
        let harmless = tile.resources().filter(|id| self.board.dangers >> id.0 & 1 == 0);
        let clean = self.has_danger(self.board.cell(position)).then_some(Job::Clean);
        clean.into_iter().chain(harmless.map(|id| Job::Strip(id.0))).collect()
    }

    /// What `job` gives at once. Its food goes to the city that has claimed the tile.
    pub fn gain(self, job: Job) -> Yield {
        let Job::Strip(resource) = job else { return Yield::default() };
        let resource = self.board.map.rules().resources().get(usize::from(resource));
        let yields =
            resource.map(|resource| self.board.currencies.split(resource.yields())).unwrap_or_default();
        let gain = |amount: i64| amount.max(0) * self.config().work.strip_gain;
        Yield { food: gain(yields.food), money: gain(yields.money), other: gain(yields.other) }
    }

    /// The tiles inside the player's borders that have a danger, and that a unit can stand on.
    pub fn dangers(self) -> impl Iterator<Item = Position> {
        let tiles = self.own_cities().flat_map(|city| city.tiles.iter().chain([&city.position]).copied());
        tiles.filter(move |&tile| {
            let cell = self.board.cell(tile);
            self.has_danger(cell) && self.can_pass(cell)
        })
    }

    /// What more the tile at `position`, which is the player's own, would yield without its dangers.
    pub fn cleaning_gain(self, position: Position) -> Yield {
        let cell = self.board.cell(position);
        let tile = self.game.plots[cell].tile;
        self.board.yield_of(cell, self.board.cleaned(tile)) - self.board.yield_of(cell, tile)
    }

    /// `cell` is the player's own, and so in sight.
    fn has_danger(self, cell: Cell) -> bool {
        self.game.plots[cell].tile.resource_bits() & self.board.dangers != 0
    }

    pub(super) fn check_job(self, unit: &Unit, job: Job) -> Result<(), Refusal> {
        match job {
            _ if unit.kind != UnitKind::Worker => Err(Refusal::NotAWorker),
            _ if self.owner(unit.position) != Some(self.player) => Err(Refusal::NotYourLand),
            _ if self.jobs_at(unit.position).contains(&job) => Ok(()),
            Job::Clean => Err(Refusal::NothingToClean),
            Job::Strip(_) => Err(Refusal::NothingToStrip),
        }
    }

    /// The way to the nearest danger inside the borders that no other worker is heading for.
    pub(super) fn path_to_danger(self, unit: &Unit) -> Result<Vec<Position>, Refusal> {
        if unit.kind != UnitKind::Worker {
            return Err(Refusal::NotAWorker);
        }
        let others =
            self.own_units().filter(|other| other.id != unit.id && other.order == Some(Order::AutoWork));
        let spoken_for = Vec::from_iter(others.filter_map(|other| other.path.first().copied()));
        let is_open = |tile: &Position| {
            *tile == unit.position || self.unit_at(*tile).is_none() && !spoken_for.contains(tile)
        };
        let open = Vec::from_iter(self.dangers().filter(is_open).map(|tile| self.board.cell(tile)));
        if open.is_empty() {
            return Err(Refusal::NothingToWorkOn);
        }
        let mut search = Search::new(self, self.board.cell(unit.position), None);
        let (cell, _) = search.find(|(cell, _)| open.contains(cell)).ok_or(Refusal::NothingToWorkOn)?;
        Ok(search.path(cell))
    }
}

impl Game {
    /// Puts the rest of a worker's turn into `job`, which it can do where it stands.
    pub(super) fn work(&mut self, id: UnitId, job: Job) {
        let unit = &mut self.units[id.index()];
        if unit.moves == 0 {
            return;
        }
        unit.moves = 0;
        unit.turns_worked += 1;
        if unit.turns_worked < self.board.config.work.turns {
            return;
        }
        unit.set_order(unit.order.filter(|&order| order == Order::AutoWork));
        let (owner, position) = (unit.owner, unit.position);
        let cell = self.board.cell(position);
        let tile = self.plots[cell].tile;
        let (tile, what) = match job {
            Job::Clean => (self.board.cleaned(tile), Happening::Cleaned),
            Job::Strip(resource) => {
                let (gain, danger) = (self.view(owner).gain(job), self.draw_danger());
                self.players[owner.index()].money += gain.money;
                self.players[owner.index()].other_wealth += gain.other;
                if let Some(city) = self.plots[cell].city {
                    self.cities[city.index()].food += gain.food;
                }
                let bare = tile.without(ResourceId(resource));
                let left = danger.map_or(bare, |danger| bare.with(ResourceId(danger)));
                (left, Happening::Stripped { resource, gain, danger })
            }
        };
        self.plots[cell].tile = tile;
        if !std::mem::replace(&mut self.plots[cell].is_changed, true) {
            self.changed.push(position);
        }
        if let Some(city) = self.plots[cell].city {
            self.assign_citizens(city);
        }
        self.tell(owner, position, what);
    }

    /// The danger that stripping leaves behind, if it leaves one.
    fn draw_danger(&mut self) -> Option<u8> {
        let dangers = Vec::from_iter((0..u32::BITS as u8).filter(|id| self.board.dangers >> id & 1 == 1));
        let is_unlucky = self.chance.below(100) < self.board.config.work.strip_risk as usize;
        self.chance.pick(&dangers).copied().filter(|_| is_unlucky)
    }
}
