//! Each map is built to have one cause, which holds back start 2.

use super::*;

const GAMES: usize = 12;

/// The first reason of start 2 must have `cause` and light its side of the map, and its offer must close some of the gap.
#[track_caller]
fn assert_explained(rows: &[&str], turns: u32, cause: Cause, words: &str) {
    let (map, config, progress) = (drawn(rows), quick_config(turns), Progress::default());
    let judge = EmpireJudge::load(&config).unwrap();
    let play = |map: &Map, seed| {
        let playtest = Playtest::new(map, &judge, seed).unwrap();
        playtest.run(GAMES, &progress).unwrap();
        playtest
    };
    let standing =
        |playtest: &Playtest| playtest.results().starts()[1].score / playtest.results().starts()[0].score;
    let playtest = play(&map, 1);
    let reason = reasons(&map, &playtest.results()).swap_remove(1).swap_remove(0);
    assert!(
        reason.cause == Some(cause) && reason.is_handicap && reason.text.contains(words),
        "{}",
        reason.text
    );
    let own = map.markers().starts[1].position;
    assert!(reason.places.iter().any(|&place| map.topology().distance(place, own) <= 3));
    let offer = offer(&playtest, 1, &reason, &judge, &config, &progress).unwrap().unwrap();
    let (before, after) = (standing(&play(&map, 2)), standing(&play(&offer.map, 2)));
    assert!(1.0 - after < 0.85 * (1.0 - before), "{}: {before} to {after}", offer.text);
}

#[test]
fn a_first_city_without_grain_grows_slowly() {
    let mut rows = vec!["........^^^........"; 13];
    rows[5] = "...f.f..^^^........";
    rows[6] = "....1...^^^...2....";
    rows[7] = "...f.f..^^^........";
    assert_explained(&rows, 20, Cause::Growth, "grows slowly");
}

#[test]
fn a_start_in_a_pocket_has_no_room() {
    let mut rows = vec!["......................~~~~~~~~~~~~"; 13];
    rows[4..9].fill("......................~~~~~~~.....");
    rows[6] = "....1.................~~~~~~~..2..";
    assert_explained(&rows, 30, Cause::Room, "little room");
}

#[test]
fn a_start_without_gold_earns_little() {
    let mut rows = vec!["..........^^^.........."; 11];
    rows[4] = "...g.g....^^^..........";
    rows[5] = "....1.....^^^.....2....";
    rows[6] = "...g.g....^^^..........";
    assert_explained(&rows, 30, Cause::Income, "earns little gold");
}

#[test]
fn a_start_between_two_others_is_attacked_from_both_sides() {
    let story = |attacks: &[(u32, usize)]| Story {
        turns: 60,
        cities: vec![(1, at(0, 0))],
        grown: Some(8),
        attacks: attacks.iter().map(|&(turn, attacker)| (turn, attacker, at(0, 3 + 2 * attacker))).collect(),
        ..Story::default()
    };
    let map = drawn(&["1....2....3"]);
    let mut results =
        Results::new(map.markers(), JudgeKind::Empire, &judge::Reckoned { scores: Vec::new(), doubt: 0.0 });
    for number in 0..60 {
        let stories = vec![story(&[]), story(&[(15, 0), (20, 2), (40, 0)]), story(&[])];
        results.add(number, GameResult { scores: vec![100.0, 70.0, 100.0], winners: vec![0], stories });
    }
    let found = reasons(&map, &results);
    assert_eq!(found[1][0].text, "It is attacked from 2 sides, by Player 1 and Player 3, by about turn 20.");
    assert_eq!(found[1][0].places, [at(0, 3), at(0, 7)]);
    assert_eq!([found[0][0].cause, found[2][0].cause], [None, None]);
}

#[test]
fn twins_are_given_no_cause() {
    let mut rows = vec!["................"; 5];
    rows[2] = "..1..........2..";
    let (map, judge) = (drawn(&rows), EmpireJudge::load(&quick_config(20)).unwrap());
    let results = Playtest::new(&map, &judge, 1).unwrap().run(GAMES, &Progress::default()).unwrap();
    assert!(reasons(&map, &results).concat().iter().all(|reason| reason.cause.is_none()));
}
