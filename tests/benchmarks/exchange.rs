use std::io;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use divan::{Bencher, bench};

use super::shipped;
use crate::analysis::{DEFAULT_RADIUS, Lens, Query};
use crate::art::{Art, Cutout, Overlay};
use crate::base::{Config, Progress};
use crate::format::{csv, png, table, tmx};
use crate::generator::{Recipe, generate};
use crate::grid::{Shape, Size, Tiling, Wrap};
use crate::platform::exchange;
use crate::world::{Map, RuleBook};

/// Pixels a tile.
const SCALES: [f64; 6] = [0.96, 2.6, 4.8, 9.5, 26.5, 100.0];

static SMALL: LazyLock<Map> = LazyLock::new(|| world(Size::new(200, 400)));
static LARGE: LazyLock<Map> = LazyLock::new(|| world(Size::new(2000, 2000)));

fn world(size: Size) -> Map {
    generate(&Recipe::new(size, 1), &shipped("classic"), &Config::default(), &Progress::default()).unwrap()
}

/// The tiles of `map` on a grid of `shape`. Hexagons wrap, as they do in most games.
fn on(shape: Shape, map: &Map) -> Map {
    map.clone().with_tiling(Tiling::new(shape, Wrap { x: shape == Shape::HexColumns, y: false }))
}

fn art() -> Art {
    Art::new(&Config::default(), SMALL.rules()).0
}

#[bench(sample_count = 21)]
fn load_the_art(bencher: Bencher) {
    LazyLock::force(&SMALL);
    bencher.bench_local(art);
}

#[bench(sample_count = 21, args = SCALES)]
fn paint_plain(bencher: Bencher, scale: f64) {
    paint(bencher, &LARGE, scale, &Overlay::default());
}

#[bench(sample_count = 21, args = SCALES)]
fn paint_hexagons(bencher: Bencher, scale: f64) {
    paint(bencher, &on(Shape::HexColumns, &LARGE), scale, &Overlay::default());
}

#[bench(sample_count = 21, args = SCALES)]
fn paint_diamonds(bencher: Bencher, scale: f64) {
    paint(bencher, &on(Shape::Diamond, &LARGE), scale, &Overlay::default());
}

#[bench(sample_count = 21, args = SCALES)]
fn paint_hexagons_with_a_lens(bencher: Bencher, scale: f64) {
    paint_total_wealth(bencher, &on(Shape::HexColumns, &LARGE), scale);
}

#[bench(sample_count = 21, args = SCALES)]
fn paint_with_a_lens(bencher: Bencher, scale: f64) {
    paint_total_wealth(bencher, &LARGE, scale);
}

fn paint_total_wealth(bencher: Bencher, map: &Map, scale: f64) {
    let overlay = Overlay::through(Some(Lens::Total), DEFAULT_RADIUS, map, &Progress::default()).unwrap();
    paint(bencher, map, scale, &overlay);
}

#[bench(sample_count = 21, args = SCALES)]
fn paint_with_matches(bencher: Bencher, scale: f64) {
    let matches = Query::parse("resources > 0", LARGE.rules()).unwrap().matches(&LARGE, &Progress::default());
    paint(
        bencher,
        &LARGE,
        scale,
        &Overlay { matches: Some(Arc::new(matches.unwrap())), ..Overlay::default() },
    );
}

fn paint(bencher: Bencher, map: &Map, scale: f64, overlay: &Overlay) {
    let (art, whole) = (art(), Cutout::whole(map.topology(), scale));
    let cutout = Cutout { width: whole.width.min(1920), height: 1080, ..whole };
    bencher.bench_local(|| art.paint(map, overlay, cutout));
}

#[bench(sample_count = 3, args = ["200 × 400 at 16 pixels", "2000 × 2000 at 2 pixels", "2000 × 2000 hexagons at 2 pixels"])]
fn write_png(bencher: Bencher, case: &str) {
    let (map, tile_size) = if case.starts_with("2000") { (&*LARGE, 2) } else { (&*SMALL, 16) };
    let map = on(if case.contains("hexagons") { Shape::HexColumns } else { Shape::Square }, map);
    let (art, overlay) = (art(), Overlay::default());
    bencher
        .bench_local(|| png::write(&map, &art, &overlay, tile_size, &mut io::sink(), &Progress::default()));
}

#[bench(sample_count = 3)]
fn write_csv(bencher: Bencher) {
    let map = &*LARGE;
    bencher.bench_local(|| csv::write(map, &mut io::sink(), &Progress::default()));
}

#[bench(sample_count = 3)]
fn write_tmx(bencher: Bencher) {
    let art = art();
    let tileset = tmx::Tileset::new(&LARGE, &art, 16).unwrap();
    bencher.bench_local(|| tmx::write(&LARGE, &tileset, "", &mut io::sink(), &Progress::default()));
}

#[bench(sample_count = 3)]
fn read_tmx(bencher: Bencher) {
    let (art, progress, mut file) = (art(), Progress::default(), Vec::new());
    let tileset = tmx::Tileset::new(&LARGE, &art, 16).unwrap();
    tmx::write(&LARGE, &tileset, "", &mut file, &progress).unwrap();
    let rules = std::slice::from_ref(LARGE.rules());
    bencher.bench_local(|| tmx::read(&file, &|name| Err(name.to_owned()), rules, &progress).unwrap());
}

/// Debian's `freeciv-data` has it. It unpacks to 9.8 MB.
const LARGEST_SCENARIO: &str = "/usr/share/games/freeciv/scenarios/europe_1900_WWI.sav.gz";

#[bench(sample_count = 11, ignore = !Path::new(LARGEST_SCENARIO).exists())]
fn import_from_freeciv(bencher: Bencher) {
    let (path, book) = (Path::new(LARGEST_SCENARIO), RuleBook::load(&Config::default()).0);
    let reader = table::reader_for(path).unwrap();
    bencher.bench_local(|| exchange::import(reader, path, book.sets(), &Progress::default()).unwrap());
}
