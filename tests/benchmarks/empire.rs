use divan::{Bencher, bench};

use crate::empire::{Game, Strength, Style, bot, trials};
use crate::grid::{Shape, Size, Tiling, Wrap};

/// A game of eight bots on 200 x 400.
fn large_game() -> Game {
    Game::new(&trials::worlds(Size::new(200, 400), 8, 1..2)[0])
}

/// Eight bots on 200 x 400, with their last turn to play, when they have the most to do.
fn late_game() -> Game {
    let mut game = large_game();
    while game.turn() < game.turn_limit() {
        bot::play_turn(&mut game);
    }
    game
}

/// Each sample is another game, on one of three worlds.
#[bench(sample_count = 90, sample_size = 1)]
fn game_of_4_on_40x60(bencher: Bencher) {
    let (worlds, mut number) = (trials::worlds(Size::new(40, 60), 4, 0..3), 0);
    bencher.bench_local(|| {
        number += 1;
        trials::play(&trials::dealt(&worlds[number % worlds.len()], number))
    });
}

/// Prints how the bots fare against each other, and fails if an aim is missed. Its seeds were not tuned on.
#[bench(sample_count = 1, sample_size = 1)]
fn trials_of_the_bots() {
    let judge = |what: String, share: f64, aim: std::ops::RangeInclusive<f64>| {
        println!("{what}: {:.0}%", 100.0 * share);
        assert!(aim.contains(&share), "the aim is {aim:?}");
    };
    let pairs = trials::worlds(Size::new(28, 42), 2, 200..215);
    for [weaker, stronger] in Strength::ALL.array_windows().copied() {
        let share = trials::duel(&pairs, trials::plan(stronger), trials::plan(weaker), 360);
        judge(format!("{stronger:?} beats {weaker:?}"), share, 2.0 / 3.0..=1.0);
    }
    for (name, plan) in trials::dumb_plans() {
        let share = trials::duel(&pairs, plan, trials::plan(Strength::Hard), 240);
        judge(format!("{name} beats Hard"), share, 0.0..=0.5);
    }
    let shares = trials::style_shares(&trials::worlds(Size::new(34, 52), 3, 200..215), 4);
    for (style, share) in Style::ALL.into_iter().zip(shares) {
        judge(format!("{style:?} wins"), share, 0.2..=0.5);
    }
    for tiling in Shape::ALL
        .into_iter()
        .flat_map(|shape| [false, true].map(|x| Tiling::new(shape, Wrap { x, y: false })))
    {
        let [wins, _] = trials::twin_shares(Size::new(24, 36), tiling, 60, 240);
        judge(format!("the first twin wins on {tiling}"), wins, 0.4..=0.6);
    }
}

/// Each sample is the next turn of one game, so the slowest is that of the whole game.
#[bench(sample_count = 60, sample_size = 1)]
fn turn_of_8_bots_on_200x400(bencher: Bencher) {
    let mut game = large_game();
    bencher.bench_local(|| {
        let turn = game.turn();
        while game.turn() == turn && game.ending().is_none() {
            bot::play_turn(&mut game);
        }
    });
}

#[bench(sample_count = 21)]
fn clone_for_undo_on_200x400(bencher: Bencher) {
    let game = late_game();
    bencher.bench_local(|| game.clone());
}

#[bench(sample_count = 5)]
fn save_on_200x400(bencher: Bencher) {
    let game = late_game();
    bencher.bench_local(|| ron::to_string(&game).unwrap());
}
