//! `map4x generate`, and the samples that it made.

use std::fs;
use std::path::Path;

use crate::program::Program;

const RULES: &str = r#"(
    name: "moon",
    wealth: [(code: "air")],
    terrains: [(code: "dust"), (code: "mare", water: true)],
    resources: [(code: "ice")],
)"#;

fn text(program: &Program, name: &str) -> String {
    fs::read_to_string(program.path(name)).unwrap()
}

/// Runs the command recorded in `map`, if there is one, and gives what it made.
fn made_again(program: &Program, map: &str) -> Option<String> {
    let command = map.lines().find_map(|line| line.strip_prefix("# map4x "))?;
    program.run(command).success();
    let made = text(program, "world.map4x");
    fs::remove_file(program.path("world.map4x")).unwrap();
    Some(made)
}

#[test]
fn the_recorded_command_makes_the_same_bytes_and_the_random_seed_is_shown() {
    let program = Program::new();
    program.write("Ada's rules.ron", RULES);
    let options = "--style islands --land 40 --resources 10 --symmetry rotate --rules \"Ada's rules.ron\"";
    let shown = program.run(&format!("generate 10 15 a.map4x {options}")).success();
    let map = text(&program, "a.map4x");
    let seed = shown.strip_prefix("a.map4x: 10 × 15, islands, seed ").unwrap().trim();
    assert!(map.contains(&format!("--seed {seed} ")));
    assert_eq!(map.lines().filter(|line| line.starts_with("dust")).count(), 60);
    assert!(!map.contains("Ada"), "a path may hold a user's name");
    let with_file = map.replace("--rules moon", "--rules \"Ada's rules.ron\"");
    assert_eq!(made_again(&program, &with_file), Some(map));
}

#[test]
fn a_file_that_cannot_be_written_is_refused_before_the_map_is_read() {
    for command in ["balance none.map4x", "edit --turn 90 none.map4x", "convert none.map4x", "generate 2 2"] {
        Program::new().run(&format!("{command} gone/a.map4x")).refuses(&["its folder does not exist"]);
    }
}

#[test]
fn the_grid_and_the_wishes_are_recorded_too() {
    let program = Program::new();
    let options = "--grid hex-rows --wrap xy --variant 4 --continents 2 --mountains 20 --desert 0";
    program.run(&format!("generate 20 30 a.map4x --seed 1 {options}")).success();
    let map = text(&program, "a.map4x");
    assert!(map.contains(options) && map.contains("\n#@grid hex-rows wrapx wrapy\n"));
    assert_eq!(made_again(&program, &map), Some(map));
    let stats: serde_json::Value =
        serde_json::from_str(&program.run("stats a.map4x --json").success()).unwrap();
    assert_eq!([&stats["grid"], &stats["wrap"]], ["hex-rows", "xy"]);
    assert_eq!(stats["terrains"]["desert"], 0);
    let heading = "20 × 30 map of pointy-topped hexagons, wrapping both ways, classic rules";
    assert!(program.run("stats a.map4x").success().starts_with(heading));
}

#[test]
fn a_seed_is_any_64_bit_number() {
    let program = Program::new();
    program.run("generate 8 8 a.map4x --seed -1").success();
    program.run("generate 8 8 b.map4x --seed 18446744073709551615").success();
    assert_eq!(text(&program, "a.map4x"), text(&program, "b.map4x"));
}

#[test]
fn a_file_is_replaced_only_by_force() {
    let program = Program::new();
    program.write("a.map4x", "mine");
    program.run("generate 2 3 a.map4x").refuses(&["a.map4x", "--force"]);
    assert_eq!(text(&program, "a.map4x"), "mine");
    program.run("generate 2 3 a.map4x --force").success();
    assert!(text(&program, "a.map4x").starts_with("2 3\n"));
}

#[test]
fn the_impossible_is_refused_and_leaves_nothing_behind() {
    let program = Program::new();
    for (arguments, mention) in [
        ("0 5 a.map4x", "at least 1 row"),
        ("5 -5 a.map4x", "at least 1 row"),
        ("9000 9000 a.map4x", "limit of 67,108,864"),
        ("99999999999999999999 1 a.map4x", "limit of 65,535"),
        ("5 5 a.map4x --land 101", "from 0 to 100"),
        ("5 5 a.map4x --resources -1", "from 0 to 100"),
        ("5 5 a.map4x --seed 18446744073709551616", "64 bits"),
        ("5 5 a.map4x --continents 13", "1 to 12 continents"),
        ("5 5 a.map4x --desert 101", "from 0 to 100"),
        ("5 5 a.map4x --variant -1", "a variant is from 0"),
        ("5 5 a.map4x --grid hex-rows --wrap y", "an even number of rows"),
        ("5 5 a.map4x --grid diamond --symmetry left-right", "try rotate or top-bottom"),
        ("5 5 a.png", ".map4x"),
        ("5 5 nowhere/a.map4x", "cannot be written"),
    ] {
        program.run(&format!("generate {arguments}")).refuses(&[mention]);
    }
    for arguments in ["five 5 a.map4x", "5 5", "5 5 a.map4x --style moon", "5 5 a.map4x --symmetry both"] {
        assert_eq!(program.run(&format!("generate {arguments}")).status, 2);
    }
    assert_eq!(fs::read_dir(program.path("")).unwrap().count(), 0);
}

#[test]
fn every_sample_is_faultless_and_fair_and_what_its_recorded_command_makes() {
    let (program, mut generated) = (Program::new(), 0);
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("map4xfiles")).unwrap() {
        let path = entry.unwrap().path();
        let sample = fs::read_to_string(&path).unwrap();
        program.write("sample.map4x", &sample);
        program.run("check sample.map4x --strict").success();
        if sample.contains("#@start") {
            let shown = program.run("starts sample.map4x");
            assert!(
                shown.stdout.contains("\nFair in Empire") && !shown.stderr.contains("stale"),
                "{shown:?}"
            );
        }
        if let Some(made) = made_again(&program, &sample) {
            assert!(made == sample, "{} is out of date", path.display());
            generated += 1;
        }
    }
    assert!(generated >= 4);
}
