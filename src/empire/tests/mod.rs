//! The rules are tested through `apply` and the views, on small maps that are drawn as text.

mod bots;
mod cities;
mod fights;
mod files;
mod grids;
mod learning;
mod movement;
mod peace;
mod random_player;
mod workers;

use super::*;
use crate::base::{Config, Progress};
use crate::generator::{self, Recipe, Style as WorldStyle};
use crate::grid::{Position, Size};
use crate::world::fixtures::{classic, tile};
use crate::world::{Map, Marker, Markers, Rules};

const RED: PlayerId = PlayerId(0);
const BLUE: PlayerId = PlayerId(1);
const HARD: Controller = Controller::Bot(Strength::Hard);

const fn at(row: usize, column: usize) -> Position {
    Position::new(row, column)
}

/// A digit is a start on grassland.
fn drawn(rows: &[&str]) -> Map {
    let letter = |position: Position| rows[position.row].as_bytes()[position.column];
    let size = Size::new(rows.len(), rows[0].len());
    let line = |position| match letter(position) {
        b'~' => "ocean",
        b'^' => "mountain",
        b'h' => "hills",
        b'd' => "desert",
        b'a' => "grassland animals",
        b'm' => "hills metals",
        b'x' => "grassland pollution",
        _ => "grassland",
    };
    let rules = classic();
    let starts =
        (b'1'..=b'8').filter_map(|digit| size.positions().find(|&position| letter(position) == digit));
    let starts =
        starts.zip(["Red", "Blue", "", "", "", "", "", ""]).map(|(start, name)| Marker::new(start, name));
    Map::from_fn(rules.clone(), size, |position| tile(&rules, line(position)))
        .with_markers(Markers { starts: starts.collect(), ..Markers::default() })
}

/// The shipped figures, with some of their text replaced.
fn figures(changes: &[(&str, &str)]) -> Config {
    let shipped = Config::default().file("empire.ron").unwrap().text().to_owned();
    let text = changes.iter().fold(shipped, |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replacen(old, new, 1)
    });
    Config::with_file("empire.ron", &text)
}

fn setup(map: &Map, controllers: &[Controller], seed: u64, config: &Config) -> Setup {
    Setup::new(map, controllers, seed, EmpireConfig::load(config).unwrap()).unwrap()
}

/// A game of people, who have a short-sighted settler each, plenty of money, all things to buy, and no
/// truce or ruins.
fn rich_game(rows: &[&str], changes: &[(&str, &str)]) -> Game {
    rich_game_on(&drawn(rows), changes)
}

fn rich_game_on(map: &Map, changes: &[(&str, &str)]) -> Game {
    let usual = [
        ("[Settler, Rider]", "[Settler]"),
        ("first_money: 30", "first_money: 1000"),
        ("truce: 12", "truce: 0"),
        ("militia: 6", "militia: 4"),
        ("moves: 3, sight: 3", "moves: 3, sight: 2"),
        ("steps: [5, 7, 9, 12]", "steps: []"),
        ("[Building(Walls)]", "[]"),
        ("[Building(Granary)]", "[]"),
        ("[Building(Temple)]", "[]"),
        ("[Unit(Catapult)]", "[]"),
    ];
    let people = vec![Controller::Person; map.markers().starts.len()];
    Game::new(&setup(map, &people, 1, &figures(&[&usual, changes].concat())))
}

/// The same in its second turn. Each player has founded a city, whose id is that of the player.
fn settled_game(rows: &[&str], changes: &[(&str, &str)]) -> Game {
    settled(rich_game(rows, changes))
}

fn settled(mut game: Game) -> Game {
    for settler in game.player_ids().map(|player| UnitId(player.0.into())) {
        game.apply(Action::Found(settler)).unwrap();
        game.apply(Action::EndTurn).unwrap();
    }
    game
}

/// Ends moves until it is the same player's again, and gives the log.
fn next_turn(game: &mut Game) -> Vec<String> {
    let (player, mut events) = (game.current(), game.apply(Action::EndTurn).unwrap());
    while game.current() != player && game.ending().is_none() {
        events.extend(game.apply(Action::EndTurn).unwrap());
    }
    log(game, &events)
}

fn log(game: &Game, events: &[Event]) -> Vec<String> {
    events.iter().filter_map(|event| game.describe(event)).collect()
}

/// Buys a unit for the player whose move it is, and plays on until it stands at `place` with all its moves.
fn station(game: &mut Game, kind: UnitKind, place: Position) -> UnitId {
    let city = game.view(game.current()).own_cities().next().unwrap().id;
    game.apply(Action::Buy(city, Item::Unit(kind))).unwrap();
    let id = game.units().last().unwrap().id;
    if unit(game, id).position != place {
        game.apply(Action::Order(id, Order::Go(place))).unwrap();
    }
    while unit(game, id).order.is_some() || unit(game, id).moves < game.config().unit(kind).moves {
        next_turn(game);
    }
    assert_eq!(unit(game, id).position, place);
    id
}

/// Has the next player of two do `deed` in its move.
fn for_blue<T>(game: &mut Game, deed: impl FnOnce(&mut Game) -> T) -> T {
    game.apply(Action::EndTurn).unwrap();
    let done = deed(game);
    game.apply(Action::EndTurn).unwrap();
    done
}

fn unit(game: &Game, id: UnitId) -> &Unit {
    game.units().find(|unit| unit.id == id).unwrap()
}

fn saved(game: &Game) -> String {
    ron::to_string(game).unwrap()
}

fn world(rules: &std::sync::Arc<Rules>, recipe: Recipe) -> Map {
    generator::generate(&recipe, rules, &Config::default(), &Progress::default()).unwrap()
}

fn recipe(rows: usize, columns: usize, style: WorldStyle, seed: u64) -> Recipe {
    Recipe { style, ..Recipe::new(Size::new(rows, columns), seed) }
}
