//! `map4x playtest` and `map4x balance --playtest`.

use serde_json::{Value, json};

use crate::program::Program;

/// Four rows of twelve tiles, with animals all down the first column.
fn map(markers: &str) -> String {
    let row = format!("grassland animals\n{}", "grassland\n".repeat(11));
    format!("4 12\n{markers}{}", row.repeat(4))
}

const STARTS: &str = "#@start 2 2 Red\n#@start 3 11\n";

#[test]
fn a_playtest_prints_each_starts_wins_as_a_table_or_as_json() {
    let program = Program::new();
    program.write("a.map4x", map(STARTS));
    let found: Value = serde_json::from_str(
        &program.run("playtest a.map4x --games 12 --turns 10 --seed 3 --json").success(),
    )
    .unwrap();
    assert_eq!([&found["games"], &found["turns"], &found["draws"], &found["seed"]], [12, 10, 0, 3]);
    let [red, other] = [&found["starts"][0], &found["starts"][1]];
    assert_eq!(
        json!([red["row"], red["column"], red["name"], red["wins"], red["share"]]),
        json!([2, 2, "Red", 12, 1.0])
    );
    assert_eq!((&other["name"], &other["interval"][0]), (&Value::Null, &json!(0.0)));
    assert!(red["score"].as_f64() > other["score"].as_f64());

    let table = program.run("playtest a.map4x --games 12 --turns 10 --seed 3").success();
    assert!(table.starts_with("12 games of up to 10 turns, 0 draws, seed 3\n"), "{table}");
    assert!(table.contains("76% to 100%") && table.contains("Red (100%) has a real advantage"), "{table}");
}

#[test]
fn what_cannot_be_played_is_refused_at_once_with_the_cause() {
    let program = Program::new();
    program.write("a.map4x", map(STARTS));
    program.write("bare.map4x", map(""));
    program.write("sea.map4x", "1 2\nocean\nocean\n");
    for (command, words) in [
        ("playtest bare.map4x", "bare.map4x: the map has 0 starts, and a playtest needs 2 to 8"),
        ("playtest sea.map4x", "no land"),
        ("playtest a.map4x --games 0", "games is from 1 to the limit of 100,000"),
        ("playtest a.map4x --games 100001", "games is from 1 to the limit of 100,000"),
        ("playtest a.map4x --turns -1", "turns is from 1 to the limit of 1,000"),
        ("balance a.map4x b.map4x --playtest --players 9", "2 to 8 players, not 9"),
    ] {
        let outcome = program.run(command);
        assert!(outcome.status == 1 && outcome.stderr.contains(words), "{command}: {outcome:?}");
    }
    assert_eq!(program.run("balance a.map4x b.map4x --playtest --keep-tiles").status, 2);
    assert!(!program.path("b.map4x").exists());
}

#[test]
fn balancing_by_playtest_reports_games_that_playtest_repeats() {
    let program = Program::new();
    program.write("a.map4x", map(STARTS));
    let folder = program.run("config").success();
    let figures = std::path::Path::new(folder.trim()).join("empire.ron");
    let short = std::fs::read_to_string(&figures).unwrap().replace("turns: 60", "turns: 6");
    std::fs::write(figures, short).unwrap();

    let printed = program.run("balance a.map4x b.map4x --playtest --seed 1").success();
    let (summary, check) = printed.split_once("\n\n").unwrap();
    assert!(summary.starts_with("b.map4x: ") && summary.ends_with("changed, seed 1"), "{summary}");
    let seed = check.lines().next().unwrap().rsplit(' ').next().unwrap();
    assert_eq!(program.run(&format!("playtest b.map4x --games 200 --seed {seed}")).success(), check);
}
