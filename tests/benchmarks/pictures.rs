//! Comparing, dressing, moving to other rules, and reading pictures and tables, all at 2000 × 2000.

use std::sync::LazyLock;

use divan::{Bencher, bench};

use super::shipped;
use crate::analysis::Comparison;
use crate::art::{Art, Overlay};
use crate::base::{Config, Progress};
use crate::format::picture::{self, Meaning, PictureOptions};
use crate::format::{Input, csv, png};
use crate::generator::{self, Dressing, Layers, Recipe};
use crate::grid::{Position, Size};
use crate::world::{CodeTable, Map, Marker, Markers, Rules};

const SIZE: Size = Size::new(2000, 2000);

static WORLDS: LazyLock<[Map; 2]> = LazyLock::new(|| {
    let world = |seed| {
        generator::generate(
            &Recipe::new(SIZE, seed),
            &shipped("classic"),
            &Config::default(),
            &Progress::default(),
        )
    };
    [1, 2].map(|seed| world(seed).unwrap())
});

#[bench(sample_count = 11)]
fn diff_two_worlds(bencher: Bencher) {
    let [old, new] = &*WORLDS;
    bencher.bench_local(|| Comparison::between(old, new, &Progress::default()).unwrap());
}

#[bench(sample_count = 11)]
fn diff_two_worlds_with_eight_starts(bencher: Bencher) {
    let [old, new] = WORLDS.clone().map(|map| {
        let land: Vec<Position> = SIZE.positions().filter(|&at| map.is_passable(at)).collect();
        let starts =
            land.chunks(land.len().div_ceil(8)).map(|part| Marker::new(part[part.len() / 2], "")).collect();
        map.with_markers(Markers { starts, ..Markers::default() })
    });
    bencher.bench_local(|| Comparison::between(&old, &new, &Progress::default()).unwrap());
}

#[bench(sample_count = 3, args = [Layers::Resources, Layers::Land])]
fn dress(bencher: Bencher, layers: Layers) {
    let map = &WORLDS[0];
    bencher.bench_local(|| {
        generator::dress(map, Dressing::new(layers, 1), &Config::default(), &Progress::default()).unwrap()
    });
}

#[bench(sample_count = 11)]
fn move_to_other_rules(bencher: Bencher) {
    let (map, rules) = (&WORLDS[0], &shipped("coin"));
    bencher.bench_local(|| CodeTable::new(map, rules).applied_to(map).unwrap());
}

#[bench(sample_count = 3, args = [Meaning::Colours, Meaning::Outline, Meaning::Heights])]
fn read_a_picture(bencher: Bencher, meaning: Meaning) {
    let (map, config, progress, mut bytes) = (&WORLDS[0], Config::default(), Progress::default(), Vec::new());
    png::write(map, &Art::new(&config, map.rules()).0, &Overlay::default(), 1, &mut bytes, &progress)
        .unwrap();
    bencher.bench_local(|| {
        let bitmap = picture::decode(&bytes).unwrap();
        let options = PictureOptions { size: SIZE, ..PictureOptions::new(&bitmap, meaning) };
        picture::to_map(&bitmap, &options, map.rules(), &config, &progress).unwrap()
    });
}

#[bench(sample_count = 3)]
fn read_a_table(bencher: Bencher) {
    let (candidates, progress, mut bytes) = (Rules::built_in(), Progress::default(), Vec::new());
    csv::write(&WORLDS[0], &mut bytes, &progress).unwrap();
    let fetch = &|_: &str| Err(String::new());
    bencher.bench_local(|| {
        csv::import(Input { bytes: &bytes, fetch, candidates: &candidates, progress: &progress }).unwrap()
    });
}
