//! Selecting and changing in bulk on 2000 × 2000, both a world and noise, which is the worst case.

use divan::{Bencher, bench};
use eframe::egui::{Pos2, Rect, pos2};

use super::analysis::noise;
use super::shipped;
use crate::analysis::Query;
use crate::art::Projection;
use crate::base::{Config, Progress};
use crate::editor::{Bulk, Change, Document, Edit, Part, Selection, Share, Wand};
use crate::generator::{self, Recipe, Symmetry};
use crate::grid::{Mask, Point, Size, Transform};
use crate::world::Map;

const MAPS: [&str; 2] = ["world", "noise"];

#[bench(sample_count = 11, args = ["hills and luxury", "coast", "passable and near(luxury and coast, 3)"])]
fn select_by_query(bencher: Bencher, text: &str) {
    let map = noise();
    bencher.bench_local(|| select(&map, text));
}

#[bench(sample_count = 11, args = [0, 1, 10, 100, 1000])]
fn near_at_distance(bencher: Bencher, distance: usize) {
    let (map, text) = (noise(), format!("near(resources = 6, {distance})"));
    bencher.bench_local(|| select(&map, &text));
}

/// From a tile well inland, which in the noise is joined to nearly all the land.
#[bench(sample_count = 11, args = MAPS)]
fn select_a_land_mass(bencher: Bencher, name: &str) {
    let map = map(name);
    let inland = select(&map, "not near(not land, 2)").unwrap();
    let start = inland.mask().positions_in(map.size().area()).nth(inland.count() / 2).unwrap();
    bencher.bench_local(|| Selection::new(Wand::LandMass.reach(&map, start, Mask::full(map.size()))));
}

/// A 1920 × 1080 screen, at so many points a tile.
#[bench(sample_count = 11, args = [0.5, 2.0, 8.0, 32.0])]
fn outline_of_speckles(bencher: Bencher, tile_side: f64) {
    let selection = select(&noise(), "luxury").unwrap();
    let screen = Rect::from_min_max(Pos2::ZERO, pos2(1920.0, 1080.0));
    let projection = Projection::new(noise().topology(), screen, Point::default(), tile_side, 1.0);
    bencher.bench_local(|| {
        let (_, inside) = selection.in_blocks(projection.step().rows);
        projection.tile_regions(|position| inside(position).then_some(())).borders()
    });
}

#[bench(sample_count = 7, args = [100.0, 50.0])]
fn change_a_share_of_the_land(bencher: Bencher, percent: f64) {
    let map = noise();
    let bulk = Bulk {
        query: Some(Query::parse("land", map.rules()).unwrap()),
        selection: None,
        share: Share::new(percent, 1).unwrap(),
        change: Change { terrain: None, added: 1, removed: 2 },
    };
    make(bencher, map, &Edit::Bulk(bulk));
}

#[bench(sample_count = 7)]
fn turn(bencher: Bencher) {
    make(bencher, noise(), &Edit::Transform(Transform::Clockwise));
}

#[bench(sample_count = 7, args = [Symmetry::LeftRight, Symmetry::QuarterTurns])]
fn make_symmetric(bencher: Bencher, symmetry: Symmetry) {
    make(bencher, noise(), &Edit::Symmetrise(symmetry, Part::choices(symmetry)[0]));
}

/// Times `edit` with its step of undo.
fn make(bencher: Bencher, map: Map, edit: &Edit) {
    bencher
        .with_inputs(|| Document::new(map.clone(), None))
        .bench_local_refs(|document| document.apply(edit));
}

fn select(map: &Map, text: &str) -> Option<Selection> {
    let query = Query::parse(text, map.rules()).unwrap();
    Selection::new(query.narrow(map, Mask::full(map.size()), &Progress::default()).unwrap())
}

fn map(name: &str) -> Map {
    if name == "noise" {
        return noise();
    }
    let recipe = Recipe::new(Size::new(2000, 2000), 1);
    generator::generate(&recipe, &shipped("classic"), &Config::default(), &Progress::default()).unwrap()
}
