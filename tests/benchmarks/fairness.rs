use divan::{Bencher, bench};

use crate::analysis::starts::Standings;
use crate::base::{Config, Progress};
use crate::fairness::{self, EmpireJudge, Goal, Judge, Playtest};
use crate::generator::{Recipe, Style, generate};
use crate::grid::Size;
use crate::world::{Map, Rules};

fn judge() -> EmpireJudge {
    EmpireJudge::load(&Config::default()).unwrap()
}

fn land(size: Size, seed: u64) -> Map {
    let recipe = Recipe { style: Style::Pangaea, ..Recipe::new(size, seed) };
    generate(
        &recipe,
        &Config::default().file("rules/classic.ron").unwrap().text().parse::<Rules>().unwrap().into(),
        &Config::default(),
        &Progress::default(),
    )
    .unwrap()
}

fn with_starts(size: Size, players: usize) -> Map {
    fairness::place(&land(size, 1), players, &judge(), 1, &Progress::default()).unwrap()
}

#[bench]
fn measure_8_starts_on_200x400(bencher: Bencher) {
    let map = with_starts(Size::new(200, 400), 8);
    bencher.bench_local(|| Standings::of(&map));
}

/// The games and the reasons that the window waits for after a stroke.
#[bench(sample_count = 21)]
fn first_verdict_for_4_on_40x60(bencher: Bencher) {
    let (map, judge) = (with_starts(Size::new(40, 60), 4), judge());
    bencher.bench_local(|| {
        let playtest = Playtest::new(&map, &judge, 1).unwrap();
        fairness::reasons(&map, &playtest.run(judge.effort().batch / 2, &Progress::default()).unwrap())
    });
}

#[bench(sample_count = 9)]
fn balance_4_on_40x60(bencher: Bencher) {
    balancing(bencher, Size::new(40, 60), 4);
}

#[bench(sample_count = 3)]
fn balance_8_on_200x400(bencher: Bencher) {
    balancing(bencher, Size::new(200, 400), 8);
}

/// Each sample is another world.
fn balancing(bencher: Bencher, size: Size, players: usize) {
    let (config, judge, mut seed) = (Config::default(), judge(), 0);
    let next_world = || {
        seed += 1;
        land(size, seed)
    };
    bencher.with_inputs(next_world).bench_local_refs(|map| {
        fairness::balance(map, &Goal::new(Some(players), 1), &judge, &config, &|_| (), &Progress::default())
            .unwrap()
    });
}
