use divan::{Bencher, bench};
use rayon::prelude::*;

use super::shipped;
use crate::base::{Config, Progress};
use crate::generator::{Recipe, Style, Survey, Symmetry, generate};
use crate::grid::{Shape, Size, Tiling, Wrap};

const CASES: [(Style, Symmetry); 5] = [
    (Style::Continents, Symmetry::None),
    (Style::Islands, Symmetry::None),
    (Style::Pangaea, Symmetry::None),
    (Style::Random, Symmetry::None),
    (Style::Continents, Symmetry::Rotate),
];

#[bench(sample_count = 21, args = CASES)]
fn world_200x400(bencher: Bencher, case: (Style, Symmetry)) {
    worlds(bencher, Size::new(200, 400), case);
}

#[bench(sample_count = 3, args = CASES)]
fn world_2000x2000(bencher: Bencher, case: (Style, Symmetry)) {
    worlds(bencher, Size::new(2000, 2000), case);
}

#[bench(sample_count = 21, args = Shape::ALL)]
fn wrapping_world_200x400(bencher: Bencher, shape: Shape) {
    let tiling = Tiling::new(shape, Wrap { x: true, y: true });
    seeds(bencher, Recipe { tiling, ..Recipe::new(Size::new(200, 400), 0) });
}

#[bench(sample_count = 21, args = [1, 4, 12])]
fn continents_200x400(bencher: Bencher, count: u8) {
    seeds(bencher, Recipe { continents: Some(count), ..Recipe::new(Size::new(200, 400), 0) });
}

/// The worlds and figures of the Generate dialog, without their pictures.
#[bench(sample_count = 11)]
fn gallery_60x90(bencher: Bencher) {
    let (rules, config) = (&shipped("classic"), Config::default());
    let survey = |seed| {
        let map = generate(&Recipe::new(Size::new(60, 90), seed), rules, &config, &Progress::default());
        Survey::of(&map.unwrap(), &config).unwrap()
    };
    bencher.bench_local(|| (0..12).into_par_iter().map(survey).collect::<Vec<_>>());
}

fn worlds(bencher: Bencher, size: Size, (style, symmetry): (Style, Symmetry)) {
    seeds(bencher, Recipe { style, symmetry, ..Recipe::new(size, 0) });
}

fn seeds(bencher: Bencher, mut recipe: Recipe) {
    let (rules, config) = (&shipped("classic"), Config::default());
    bencher.bench_local(|| {
        recipe.seed += 1;
        generate(&recipe, rules, &config, &Progress::default()).unwrap()
    });
}
