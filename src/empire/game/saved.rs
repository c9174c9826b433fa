//! A game as it is stored. It holds its own map, rules and figures, and is checked before it is played on.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::state::Game;
use super::treaty::Treaty;
use crate::base::{Chance, Config, ConfigFile};
use crate::empire::board::{Board, Ground};
use crate::empire::geometry::Geometry;
use crate::empire::{
    Chronicle, City, CitySighting, EmpireConfig, Ending, History, Order, Player, PlayerId, Setup, Style, Unit,
};
use crate::grid::{Position, Tiling};
use crate::world::{Marker, Markers, StoredTiles, Tile};

/// The fields that have a default came with the second.
const VERSION: u32 = 2;

/// No amount in a real game comes near this, and no sum of such amounts overflows.
const LARGEST_AMOUNT: i64 = 1 << 50;

/// In a row of what a player knows. Any other tile is the hexadecimal digit of its owner.
const HIDDEN: char = '?';
const UNCLAIMED: char = '.';

#[derive(Serialize, Deserialize)]
struct SavedGame {
    version: u32,
    /// The text of an `empire.ron`.
    config: String,
    /// As they were at the start.
    tiles: StoredTiles,
    #[serde(default)]
    tiling: Tiling,
    starts: Vec<(Position, String)>,
    labels: Vec<(Position, String)>,
    /// The tiles that workers have changed, with the bits of their resources.
    changed: Vec<(Position, u32)>,
    players: Vec<Player>,
    /// One for each team or lone player.
    sights: Vec<SavedSight>,
    /// Each with whether it is still unsearched.
    #[serde(default)]
    ruins: Vec<(Position, bool)>,
    #[serde(default)]
    treaties: Vec<Treaty>,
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
    /// Which of the ruins it remembers as unsearched.
    #[serde(default)]
    ruins: Vec<bool>,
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
            tiling: markers.tiling,
            starts: stored(&markers.starts),
            labels: stored(&markers.labels),
            changed: changed.collect(),
            players: game.players.clone(),
            sights: (0..game.sides.len()).map(|side| SavedSight::of(game, side)).collect(),
            ruins: game.ruins.iter().map(|&at| (at, game.plots[board.cell(at)].has_ruins)).collect(),
            treaties: game.treaties.clone(),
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

    fn restore(mut self) -> Result<Game, String> {
        if self.version > VERSION {
            return Err(format!(
                "the saved game is version {}; this map4x reads up to {VERSION}",
                self.version
            ));
        }
        let board = self.board()?;
        if self.version == 1 {
            self.upgrade();
        }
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
            treaties: self.treaties,
            ..Game::empty(Arc::new(board), self.players, self.seed)
        };
        for (position, resources) in self.changed {
            let cell = game.board.cell(position);
            game.plots[cell].tile = tile_with(&game.board, position, resources)?;
            game.plots[cell].is_changed = true;
            game.changed.push(position);
        }
        for (position, is_unsearched) in self.ruins {
            game.plots[game.board.cell(position)].has_ruins = is_unsearched;
            game.ruins.push(position);
        }
        require(self.sights.len() == game.sides.len(), "players")?;
        for (side, sight) in self.sights.into_iter().enumerate() {
            sight.restore(&mut game, side)?;
        }
        game.player_ids().for_each(|player| game.sum_up_skills(player));
        place_cities(&mut game)?;
        place_units(&mut game)?;
        let is_on = game.contenders().len() > 1 && !game.player(game.current).is_out;
        require(game.ending.is_some() || is_on, "players")?;
        game.runaways = game.find_runaways();
        game.events.clear();
        Ok(game)
    }

    /// The first version had no styles, capitals or chronicles.
    fn upgrade(&mut self) {
        let mut chronicles = vec![Chronicle::default(); self.players.len()];
        for city in &mut self.cities {
            let Some((turn, founder)) = self.history.founding(city) else { continue };
            let Some(chronicle) = chronicles.get_mut(founder.index()) else { continue };
            city.is_capital = chronicle.founded.is_empty() && founder == city.owner;
            chronicle.founded.push((turn, city.position));
        }
        Arc::make_mut(&mut self.history).chronicles = chronicles;
        for (place, player) in self.players.iter_mut().enumerate() {
            player.style = Style::dealt(place);
        }
    }

    fn board(&self) -> Result<Board, String> {
        // As with a user's copy, the figures that an older game lacks are the shipped ones.
        let figures = ConfigFile::new("the saved figures", self.config.as_bytes());
        let config =
            EmpireConfig::load(&Config::with_copies([(EmpireConfig::FILE.to_owned(), figures)].into()));
        let map = self.tiles.restore()?;
        Setup::check_map(&map, self.players.len()).map_err(|problem| problem.to_string())?;
        require(self.starts.iter().chain(&self.labels).all(|(at, _)| map.size().contains(*at)), "markers")?;
        let markers =
            |stored: &[(Position, String)]| stored.iter().map(|(at, text)| Marker::new(*at, text)).collect();
        let markers = Markers {
            starts: markers(&self.starts),
            labels: markers(&self.labels),
            tiling: self.tiling,
            ..Markers::default()
        };
        let (map, config) = (map.with_markers(markers), config.map_err(|faults| faults.to_string())?);
        let grid = Geometry::of(&map);
        Ok(Board::new(map, Arc::new(config), Arc::new(grid)))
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
        require(self.starts.len() == players, "players")?;
        let winner = self.ending.and_then(Ending::winner);
        require([self.first, self.current].into_iter().chain(winner).all(is_player), "players")?;
        require(self.players.iter().flat_map(|player| player.met.iter()).all(is_player), "players")?;
        let mut advances = self.players.iter().flat_map(|player| &player.advances);
        require(advances.all(|&advance| board.config.advance(advance).is_some()), "advances")?;
        require(
            self.treaties.iter().all(|treaty| is_player(treaty.from) && is_player(treaty.to)),
            "treaties",
        )?;
        require(self.ruins.iter().all(|(position, _)| is_tile(position)), "ruins")?;
        let health = board.config.fights.health;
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
            require(way.windows(2).all(|pair| board.grid.steps(pair[0], pair[1]) == 1), "units")?;
            require(unit.wounds < health || !unit.is_alive, "units")?;
            require(unit.moves <= 100 && unit.turns_worked <= board.config.work.turns, "units")?;
        }
        for (index, city) in self.cities.iter().enumerate() {
            let is_placed = is_tile(&city.position) && city.tiles.iter().all(is_tile);
            require(city.id.index() == index && is_player(city.owner) && is_placed, "cities")?;
            require(
                (1..=1000).contains(&city.size) && is_amount(city.food) && city.wounds < health,
                "cities",
            )?;
        }
        let is_sighting = |seen: &CitySighting| {
            is_player(seen.owner)
                && seen.wounds < health
                && self.cities.get(seen.id.index()).is_some_and(|city| city.position == seen.position)
        };
        require(self.sights.iter().flat_map(|sight| &sight.cities).all(is_sighting), "explored tiles")?;
        let History { standings, claims, chronicles } = &*self.history;
        require(
            chronicles.len() == players && standings.iter().all(|turn| turn.len() == players),
            "history",
        )?;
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
    fn of(game: &Game, side: usize) -> Self {
        let (sight, board) = (&game.sights[side], &game.board);
        let letter = |cell: usize| match sight.cells[cell].owner {
            _ if game.plots[cell].explored_by.without(game.sides[side]) == game.plots[cell].explored_by => {
                HIDDEN
            }
            owner => owner.and_then(|owner| char::from_digit(owner.0.into(), 16)).unwrap_or(UNCLAIMED),
        };
        let row = |row| {
            (0..game.size().columns).map(|column| letter(board.cell(Position::new(row, column)))).collect()
        };
        let remembered =
            |&at: &Position| sight.changed.get(&board.cell(at)).unwrap_or(&board.map[at]).resource_bits();
        Self {
            rows: (0..game.size().rows).map(row).collect(),
            changed: game.changed.iter().map(remembered).collect(),
            cities: sight.cities.clone(),
            ruins: game.ruins.iter().map(|&at| sight.cells[board.cell(at)].has_ruins).collect(),
        }
    }

    fn restore(self, game: &mut Game, side: usize) -> Result<(), String> {
        let (size, players) = (game.size(), game.players.len());
        let is_row = |row: &String| row.is_ascii() && row.len() == size.columns;
        let is_whole = self.rows.len() == size.rows && self.rows.iter().all(is_row);
        let lists_fit = self.changed.len() == game.changed.len() && self.ruins.len() == game.ruins.len();
        require(is_whole && lists_fit, "explored tiles")?;
        let sight = Arc::make_mut(&mut game.sights[side]);
        let letters = self.rows.iter().flat_map(|row| row.chars()).enumerate();
        for (cell, letter) in letters.filter(|&(_, letter)| letter != HIDDEN) {
            game.plots[cell].explored_by = game.plots[cell].explored_by | game.sides[side];
            let owner = letter.to_digit(16).filter(|&owner| (owner as usize) < players);
            require(owner.is_some() || letter == UNCLAIMED, "explored tiles")?;
            sight.cells[cell].owner = owner.map(|owner| PlayerId(owner as u8));
        }
        for (&position, resources) in game.changed.iter().zip(self.changed) {
            sight.changed.insert(game.board.cell(position), tile_with(&game.board, position, resources)?);
        }
        for (&position, has_ruins) in game.ruins.iter().zip(self.ruins) {
            sight.cells[game.board.cell(position)].has_ruins = has_ruins;
        }
        for city in &self.cities {
            sight.cells[game.board.cell(city.position)].has_city = true;
        }
        sight.cities = self.cities;
        Ok(())
    }
}
