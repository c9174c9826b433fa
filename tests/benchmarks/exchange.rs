use std::io;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use divan::{Bencher, bench};

use crate::analysis::{DEFAULT_RADIUS, Lens, Query};
use crate::art::{Art, Overlay, Window, extent};
use crate::base::{Config, Progress};
use crate::format::{csv, png, table, tmx};
use crate::generator::{Recipe, generate};
use crate::grid::Size;
use crate::platform::exchange;
use crate::world::{Map, RuleBook, Rules};

/// Pixels a tile.
const SCALES: [f64; 6] = [0.96, 2.6, 4.8, 9.5, 26.5, 100.0];

static SMALL: LazyLock<Map> = LazyLock::new(|| world(Size::new(200, 400)));
static LARGE: LazyLock<Map> = LazyLock::new(|| world(Size::new(2000, 2000)));

fn world(size: Size) -> Map {
    generate(&Recipe::new(size, 1), &Rules::built_in()[0], &Config::default(), &Progress::default()).unwrap()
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
    paint(bencher, scale, &Overlay::default());
}

#[bench(sample_count = 21, args = SCALES)]
fn paint_with_a_lens(bencher: Bencher, scale: f64) {
    paint(
        bencher,
        scale,
        &Overlay::through(Some(Lens::Total), DEFAULT_RADIUS, &LARGE, &Progress::default()).unwrap(),
    );
}

#[bench(sample_count = 21, args = SCALES)]
fn paint_with_matches(bencher: Bencher, scale: f64) {
    let matches = Query::parse("resources > 0", LARGE.rules()).unwrap().matches(&LARGE, &Progress::default());
    paint(bencher, scale, &Overlay { matches: Some(Arc::new(matches.unwrap())), ..Overlay::default() });
}

fn paint(bencher: Bencher, scale: f64, overlay: &Overlay) {
    let (art, width) = (art(), extent(LARGE.columns(), scale).min(1920));
    bencher
        .bench_local(|| art.paint(&LARGE, overlay, Window { scale, left: 0, top: 0, width, height: 1080 }));
}

#[bench(sample_count = 3, args = ["200 × 400 at 16 pixels", "2000 × 2000 at 2 pixels"])]
fn write_png(bencher: Bencher, case: &str) {
    let (map, tile_size) = if case.starts_with("2000") { (&*LARGE, 2) } else { (&*SMALL, 16) };
    let (art, overlay) = (art(), Overlay::default());
    bencher.bench_local(|| png::write(map, &art, &overlay, tile_size, &mut io::sink(), &Progress::default()));
}

#[bench(sample_count = 3)]
fn write_csv(bencher: Bencher) {
    let map = &*LARGE;
    bencher.bench_local(|| csv::write(map, &mut io::sink(), &Progress::default()));
}

#[bench(sample_count = 3)]
fn write_tmx(bencher: Bencher) {
    let art = art();
    let tileset = tmx::Tileset::new(LARGE.rules(), &art, 16).unwrap();
    bencher.bench_local(|| tmx::write(&LARGE, &tileset, "", &mut io::sink(), &Progress::default()));
}

#[bench(sample_count = 3)]
fn read_tmx(bencher: Bencher) {
    let (art, progress, mut file) = (art(), Progress::default(), Vec::new());
    let tileset = tmx::Tileset::new(LARGE.rules(), &art, 16).unwrap();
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
