//! `map4x playtest` and `map4x balance --playtest`.

use serde_json::{Value, json};

use crate::program::Program;

/// Seven rows of sixteen tiles, with animals all down the first and the third column.
fn map(markers: &str) -> String {
    let row = "grassland animals\ngrassland\n".repeat(2) + &"grassland\n".repeat(12);
    format!("7 16\n{markers}{}", row.repeat(7))
}

const STARTS: &str = "#@start 4 3 Red\n#@start 4 14\n";

#[test]
fn a_playtest_prints_each_starts_wins_as_a_table_or_as_json() {
    let program = Program::new();
    program.write("a.map4x", map(STARTS));
    let found: Value = serde_json::from_str(
        &program.run("playtest a.map4x --games 12 --turns 20 --seed 3 --json").success(),
    )
    .unwrap();
    assert_eq!([&found["games"], &found["turns"], &found["draws"], &found["seed"]], [12, 20, 0, 3]);
    let [red, other] = [&found["starts"][0], &found["starts"][1]];
    assert_eq!(
        json!([red["row"], red["column"], red["name"], red["wins"], red["share"]]),
        json!([4, 3, "Red", 9, 0.75])
    );
    assert_eq!((&other["name"], &other["wins"]), (&Value::Null, &json!(3)));
    assert!(red["score"].as_f64() > other["score"].as_f64());

    let table = program.run("playtest a.map4x --games 12 --turns 20 --seed 3").success();
    assert!(table.starts_with("12 games of about 20 turns, 0 draws, seed 3\n"), "{table}");
    assert!(table.contains("47% to 91%") && table.contains("Red: It earns much gold"), "{table}");
}

#[test]
fn what_cannot_be_played_is_refused_at_once_with_the_cause() {
    let program = Program::new();
    program.write("a.map4x", map(STARTS));
    program.write("bare.map4x", map(""));
    program.write("sea.map4x", "1 2\n#@start 1 1\n#@start 1 2\nocean\nocean\n");
    for (command, words) in [
        ("playtest bare.map4x", "bare.map4x: the map has 0 starts, and a game needs 2"),
        ("playtest sea.map4x", "no land"),
        ("playtest a.map4x --games 0", "games is from 1 to the limit of 100,000"),
        ("playtest a.map4x --games 100001", "games is from 1 to the limit of 100,000"),
        ("playtest a.map4x --turns -1", "turns is from 1 to the limit of 1,000"),
        ("balance a.map4x b.map4x --players 3 --teams 2", "do not make 2 equal teams"),
    ] {
        let outcome = program.run(command);
        assert!(outcome.status == 1 && outcome.stderr.contains(words), "{command}: {outcome:?}");
    }
    assert!(!program.path("b.map4x").exists());
}

#[test]
fn balancing_by_playtest_reports_games_that_playtest_repeats() {
    let program = Program::judging_quickly();
    program.write("a.map4x", map(STARTS));
    let printed = program.run("balance a.map4x b.map4x --playtest --seed 1").success();
    let (summary, check) = printed.split_once("\n\n").unwrap();
    assert!(summary.starts_with("b.map4x: ") && summary.ends_with("changed, seed 1"), "{summary}");
    let seed = check.lines().next().unwrap().rsplit(' ').next().unwrap();
    assert_eq!(program.run(&format!("playtest b.map4x --games 12 --seed {seed}")).success(), check);
}
