use divan::{Bencher, bench};

use crate::base::{Config, Progress};
use crate::generator::{Recipe, Style, Symmetry, generate};
use crate::grid::Size;
use crate::world::Rules;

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

fn worlds(bencher: Bencher, size: Size, (style, symmetry): (Style, Symmetry)) {
    let (rules, config) = (&Rules::built_in()[0], Config::default());
    let mut recipe = Recipe { style, symmetry, ..Recipe::new(size, 0) };
    bencher.bench_local(|| {
        recipe.seed += 1;
        generate(&recipe, rules, &config, &Progress::default()).unwrap()
    });
}
