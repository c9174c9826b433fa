use divan::{Bencher, bench};

use crate::analysis::starts::Standings;
use crate::base::{Config, Progress};
use crate::generator::{Goal, Recipe, Style, balance, generate};
use crate::grid::Size;
use crate::world::{Map, Rules};

fn world(size: Size, seed: u64, players: Option<u8>) -> Map {
    let recipe = Recipe { style: Style::Pangaea, players, ..Recipe::new(size, seed) };
    generate(&recipe, &Rules::built_in()[0], &Config::default(), &Progress::default()).unwrap()
}

#[bench]
fn measure_8_starts_on_200x400(bencher: Bencher) {
    let map = world(Size::new(200, 400), 1, Some(8));
    bencher.bench_local(|| Standings::of(&map));
}

#[bench(sample_count = 21, args = [2, 4, 8])]
fn balance_60x90(bencher: Bencher, players: usize) {
    balancing(bencher, Size::new(60, 90), players);
}

#[bench(sample_count = 3, args = [2, 8])]
fn balance_200x400(bencher: Bencher, players: usize) {
    balancing(bencher, Size::new(200, 400), players);
}

/// Each sample is another world.
fn balancing(bencher: Bencher, size: Size, players: usize) {
    let (config, mut seed) = (Config::default(), 0);
    let next_world = || {
        seed += 1;
        world(size, seed, None)
    };
    bencher.with_inputs(next_world).bench_local_refs(|map| {
        balance(map, &Goal::new(Some(players), 1), &config, &Progress::default()).unwrap()
    });
}
