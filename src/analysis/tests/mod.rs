//! The fast answers against slow and obvious ones, on seeded random maps.

mod search;
mod sites;
mod statistics;

use std::sync::Arc;

use super::*;
use crate::base::{Chance, Progress};
use crate::grid::{Area, Position, Size, Tiling};
use crate::world::{Map, Markers, Rules, fixtures};

/// Rules at every limit: the most kinds of wealth, terrains and resources, and the largest yields.
fn vast_rules() -> Arc<Rules> {
    let mut chance = Chance::new(1);
    let mut entries = |prefix: &str, count: usize, flags: &dyn Fn(usize) -> String| -> String {
        let entry = |number| {
            let yields: String =
                (0..8).map(|kind| format!("\"w{kind}\": {},", chance.between(-1, 1) * 10_000)).collect();
            format!("(code: \"{prefix}{number}\", yields: {{{yields}}}, {}),", flags(number))
        };
        (0..count).map(entry).collect()
    };
    let terrains =
        entries("t", 200, &|number| format!("water: {}, impassable: {}", number % 5 < 2, number % 4 == 0));
    let resources = entries("r", 24, &|_| String::new());
    let wealth: String = (0..8).map(|kind| format!("(code: \"w{kind}\"),")).collect();
    let text =
        format!("(name: \"vast\", wealth: [{wealth}], terrains: [{terrains}], resources: [{resources}])");
    Arc::new(text.parse().unwrap())
}

/// Maps under four rule sets, in shapes that end on, before and after the edge of a word of bits.
fn maps() -> impl Iterator<Item = (Map, Chance)> {
    let sets = [fixtures::classic(), fixtures::coin(), fixtures::custom(), vast_rules()];
    let sizes = [(1, 1), (1, 130), (70, 1), (3, 63), (2, 64), (4, 65), (13, 17)];
    let cases = sizes.into_iter().flat_map(move |size| sets.clone().map(|rules| (size, rules)));
    cases.zip(0..).map(|(((rows, columns), rules), seed)| {
        (fixtures::noise(&rules, Size::new(rows, columns), seed), Chance::new(!seed))
    })
}

/// Maps on every grid, under rules with and without diagonal steps.
fn maps_on_every_grid() -> impl Iterator<Item = (Map, Chance)> {
    let sets = [fixtures::classic(), fixtures::freeciv()];
    let cases =
        Tiling::all().flat_map(|tiling| [(2, 2), (1, 5), (8, 10), (9, 4), (6, 7)].map(|size| (size, tiling)));
    cases.zip(0..).map(move |(((rows, columns), tiling), seed)| {
        let map = fixtures::noise(&sets[seed as usize % 2], Size::new(rows, columns), seed);
        (map.with_markers(Markers { tiling, ..Markers::default() }), Chance::new(!seed))
    })
}

/// A rectangle that may reach off the map.
fn any_area(map: &Map, chance: &mut Chance) -> Area {
    let mut corner = || Position::new(chance.below(map.rows() + 2), chance.below(map.columns() + 2));
    Area::spanning(corner(), corner())
}

fn naive_value(map: &Map, key: Key, at: Position) -> i64 {
    let rules = map.rules();
    match key {
        Key::Wealth(kind) => rules.wealth_of(map[at]).amount(kind),
        Key::Total => rules.wealth_of(map[at]).total(),
        Key::Resources => rules.resources_of(map[at]).count() as i64,
        Key::Row => at.row() as i64 + 1,
        Key::Column => at.column() as i64 + 1,
        Key::Terrain => {
            rules.terrains().iter().filter(|other| other.name() < rules.terrain_of(map[at]).name()).count()
                as i64
        }
    }
}

fn search(map: &Map, text: &str) -> Matches {
    Query::parse(text, map.rules()).unwrap().matches(map, &Progress::default()).unwrap()
}

fn listed(matches: &Matches) -> Vec<Position> {
    matches.positions_in(matches.size().area()).collect()
}

#[test]
fn all_slow_work_can_be_cancelled() {
    let (map, progress) = (fixtures::example(), Progress::default());
    let all = search(&map, "all");
    progress.cancel();
    assert!(Query::parse("all", map.rules()).unwrap().matches(&map, &progress).is_err());
    assert!(Ranking::new(&map, &all, Order { key: Key::Total, ascending: true }, 1, &progress).is_err());
    assert!(Statistics::of(&map, &all, &progress).is_err());
    assert!(Sites::choose(&map, 1, 1, &progress).is_err());
    assert!(Lens::all(map.rules()).into_iter().all(|lens| Heat::measure(&map, lens, 1, &progress).is_err()));
}

#[test]
fn lenses_are_named_by_the_rules() {
    let rules = fixtures::custom();
    let labels: Vec<_> = Lens::all(&rules).into_iter().map(|lens| lens.label(&rules)).collect();
    assert_eq!(labels, ["silver", "grain", "Mana", "Total wealth", "Site score"]);
    assert_eq!(Lens::from_name("MANA", &rules), Ok(Lens::Wealth(2)));
    assert_eq!(
        Lens::from_name("site", &rules).unwrap_err().message(),
        r#"unknown lens "site"; expected silver, grain, mana, total or sites; did you mean "sites"?"#
    );
}

#[test]
fn the_examples_are_queries_under_any_rules() {
    let bare: Rules = r#"(name: "bare", wealth: [(code: "x")], terrains: [(code: "y")])"#.parse().unwrap();
    for rules in [fixtures::classic(), fixtures::custom(), vast_rules(), Arc::new(bare)] {
        let examples = examples(&rules);
        assert!(
            examples.len() >= 2 && examples.iter().all(|text| Query::parse(text, &rules).is_ok()),
            "{examples:?}"
        );
    }
}
