use divan::{Bencher, bench};

use crate::base::{Config, Progress};
use crate::games::empire::rules::playtest::{self, Playtest, PlaytestOptions};
use crate::games::empire::rules::{Game, bot};
use crate::generator::{Recipe, Style, generate};
use crate::grid::Size;
use crate::world::{Map, Rules};

const STYLES: [Style; 3] = [Style::Pangaea, Style::Continents, Style::Islands];

fn world(rows: usize, columns: usize, style: Style, players: u8) -> Map {
    let recipe = Recipe { style, players: Some(players), ..Recipe::new(Size::new(rows, columns), 1) };
    generate(&recipe, &Rules::built_in()[0], &Config::default(), &Progress::default()).unwrap()
}

fn playtest(map: &Map) -> Playtest {
    Playtest::new(map, PlaytestOptions::new(1), &Config::default()).unwrap()
}

/// Eight bots on 200 x 400, with their last turn to play, when they have the most to do.
fn late_game(style: Style) -> Game {
    let mut game = Game::new(&playtest(&world(200, 400, style, 8)).setup(0));
    while game.turn() < game.turn_limit() {
        bot::play_turn(&mut game);
    }
    game
}

#[bench(sample_count = 3, args = STYLES)]
fn playtest_200_games_of_4_on_60x90(bencher: Bencher, style: Style) {
    let playtest = playtest(&world(60, 90, style, 4));
    bencher.bench_local(|| playtest.run(&Progress::default()).unwrap());
}

#[bench(sample_count = 1, args = STYLES)]
fn balance_by_playtest_4_on_40x60(bencher: Bencher, style: Style) {
    let map = world(40, 60, style, 4);
    bencher.bench_local(|| playtest::balance(&map, 1, &Config::default(), &Progress::default()).unwrap());
}

/// Each sample is the next turn of one game, so the slowest is that of the whole game.
#[bench(sample_count = 60, sample_size = 1, args = STYLES)]
fn turn_of_8_bots_on_200x400(bencher: Bencher, style: Style) {
    let mut game = Game::new(&playtest(&world(200, 400, style, 8)).setup(0));
    bencher.bench_local(|| {
        let turn = game.turn();
        while game.turn() == turn && game.ending().is_none() {
            bot::play_turn(&mut game);
        }
    });
}

#[bench(sample_count = 21)]
fn clone_for_undo_on_200x400(bencher: Bencher) {
    let game = late_game(Style::Continents);
    bencher.bench_local(|| game.clone());
}

#[bench(sample_count = 5)]
fn save_on_200x400(bencher: Bencher) {
    let game = late_game(Style::Continents);
    bencher.bench_local(|| ron::to_string(&game).unwrap());
}
