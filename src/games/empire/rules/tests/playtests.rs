use std::cmp::Ordering;

use super::*;
use crate::base::Cancelled;
use crate::games::empire::rules::playtest::{self, Playtest, PlaytestOptions};
use crate::generator::Symmetry;

const LOPSIDED: [&str; 7] = [
    "..........dddddd....",
    ".a...a..............",
    "..........dd........",
    "...1....a.......2...",
    "..........dd........",
    ".a...m..............",
    "..........dddddd....",
];

fn playtest(map: &Map, games: usize, turns: u32, seed: u64) -> Playtest {
    Playtest::new(map, PlaytestOptions { games, turns: Some(turns), seed }, &Config::default()).unwrap()
}

#[test]
fn on_a_symmetric_map_twins_win_alike() {
    let recipe = Recipe {
        players: Some(2),
        land: Some(60),
        symmetry: Symmetry::Rotate,
        ..recipe(14, 22, Style::Pangaea, 3)
    };
    let results = playtest(&world(&classic(), recipe), 120, 35, 1).run(&Progress::default()).unwrap();
    assert!(results.verdict().starts_with("No advantage shows in 120 games"), "{}", results.verdict());
    assert!(results.draws() < 12);
}

#[test]
fn the_better_land_wins_and_the_fighting_is_between_the_starts() {
    let results = playtest(&drawn(&LOPSIDED), 30, 40, 1).run(&Progress::default()).unwrap();
    let starts = results.starts();
    assert_eq!([starts[0].advantage, starts[1].advantage], [Ordering::Greater, Ordering::Less]);
    assert_eq!(starts[0].wins + starts[1].wins + results.draws(), 30);
    assert!(starts[0].score > starts[1].score);
    assert!(matches!(results.usual_holder(at(3, 5)), Some((RED, 0.8..=1.0))));
    assert!(matches!(results.usual_holder(at(3, 17)), Some((BLUE, 0.5..=1.0))));
    let fights_in = |columns: std::ops::Range<usize>| -> u32 {
        results
            .fights()
            .iter()
            .filter(|(tile, _)| columns.contains(&tile.column))
            .map(|(_, fights)| fights)
            .sum()
    };
    assert!(fights_in(6..14) > fights_in(0..4) + fights_in(16..20));
}

#[test]
fn a_seed_gives_the_same_results_on_any_number_of_threads_and_each_game_can_be_played_again() {
    let (map, progress) = (drawn(&LOPSIDED), Progress::default());
    let run = |seed, threads| playtest(&map, 6, 25, seed).run_on(threads, &progress, |_| Ok(())).unwrap();
    let results = run(1, 1);
    assert_eq!(results, run(1, 4));
    assert_ne!(results, run(2, 1));
    for result in &results.games()[2..4] {
        let mut game = Game::new(&playtest(&map, 6, 25, 1).setup(result.number));
        assert_eq!(game.current().index(), result.number % 2);
        while game.ending().is_none() {
            bot::play_turn(&mut game);
        }
        assert_eq!([game.score(RED).total(), game.score(BLUE).total()], result.scores[..]);
    }
}

#[test]
fn results_can_be_read_as_they_come_and_outlast_a_cancel() {
    let (playtest, progress) = (playtest(&drawn(&LOPSIDED), 50, 10, 1), Progress::default());
    assert!(playtest.results().verdict().starts_with("Too few games"));
    let report = |ended| {
        assert_eq!(playtest.results().games().len(), ended);
        if ended == 3 {
            progress.cancel();
        }
        progress.report(ended, 50)
    };
    assert_eq!(playtest.run_on(1, &progress, report), Err(Cancelled));
    assert_eq!(playtest.results().games().len(), 3);
}

#[test]
fn balancing_keeps_twins_alike_and_tells_when_it_falls_short() {
    // The two starts at the ends are twins, and the one between them is its own.
    let rows = ["a.a..............a.a", ".1................2.", "a.a..............a.a"];
    let rows = rows.map(|row| format!("{}d{}", &row[..10], &row[10..]));
    let mut map = drawn(&rows.each_ref().map(String::as_str));
    map.set(at(0, 10), tile(&classic(), "hills"));
    let mut markers = Markers::clone(map.markers());
    markers.starts.push(Marker::new(at(1, 10), "Middle"));
    let (map, config) = (map.with_markers(markers), figures(&[("turns: 60", "turns: 8")]));
    let balance = |rounds| {
        playtest::Effort { rounds, check: 8 }.balance(&map, 1, &config, &Progress::default()).unwrap()
    };
    assert!(balance(&[]).shortfall().unwrap().contains("Middle wins 0.0%"));
    let balanced = balance(&[4, 4]);
    assert!(!balanced.changed.is_empty());
    assert!(balanced.map.tiles().all(|(tile, found)| balanced.map[at(tile.row, 20 - tile.column)] == found));
}

#[test]
fn balancing_evens_out_the_wins_by_resources_alone() {
    let (map, config) = (drawn(&LOPSIDED), figures(&[("turns: 60", "turns: 25")]));
    let effort = playtest::Effort { rounds: &[4, 4, 4, 4, 8, 8, 12, 12, 16, 16, 20, 20], check: 25 };
    let balanced = effort.balance(&map, 1, &config, &Progress::default()).unwrap();
    let results = balanced.playtest.results();
    assert_eq!(results.games().len(), 50);
    assert!(results.starts().iter().all(|start| start.share > 0.25), "{:?}", results.table());
    assert!(!balanced.changed.is_empty() && balanced.map.markers() == map.markers());
    for (position, before) in map.tiles() {
        assert_eq!(balanced.map[position].terrain(), before.terrain());
        assert_eq!(balanced.map[position] != before, balanced.changed.contains(&position));
    }
}
