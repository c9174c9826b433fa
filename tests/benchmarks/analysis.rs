//! Questions about a 2000 × 2000 map of noise, which defeats branch prediction.

use divan::{Bencher, bench};

use super::shipped;
use crate::analysis::{
    DEFAULT_RADIUS, DEFAULT_SITE_COUNT, Heat, Key, Lens, Matches, Order, Query, Ranking, Sites, Statistics,
};
use crate::base::{Chance, Progress};
use crate::grid::{Shape, Size, Tiling, Wrap};
use crate::world::{Map, Markers, TerrainId, Tile};

#[bench(sample_count = 11, args = Lens::all(&shipped("classic")))]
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

#[bench(sample_count = 11, args = Shape::ALL)]
fn coast_and_near_when_wrapping(bencher: Bencher, shape: Shape) {
    let map = wrapping_noise(shape);
    let query = Query::parse("coast and near(luxury and metals, 5)", map.rules()).unwrap();
    bencher.bench_local(|| query.matches(&map, &Progress::default()));
}

#[bench(sample_count = 11, args = [DEFAULT_RADIUS, 50, 500])]
fn sites_on_wrapping_hexagons(bencher: Bencher, radius: usize) {
    let map = wrapping_noise(Shape::HexColumns);
    bencher.bench_local(|| Sites::choose(&map, DEFAULT_SITE_COUNT, radius, &Progress::default()));
}

#[bench(sample_count = 11, args = Shape::ALL)]
fn statistics_when_wrapping(bencher: Bencher, shape: Shape) {
    let map = wrapping_noise(shape);
    let all = every_tile(&map);
    bencher.bench_local(|| Statistics::of(&map, &all, &Progress::default()));
}

fn wrapping_noise(shape: Shape) -> Map {
    noise()
        .with_markers(Markers { tiling: Tiling::new(shape, Wrap { x: true, y: true }), ..Markers::default() })
}

fn every_tile(map: &Map) -> Matches {
    Query::parse("all", map.rules()).unwrap().matches(map, &Progress::default()).unwrap()
}

/// Any terrain anywhere, and each resource on a quarter of the tiles.
pub fn noise() -> Map {
    let rules = shipped("classic");
    let (terrains, resources) = (rules.terrains().len(), (1 << rules.resources().len()) - 1);
    let mut chance = Chance::new(1);
    Map::from_fn(rules, Size::new(2000, 2000), |_| {
        let held = chance.bits() & chance.bits() & resources;
        Tile::from_parts(TerrainId(chance.below(terrains) as u8), held as u32)
    })
}
