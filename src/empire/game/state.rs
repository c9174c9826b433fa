//! The state of a game, and the one way to change it.

use std::sync::Arc;

use super::sight::Sight;
use super::treaty::Treaty;
use crate::base::Chance;
use crate::empire::advance::Skills;
use crate::empire::board::{Board, Ground};
use crate::empire::geometry::Cell;
use crate::empire::player::PlayerSet;
use crate::empire::{
    Action, Chronicle, City, CityId, Currencies, EmpireConfig, Ending, Event, Happening, History, Player,
    PlayerId, Refusal, Setup, Unit, UnitId, UnitKind,
};
use crate::grid::{Position, Size};
use crate::world::{Map, Rules, Tile};

/// What is on one tile now.
#[derive(Clone, Copy, Debug)]
pub struct Plot {
    pub tile: Tile,
    pub unit: Option<UnitId>,
    /// The city that has claimed it, and that city's owner.
    pub city: Option<CityId>,
    pub owner: Option<PlayerId>,
    /// Whether that city stands here.
    pub is_centre: bool,
    pub has_ruins: bool,
    /// Whether a worker has changed the tile.
    pub is_changed: bool,
    /// Who sees it now, and who ever has.
    pub seen_by: PlayerSet,
    pub explored_by: PlayerSet,
}

/// A game of Empire. A clone shares the map and what each player has seen, so it is cheap enough for undo.
///
/// Its own methods tell everything, for onlookers and for the end. A player should be shown only its [`View`](super::View).
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) board: Arc<Board>,
    pub(super) plots: Vec<Plot>,
    /// The tiles that workers have changed.
    pub(super) changed: Vec<Position>,
    pub(super) players: Vec<Player>,
    /// For each player, the sum of its advances.
    pub(super) skills: Vec<Skills>,
    /// Each team or lone player, with what it has seen, and each player's place among them.
    pub(super) sides: Vec<PlayerSet>,
    pub(super) sights: Vec<Arc<Sight>>,
    pub(super) side_of: Vec<usize>,
    pub(super) treaties: Vec<Treaty>,
    /// The side that is far ahead, if one is.
    pub(super) runaways: PlayerSet,
    /// All that there were at the start.
    pub(super) ruins: Vec<Position>,
    /// Every unit that there has been, by its id.
    pub(super) units: Vec<Unit>,
    pub(super) cities: Vec<City>,
    pub(super) turn: u32,
    pub(super) turns: u32,
    pub(super) first: PlayerId,
    pub(super) current: PlayerId,
    pub(super) ending: Option<Ending>,
    pub(super) seed: u64,
    pub(super) chance: Chance,
    pub(super) history: Arc<History>,
    /// Those of the action that is being applied.
    pub(super) events: Vec<Event>,
}

impl Game {
    /// The first turn.
    pub fn new(setup: &Setup) -> Self {
        let config = setup.config();
        let players = setup.seats().iter().map(|seat| Player::new(seat, config.first_money));
        let mut game = Self::empty(Arc::clone(&setup.board), players.collect(), setup.seed);
        game.turns = setup.turns.clamp(*EmpireConfig::TURNS.start(), *EmpireConfig::TURNS.end());
        game.first = PlayerId(setup.first.0 % game.players.len() as u8);
        game.current = game.first;

        // Settlers come first, so that nobody else's escort takes a start.
        let starts = Vec::from_iter(game.player_ids().zip(setup.map().markers().start_positions()));
        for &(player, start) in &starts {
            game.add_unit(player, UnitKind::Settler, game.board.cell(start));
        }
        let mut escort = config.first_units.clone();
        if let Some(settler) = escort.iter().position(|&kind| kind == UnitKind::Settler) {
            escort.remove(settler);
        }
        for (player, start) in starts {
            for &kind in &escort {
                let free = game.free_land(game.board.cell(start), player);
                if let Some(&cell) = game.chance.pick(&free) {
                    game.add_unit(player, kind, cell);
                }
            }
        }
        for unit in &mut game.units {
            unit.moves = config.unit(unit.kind).moves;
        }
        let is_free = |cell: Cell| game.plots[cell].unit.is_none();
        for cell in setup.ruin_sites.draw(&game.board, is_free, &mut game.chance) {
            game.plots[cell].has_ruins = true;
            game.ruins.push(game.board.position(cell));
        }
        game.events.clear();
        game
    }

    /// A game with nothing on the board.
    pub(super) fn empty(board: Arc<Board>, mut players: Vec<Player>, seed: u64) -> Self {
        if players.iter().all(|player| player.team == players[0].team) {
            players.iter_mut().for_each(|player| player.team = None);
        }
        let (sides, side_of) = sides_of(&players);
        let plot = |&tile| Plot {
            tile,
            unit: None,
            city: None,
            owner: None,
            is_centre: false,
            has_ruins: false,
            is_changed: false,
            seen_by: PlayerSet::default(),
            explored_by: PlayerSet::default(),
        };
        let mut chance = Chance::new(seed);
        let chronicles = vec![Chronicle::default(); players.len()];
        Self {
            plots: board.tiles.iter().map(plot).collect(),
            changed: Vec::new(),
            skills: vec![Skills::default(); players.len()],
            sights: sides.iter().map(|_| Arc::new(Sight::new(&board, &mut chance))).collect(),
            sides,
            side_of,
            treaties: Vec::new(),
            runaways: PlayerSet::default(),
            ruins: Vec::new(),
            players,
            units: Vec::new(),
            cities: Vec::new(),
            turn: 1,
            turns: board.config.turns,
            first: PlayerId(0),
            current: PlayerId(0),
            ending: None,
            seed,
            chance,
            history: Arc::new(History { chronicles, ..History::default() }),
            events: Vec::new(),
            board,
        }
    }

    /// Does `action` for the player whose turn it is, and tells what came of it.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        if self.ending.is_some() {
            return Err(Refusal::Over);
        }
        match action {
            Action::Order(unit, order) => self.give_order(unit, order)?,
            Action::Wake(unit) => {
                self.view(self.current).own_unit(unit)?;
                self.units[unit.index()].set_order(None);
            }
            Action::Found(unit) => self.found(unit)?,
            Action::Attack(unit, target) => self.attack(unit, target)?,
            Action::Disband(unit) => {
                self.view(self.current).own_unit(unit)?;
                self.remove_unit(unit);
                self.check_survival(self.current);
            }
            Action::Buy(city, item) => self.buy(city, item)?,
            Action::SetFocus(city, focus) => {
                self.view(self.current).own_city(city)?;
                self.cities[city.index()].focus = focus;
                self.assign_citizens(city);
            }
            Action::Learn(advance) => self.learn(advance)?,
            Action::MakePeace(rival) => self.make_peace(rival)?,
            Action::FollowOrders => self.follow_orders(),
            Action::Resign => self.eliminate(self.current),
            Action::EndTurn => {
                self.follow_orders();
                self.pass_turn();
            }
        }
        if self.ending.is_none() && self.players[self.current.index()].is_out {
            self.pass_turn();
        }
        Ok(std::mem::take(&mut self.events))
    }

    /// The figures that the game is played by.
    pub fn config(&self) -> &EmpireConfig {
        &self.board.config
    }

    /// Which kinds of wealth are money and food.
    pub fn currencies(&self) -> Currencies {
        self.board.currencies
    }

    /// The map's rule set.
    pub fn rules(&self) -> &Arc<Rules> {
        self.board.map.rules()
    }

    /// The extent of the map.
    pub fn size(&self) -> Size {
        self.board.map.size()
    }

    /// The map as workers have left it. Rows that they never touched are shared with every other answer.
    pub fn map(&self) -> Map {
        self.map_with(|cell| self.plots[cell].tile)
    }

    pub(super) fn map_with(&self, tile: impl Fn(Cell) -> Tile) -> Map {
        let mut map = self.board.map.clone();
        for &position in &self.changed {
            map.row_mut(position.row)[position.column] = tile(self.board.cell(position));
        }
        map
    }

    /// The seed of its [`Setup`].
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The turn that is being played, from 1. In each, every player moves once.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// The last turn.
    pub fn turn_limit(&self) -> u32 {
        self.turns
    }

    /// Whose move it is.
    pub fn current(&self) -> PlayerId {
        self.current
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Every player, in the order of the seats.
    pub fn player_ids(&self) -> impl Iterator<Item = PlayerId> + Clone + use<> {
        (0..self.players.len() as u8).map(PlayerId)
    }

    /// One of the players.
    pub fn player(&self, id: PlayerId) -> &Player {
        &self.players[id.index()]
    }

    /// Everybody's units, the oldest first.
    pub fn units(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.units.iter().filter(|unit| unit.is_alive)
    }

    /// Everybody's cities, the oldest first.
    pub fn cities(&self) -> &[City] {
        &self.cities
    }

    /// One of the cities.
    pub fn city(&self, id: CityId) -> &City {
        &self.cities[id.index()]
    }

    /// Inside whose borders `position` is.
    pub fn owner(&self, position: Position) -> Option<PlayerId> {
        self.plots[self.board.find(position)?].owner
    }

    /// The record so far.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The free land for a new unit of `player`: `centre` itself, or else the tiles that touch it.
    pub(super) fn free_land(&self, centre: Cell, player: PlayerId) -> Vec<Cell> {
        let is_free = |&cell: &Cell| {
            let plot = &self.plots[cell];
            let is_foreign_city = plot.is_centre && plot.owner != Some(player);
            self.board.ground[cell] == Ground::Land && plot.unit.is_none() && !is_foreign_city
        };
        if is_free(&centre) {
            vec![centre]
        } else {
            self.board.grid.around(centre, 1).filter(is_free).collect()
        }
    }

    /// Puts a unit without moves on `cell`, which is free.
    pub(super) fn add_unit(&mut self, owner: PlayerId, kind: UnitKind, cell: Cell) -> UnitId {
        let (id, position) = (UnitId(self.units.len() as u32), self.board.position(cell));
        let path = Vec::new();
        self.units.push(Unit {
            id,
            owner,
            kind,
            position,
            moves: 0,
            order: None,
            turns_worked: 0,
            wounds: 0,
            path,
            is_alive: true,
        });
        self.plots[cell].unit = Some(id);
        self.arrive(owner, kind, cell);
        id
    }

    /// Has a unit that has just come to `cell` look round, be seen, and search any ruins.
    pub(super) fn arrive(&mut self, owner: PlayerId, kind: UnitKind, cell: Cell) {
        self.watch(owner, cell, self.config().unit(kind).sight);
        self.meet(owner, self.plots[cell].seen_by, self.board.position(cell));
        self.search_ruins(owner, cell);
    }

    pub(super) fn remove_unit(&mut self, id: UnitId) {
        let unit = &mut self.units[id.index()];
        unit.is_alive = false;
        unit.set_order(None);
        let (owner, kind, cell) = (unit.owner, unit.kind, self.board.cell(unit.position));
        self.plots[cell].unit = None;
        self.unwatch(owner, cell, self.config().unit(kind).sight);
    }

    pub(super) fn chronicle(&mut self, player: PlayerId) -> &mut Chronicle {
        &mut Arc::make_mut(&mut self.history).chronicles[player.index()]
    }

    /// Notes what only `player` gets to know.
    pub(super) fn tell(&mut self, player: PlayerId, position: Position, what: Happening) {
        self.note(player, Some(position), what, PlayerSet::default());
    }

    /// Notes what `player` and the `witnesses` get to know.
    pub(super) fn note(
        &mut self,
        player: PlayerId,
        position: Option<Position>,
        what: Happening,
        witnesses: PlayerSet,
    ) {
        self.events.push(Event {
            turn: self.turn,
            player,
            position,
            what,
            witnesses: witnesses | PlayerSet::only(player),
        });
    }
}

/// Each team or lone player, and for each player its place among them.
fn sides_of(players: &[Player]) -> (Vec<PlayerSet>, Vec<usize>) {
    let (mut sides, mut side_of) = (Vec::<PlayerSet>::new(), Vec::<usize>::new());
    for (index, player) in players.iter().enumerate() {
        let mate =
            players[..index].iter().position(|other| other.team.is_some() && other.team == player.team);
        let side = mate.map_or(sides.len(), |mate| side_of[mate]);
        sides.resize(sides.len().max(side + 1), PlayerSet::default());
        sides[side] = sides[side] | PlayerSet::only(PlayerId(index as u8));
        side_of.push(side);
    }
    (sides, side_of)
}
