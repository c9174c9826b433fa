//! A game as it is stored. It holds its own map, rules and figures, and is checked before it is played on.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::state::Game;
use crate::base::{Chance, ConfigFile};
use crate::games::empire::rules::board::{Board, Ground};
use crate::games::empire::rules::{
    City, CitySighting, EmpireConfig, Ending, History, Order, Player, PlayerId, Setup, Unit,
};
use crate::grid::Position;
use crate::world::{Marker, Markers, StoredTiles, Tile};

const VERSION: u32 = 1;

/// No amount in a real game comes near this, and no sum of such amounts overflows.
const LARGEST_AMOUNT: i64 = 1 << 50;

/// In a row of what a player knows. Any other tile is the digit of its owner.
const HIDDEN: u8 = b'?';
const UNCLAIMED: u8 = b'.';

#[derive(Serialize, Deserialize)]
struct SavedGame {
    version: u32,
    /// The text of an `empire.ron`.
    config: String,
    /// As they were at the start.
    tiles: StoredTiles,
    starts: Vec<(Position, String)>,
    labels: Vec<(Position, String)>,
    /// The tiles that workers have changed, with the bits of their resources.
    changed: Vec<(Position, u32)>,
    players: Vec<Player>,
    sights: Vec<SavedSight>,
    units: Vec<Unit>,
    cities: Vec<City>,
    turn: u32,
    turns: u32,
    first: PlayerId,
    current: PlayerId,
    ending: Option<Ending>,
    seed: u64,
    chance: Chance,
    history: Arc<History>,
}

#[derive(Serialize, Deserialize)]
struct SavedSight {
    rows: Vec<String>,
    /// The bits of the resources that the player remembers on each changed tile.
    changed: Vec<u32>,
    cities: Vec<CitySighting>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let config = ron::to_string(self.config()).map_err(serde::ser::Error::custom)?;
        SavedGame::of(self, config).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SavedGame::deserialize(deserializer)?.restore().map_err(serde::de::Error::custom)
    }
}

fn require(holds: bool, part: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(format!("the saved game is damaged in its {part}")) }
}

impl SavedGame {
    fn of(game: &Game, config: String) -> Self {
        let (board, markers) = (&game.board, game.board.map.markers());
        let stored =
            |markers: &[Marker]| markers.iter().map(|at| (at.position, at.text().to_owned())).collect();
        let changed = game.changed.iter().map(|&at| (at, game.plots[board.cell(at)].tile.resource_bits()));
        Self {
            version: VERSION,
            config,
            tiles: StoredTiles::of(&board.map),
            starts: stored(&markers.starts),
            labels: stored(&markers.labels),
            changed: changed.collect(),
            players: game.players.clone(),
            sights: game.player_ids().map(|player| SavedSight::of(game, player)).collect(),
            units: game.units.clone(),
            cities: game.cities.clone(),
            turn: game.turn,
            turns: game.turns,
            first: game.first,
            current: game.current,
            ending: game.ending,
            seed: game.seed,
            chance: game.chance.clone(),
            history: Arc::clone(&game.history),
        }
    }

    fn restore(self) -> Result<Game, String> {
        if self.version > VERSION {
            return Err(format!(
                "the saved game is version {}; this map4x reads up to {VERSION}",
                self.version
            ));
        }
        let board = self.board()?;
        self.check(&board)?;
        let mut game = Game {
            turn: self.turn,
            turns: self.turns,
            first: self.first,
            current: self.current,
            ending: self.ending,
            chance: self.chance,
            history: self.history,
            units: self.units,
            cities: self.cities,
            ..Game::empty(Arc::new(board), self.players, self.seed)
        };
        for (position, resources) in self.changed {
            let cell = game.board.cell(position);
            game.plots[cell].tile = tile_with(&game.board, position, resources)?;
            game.changed.push(position);
        }
        for (player, sight) in game.player_ids().zip(self.sights) {
            sight.restore(&mut game, player)?;
        }
        place_cities(&mut game)?;
        place_units(&mut game)?;
        game.events.clear();
        Ok(game)
    }

    fn board(&self) -> Result<Board, String> {
        let config = EmpireConfig::from_file(&ConfigFile::new("the saved figures", self.config.as_bytes()));
        let map = self.tiles.restore()?;
        Setup::check_map(&map, self.players.len()).map_err(|problem| problem.to_string())?;
        require(self.starts.iter().chain(&self.labels).all(|(at, _)| map.size().contains(*at)), "markers")?;
        let markers =
            |stored: &[(Position, String)]| stored.iter().map(|(at, text)| Marker::new(*at, text)).collect();
        let markers =
            Markers { starts: markers(&self.starts), labels: markers(&self.labels), ..Markers::default() };
        Ok(Board::new(map.with_markers(markers), config.map_err(|faults| faults.to_string())?))
    }

    /// Refuses any number that the rules would index or count with, and that is out of range.
    fn check(&self, board: &Board) -> Result<(), String> {
        let players = self.players.len();
        let is_player = |player: PlayerId| player.index() < players;
        let is_tile = |position: &Position| board.find(*position).is_some();
        let is_amount = |amount: i64| (-LARGEST_AMOUNT..=LARGEST_AMOUNT).contains(&amount);

        require(EmpireConfig::TURNS.contains(&self.turns) && (1..=self.turns).contains(&self.turn), "turn")?;
        let has_amounts = |player: &Player| is_amount(player.money) && is_amount(player.other_wealth);
        require(self.players.iter().all(has_amounts), "money")?;
        require(self.starts.len() == players && self.sights.len() == players, "players")?;
        let winner = self.ending.and_then(Ending::winner);
        require([self.first, self.current].into_iter().chain(winner).all(is_player), "players")?;
        let playing = self.players.iter().filter(|player| !player.is_out).count();
        require(
            self.ending.is_some() || playing > 1 && !self.players[self.current.index()].is_out,
            "players",
        )?;
        require(self.changed.iter().all(|(position, _)| is_tile(position)), "tiles")?;

        for (index, unit) in self.units.iter().enumerate() {
            let goal = match unit.order {
                Some(Order::Go(goal) | Order::Settle(goal)) => goal,
                _ => unit.position,
            };
            let way = Vec::from_iter(unit.path.iter().copied().chain([unit.position]));
            require(
                unit.id.index() == index && is_player(unit.owner) && way.iter().chain([&goal]).all(is_tile),
                "units",
            )?;
            require(way.windows(2).all(|pair| pair[0].steps_to(pair[1]) == 1), "units")?;
            require(unit.moves <= 100 && unit.turns_worked <= board.config.work.turns, "units")?;
        }
        for (index, city) in self.cities.iter().enumerate() {
            let is_placed = is_tile(&city.position) && city.tiles.iter().all(is_tile);
            require(city.id.index() == index && is_player(city.owner) && is_placed, "cities")?;
            require((1..=100).contains(&city.size) && is_amount(city.food), "cities")?;
        }
        let is_sighting = |seen: &CitySighting| {
            is_player(seen.owner)
                && self.cities.get(seen.id.index()).is_some_and(|city| city.position == seen.position)
        };
        require(self.sights.iter().flat_map(|sight| &sight.cities).all(is_sighting), "explored tiles")?;
        let History { standings, claims } = &*self.history;
        require(standings.iter().all(|turn| turn.len() == players), "history")?;
        require(
            claims.iter().all(|(_, player, tiles)| is_player(*player) && tiles.iter().all(is_tile)),
            "history",
        )
    }
}

/// The tile at `position` with other resources.
fn tile_with(board: &Board, position: Position, resources: u32) -> Result<Tile, String> {
    require(resources >> board.map.rules().resources().len() == 0, "tiles")?;
    Ok(Tile::from_parts(board.map[position].terrain(), resources))
}

fn place_cities(game: &mut Game) -> Result<(), String> {
    for City { id, owner, position, tiles, .. } in game.cities.clone() {
        let centre = game.board.cell(position);
        require(game.board.ground[centre] == Ground::Land, "cities")?;
        for tile in tiles.into_iter().chain([position]) {
            let plot = &mut game.plots[game.board.cell(tile)];
            require(plot.city.replace(id).is_none(), "cities")?;
            plot.owner = Some(owner);
        }
        game.plots[centre].is_centre = true;
        game.watch(owner, centre, game.config().cities.temple_reach);
        game.assign_citizens(id);
    }
    Ok(())
}

fn place_units(game: &mut Game) -> Result<(), String> {
    for Unit { id, owner, kind, position, .. } in Vec::from_iter(game.units().cloned()) {
        let cell = game.board.cell(position);
        let plot = &mut game.plots[cell];
        let can_stand = matches!(game.board.ground[cell], Ground::Land | Ground::Sea);
        let is_welcome = !plot.is_centre || plot.owner == Some(owner);
        require(can_stand && is_welcome && plot.unit.replace(id).is_none(), "units")?;
        game.watch(owner, cell, game.config().unit(kind).sight);
    }
    Ok(())
}

impl SavedSight {
    fn of(game: &Game, player: PlayerId) -> Self {
        let sight = &game.sights[player.index()];
        let memory = |position| sight.cells[game.board.cell(position)];
        let letter = |position| match memory(position) {
            memory if !memory.is_explored => HIDDEN,
            memory => memory.owner.map_or(UNCLAIMED, |owner| b'0' + owner.0),
        };
        let row = |row| {
            (0..game.size().columns).map(|column| char::from(letter(Position::new(row, column)))).collect()
        };
        Self {
            rows: (0..game.size().rows).map(row).collect(),
            changed: game.changed.iter().map(|&position| memory(position).tile.resource_bits()).collect(),
            cities: sight.cities.clone(),
        }
    }

    fn restore(self, game: &mut Game, player: PlayerId) -> Result<(), String> {
        let (size, players) = (game.size(), game.players.len());
        let is_whole = self.rows.len() == size.rows && self.rows.iter().all(|row| row.len() == size.columns);
        require(is_whole && self.changed.len() == game.changed.len(), "explored tiles")?;
        let sight = Arc::make_mut(&mut game.sights[player.index()]);
        for (position, letter) in size.positions().zip(self.rows.iter().flat_map(|row| row.bytes())) {
            let memory = &mut sight.cells[game.board.cell(position)];
            memory.is_explored = letter != HIDDEN;
            if letter != HIDDEN && letter != UNCLAIMED {
                let owner = PlayerId(letter.wrapping_sub(b'0'));
                require(owner.index() < players, "explored tiles")?;
                memory.owner = Some(owner);
            }
        }
        for (&position, resources) in game.changed.iter().zip(self.changed) {
            sight.cells[game.board.cell(position)].tile = tile_with(&game.board, position, resources)?;
        }
        for city in &self.cities {
            sight.cells[game.board.cell(city.position)].has_city = true;
        }
        sight.cities = self.cities;
        Ok(())
    }
}
