//! Reading, writing and painting.

use std::io;

use divan::{Bencher, bench};

use super::shipped;
use crate::base::{Chance, Progress};
use crate::editor::{Brush, Document, Edit, Limits, Paint, Shape, Tip};
use crate::format::map4x::{Source, check_map, read_map, write_map};
use crate::generator::Symmetry;
use crate::grid::{Cell, Position, Size};
use crate::world::{Map, Rules, TerrainId, Tile};

const SIZES: [Size; 2] = [Size::new(10, 5), Size::new(4096, 4096)];

#[bench(sample_count = 7)]
fn read_plain(bencher: Bencher) {
    let (text, sets) = (noise_file(), Rules::built_in());
    bencher.bench_local(|| read_map(text.as_bytes(), &sets).unwrap());
}

#[bench(sample_count = 7)]
fn check_plain(bencher: Bencher) {
    let (text, sets) = (noise_file(), Rules::built_in());
    bencher.bench_local(|| check_map(text.as_bytes(), &sets).unwrap());
}

#[bench(sample_count = 7)]
fn read_with_a_comment_on_each_line(bencher: Bencher) {
    let commented = |(number, line)| format!("{line} # tile {number}\n");
    let (text, sets) =
        (String::from_iter(noise_file().lines().enumerate().map(commented)), Rules::built_in());
    bencher.bench_local(|| read_map(text.as_bytes(), &sets).unwrap());
}

#[bench(sample_count = 7)]
fn write_a_new_file(bencher: Bencher) {
    let map = noise();
    bencher.bench_local(|| write_map(&map, io::sink()));
}

#[bench(sample_count = 7)]
fn write_edits_into_the_authors_file(bencher: Bencher) {
    let (reading, source) = Source::read(noise_file().as_bytes(), &Rules::built_in()).unwrap();
    let mut document = Document::new(reading.map, Some(source));
    document.apply(&painting(Shape::Rectangle(Size::new(9, 9).area().into()), 0));
    let draft = document.draft();
    bencher.bench_local(|| draft.write(&mut io::sink(), &Progress::default()));
}

#[bench(sample_count = 200, args = SIZES)]
fn stroke_and_undo(bencher: Bencher, size: Size) {
    let brush = Brush { width: 3, tip: Tip::Round };
    paint_and_undo(bencher, size, Shape::Stroke { brush, from: Cell::new(1, 1), to: Cell::new(8, 3) });
}

#[bench(sample_count = 5, args = SIZES)]
fn fill_and_undo(bencher: Bencher, size: Size) {
    paint_and_undo(bencher, size, Shape::Region(Position::default()));
}

fn paint_and_undo(bencher: Bencher, size: Size, shape: Shape) {
    let map = Map::filled(shipped("classic"), size, Tile::new(TerrainId(0)));
    let mut document = Document::new(map, None);
    bencher.bench_local(|| {
        // The window always holds an earlier state, with which the map must stop sharing rows.
        let _shown = document.map().snapshot();
        document.apply(&painting(shape, 1));
        document.undo();
    });
}

/// 2000 × 2000 of any terrain, with each resource on a quarter of the tiles: 80 MB as a file.
fn noise() -> Map {
    let (rules, mut chance) = (shipped("classic"), Chance::new(1));
    Map::from_fn(rules.clone(), Size::new(2000, 2000), |_| {
        let bare = Tile::new(TerrainId(chance.below(rules.terrains().len()) as u8));
        rules.resource_ids().filter(|_| chance.happens(0.25)).fold(bare, Tile::with)
    })
}

fn noise_file() -> String {
    let mut bytes = Vec::new();
    write_map(&noise(), &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn painting(shape: Shape, terrain: usize) -> Edit {
    let paint = Paint::Terrain(TerrainId(terrain as u8));
    Edit::Paint { shape, paint, symmetry: Symmetry::None, limits: Limits::default() }
}
