//! Questions about a 2000 × 2000 map of noise, which defeats branch prediction.

use divan::{Bencher, bench};

use crate::analysis::{
    DEFAULT_RADIUS, DEFAULT_SITE_COUNT, Heat, Key, Lens, Matches, Order, Query, Ranking, Sites, Statistics,
};
use crate::base::{Chance, Progress};
use crate::grid::Size;
use crate::world::{Map, Rules, TerrainId, Tile};

#[bench(sample_count = 11, args = Lens::all(&Rules::built_in()[0]))]
fn lens(bencher: Bencher, lens: Lens) {
    let map = noise();
    bencher.bench_local(|| Heat::measure(&map, lens, DEFAULT_RADIUS, &Progress::default()));
}

#[bench(sample_count = 11, args = ["hills and luxury and food >= 2", "not ocean and (gold > 5 or resources >= 3)"])]
fn query(bencher: Bencher, text: &str) {
    let map = noise();
    let query = Query::parse(text, map.rules()).unwrap();
    bencher.bench_local(|| query.matches(&map, &Progress::default()));
}

#[bench(sample_count = 11, args = [0, DEFAULT_RADIUS, 50, 500, 5000])]
fn sites_at_radius(bencher: Bencher, radius: usize) {
    let map = noise();
    bencher.bench_local(|| Sites::choose(&map, DEFAULT_SITE_COUNT, radius, &Progress::default()));
}

#[bench(sample_count = 3)]
fn every_site_that_fits(bencher: Bencher) {
    let map = noise();
    bencher.bench_local(|| Sites::choose(&map, usize::MAX, 2, &Progress::default()));
}

#[bench(sample_count = 11)]
fn sort_every_tile(bencher: Bencher) {
    let (map, order) = (noise(), Order { key: Key::Total, ascending: false });
    let all = every_tile(&map);
    bencher.bench_local(|| Ranking::new(&map, &all, order, usize::MAX, &Progress::default()));
}

#[bench(sample_count = 11)]
fn statistics(bencher: Bencher) {
    let map = noise();
    let all = every_tile(&map);
    bencher.bench_local(|| Statistics::of(&map, &all, &Progress::default()));
}

fn every_tile(map: &Map) -> Matches {
    Query::parse("all", map.rules()).unwrap().matches(map, &Progress::default()).unwrap()
}

/// Any terrain anywhere, and each resource on a quarter of the tiles.
pub fn noise() -> Map {
    let rules = Rules::built_in().remove(0);
    let (terrains, resources) = (rules.terrains().len(), (1 << rules.resources().len()) - 1);
    let mut chance = Chance::new(1);
    Map::from_fn(rules, Size::new(2000, 2000), |_| {
        let held = chance.bits() & chance.bits() & resources;
        Tile::from_parts(TerrainId(chance.below(terrains) as u8), held as u32)
    })
}
