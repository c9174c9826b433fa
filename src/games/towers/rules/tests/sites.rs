use std::sync::Arc;

use super::player::{MIXED, Player};
use super::{fight_wave, shipped};
use crate::base::{Config, Progress};
use crate::games::towers::rules::{Game, Setup};
use crate::generator::{Recipe, Style, generate};
use crate::grid::{Area, Position, Size};
use crate::world::fixtures::{classic, coin, custom, example, tile};
use crate::world::{Map, Rules, Site, Unplayable};

const MIDDLE: Position = Position::new(10, 10);

fn generated(rules: &Arc<Rules>, style: Style, size: Size, seed: u64) -> Map {
    let recipe = Recipe { style, ..Recipe::new(size, seed) };
    generate(&recipe, rules, &Config::default(), &Progress::default()).unwrap()
}

fn plain(rules: &Arc<Rules>, line: &str) -> Map {
    Map::filled(Arc::clone(rules), Size::new(21, 21), tile(rules, line))
}

fn paint(map: &mut Map, area: Area, line: &str) {
    let tile = tile(map.rules(), line);
    area.positions().for_each(|position| map.set(position, tile));
}

fn game_at(map: &Map, position: Position) -> Result<Game, Unplayable> {
    Setup::from_site(&Site::new(map, position, None), shipped()).map(Game::new)
}

#[test]
fn every_accepted_site_has_a_route_and_a_survivable_first_wave() {
    let (config, mut accepted) = (shipped(), 0);
    let styles = [Style::Continents, Style::Islands, Style::Random];
    let worlds = [classic(), coin()].map(|rules| styles.map(|style| (Arc::clone(&rules), style)));
    for ((rules, style), seed) in worlds.as_flattened().iter().cloned().zip(1..) {
        let map = generated(&rules, style, Size::new(16, 22), seed);
        for position in map.size().positions() {
            let Ok(setup) = Setup::from_site(&Site::new(&map, position, None), Arc::clone(&config)) else {
                continue;
            };
            defend(Game::new(setup), &format!("{position} of map {seed}"));
            accepted += 1;
        }
    }
    assert!(accepted > 300, "only {accepted} sites were accepted");
}

/// Checks the route, and that the starting coins stop the first wave without the loss of a life.
fn defend(mut game: Game, site: &str) {
    let (route, lives) = (game.route(), game.lives());
    let land = game.setup().land().unwrap();
    assert!(route.len() > 7 && route.last() == Some(&game.board().keep), "{site}");
    assert!(
        route.windows(2).all(|step| step[0].steps_to(step[1]) == 1 && land.is_passable(step[0])),
        "{site}"
    );
    assert!((100..=300).contains(&game.coins()) && (10..=40).contains(&lives), "{site}");
    Player::new(MIXED).buy(&mut game);
    fight_wave(&mut game);
    assert_eq!((game.lives(), game.score()), (lives, 5), "{site}");
}

#[test]
fn impassable_terrain_bends_the_route() {
    let mut map = plain(&classic(), "grassland");
    let open = game_at(&map, MIDDLE).unwrap();
    assert_eq!((open.board().size(), open.board().keep), (Size::new(12, 16), Position::new(6, 8)));
    paint(&mut map, Area::from_ranges(0..15, 8..9), "mountain");
    let walled = game_at(&map, MIDDLE).unwrap();
    assert_eq!((open.route().len(), walled.route().len()), (15, 25));
}

#[test]
fn money_sets_the_coins_and_food_the_lives_within_bounds() {
    for rules in [classic(), coin()] {
        let start = |line| game_at(&plain(&rules, line), MIDDLE).map(|game| (game.coins(), game.lives()));
        assert_eq!(start("desert pollution"), Ok((100, 10)));
        assert_eq!(start("hills"), Ok((196, 22)));
        assert_eq!(start("hills plants animals"), Ok((300, 40)));
    }
}

#[test]
fn rules_without_money_or_food_give_the_classic_start() {
    let game = game_at(&plain(&custom(), "meadow crystal"), MIDDLE).unwrap();
    assert_eq!((game.coins(), game.lives()), (100, 20));
}

#[test]
fn at_the_edge_of_the_map_the_board_moves_inwards() {
    let game = game_at(&plain(&classic(), "hills"), Position::new(20, 0)).unwrap();
    let board = game.board();
    assert_eq!(
        (board.size(), board.keep, board.gate),
        (Size::new(12, 16), Position::new(11, 0), Position::new(0, 15))
    );
}

#[test]
fn an_unfit_site_is_refused_with_its_reason() {
    let reason = |map: &Map, position| game_at(map, position).unwrap_err().0;
    let mut sea = plain(&classic(), "ocean");
    assert!(reason(&sea, MIDDLE).starts_with("Ocean is impassable"));
    assert!(reason(&example(), Position::new(0, 0)).starts_with("Too little land"));
    paint(&mut sea, Area::from_ranges(10..11, 0..21), "desert");
    assert!(reason(&sea, MIDDLE).starts_with("Too narrow"));
}
