//! `check` and `tile`.

use serde_json::json;

use crate::program::Program;

fn with_map(text: &str) -> Program {
    let program = Program::new();
    program.write("a.map4x", text);
    program
}

#[test]
fn check_goes_through_every_file_and_fails_if_one_does() {
    let program = with_map("1 2\nhills\nwater\n");
    program.write("bad.map4x", "1 2\nhils\nocean wood\n");
    let outcome = program.run("check bad.map4x a.map4x");
    assert_eq!(outcome.stdout, "a.map4x: OK, 1 × 2 tiles, coin rules\n");
    outcome.refuses(&["bad.map4x:2:1: unknown terrain", "bad.map4x:3:7: unknown resource"]);
    assert_eq!(program.run("check").status, 2);
}

#[test]
fn a_warning_fails_only_a_strict_check() {
    let program = with_map("Title\n1 1\nhills\n");
    let outcome = program.run("check a.map4x");
    assert!(outcome.stderr.starts_with("a.map4x:1:1: warning:"));
    assert!(outcome.success().ends_with("1 warning\n"));
    program.run("check a.map4x --strict").refuses(&["a.map4x:1:1: warning:"]);
}

#[test]
fn a_path_that_is_no_map_is_refused_with_the_reason() {
    let program = Program::new();
    for name in ["a.map4x.txt", "b.csv", "c", "folder.map4x/inside", "São João/地图 (2).MAP4X"] {
        program.write(name, "1 1\nhills\n");
    }
    program.run("check 'São João/地图 (2).MAP4X'").success();
    for (name, reason) in [
        ("nowhere.map4x", "no such file"),
        ("a.map4x.txt", "hidden"),
        ("a.map4x", "hidden"),
        ("b.csv", "\".csv\"; expected .map4x"),
        ("c", "no extension"),
        ("folder.map4x", "a folder"),
    ] {
        program.run(&format!("check {name}")).refuses(&[&format!("{name}: "), reason]);
    }
}

#[test]
fn chosen_rules_are_the_only_ones_tried() {
    let program = with_map("1 1\nocean\n");
    program.run("check a.map4x --rules coin").refuses(&["unknown terrain \"ocean\"", "\"coin\""]);
}

#[test]
fn tile_shows_what_each_part_yields() {
    let program = with_map("1 2\ndesert\nhills luxury metals\n");
    assert_eq!(
        Vec::from_iter(program.run("tile a.map4x 1 2").success().lines()),
        [
            "Hills with Metals and Luxury at row 1, column 2 (classic rules)",
            "",
            "          Gold  Food",
            "Hills        1     1",
            "Metals      +3    -1",
            "Luxury      +4     0",
            "Per turn     8     0",
        ]
    );
    assert_eq!(
        program.run("tile a.map4x 1 2 --json --rules coin").json(),
        json!({"row": 1, "column": 2, "terrain": "hills", "resources": ["metals", "luxury"], "wealth": {"coin": 8, "food": -1}})
    );
}

#[test]
fn a_tile_off_the_map_is_refused_with_the_range() {
    let program = with_map("1 2\ndesert\nhills\n");
    for place in ["2 1", "0 1", "1 -1"] {
        program.run(&format!("tile a.map4x {place}")).refuses(&["rows 1 to 1 and columns 1 to 2"]);
    }
    assert_eq!(program.run("tile a.map4x one 1").status, 2);
}

fn class() -> Program {
    let program = Program::new();
    program.write("class/ana/map10.map4x", "1 1\nhills\n");
    program.write("class/ana/map9.MAP4X", "Title\n1 1\nhills\n");
    program.write("class/bo [2]/map.map4x", "1 1\nhils\n");
    program.write("class/cy.map4x.txt", "1 1\nhills\n");
    for other in ["notes.txt", "logo.svg", ".git/old.map4x", "._map.map4x"] {
        program.write(&format!("class/{other}"), "not ours");
    }
    program
}

#[test]
fn check_looks_through_a_folder_and_ends_with_a_count() {
    let outcome = class().run("check class");
    let good = "class/ana/map9.MAP4X: OK, 1 × 1 tiles, classic rules, 1 warning\nclass/ana/map10.map4x: OK, 1 × 1 tiles, classic rules\n";
    assert_eq!(outcome.stdout.replace('\\', "/"), good);
    assert!(outcome.stderr.ends_with("Checked 4 files: 2 good, 2 bad.\n"), "{outcome:?}");
    outcome.refuses(&["map.map4x:2:1:", "cy.map4x.txt", "hidden"]);
    class().run("check class/ana --strict").refuses(&["1 good, 1 bad"]);
    assert_eq!(class().run("check class/ana/map10.map4x").stderr, "");
}

#[test]
fn check_gives_json_and_expands_wildcards_itself() {
    let program = class();
    let outcome = program.run("check 'class/bo [2]/*.map4x' 'class/ana/map1?.map4x' --json");
    let found: serde_json::Value = serde_json::from_str(&outcome.stdout).unwrap();
    assert_eq!((outcome.status, &found["good"], &found["bad"]), (1, &json!(1), &json!(1)));
    let (bad, good) = (&found["files"][0], &found["files"][1]);
    assert_eq!(
        (&bad["ok"], &bad["problems"][0]["line"], &bad["rows"]),
        (&json!(false), &json!(2), &json!(null))
    );
    assert_eq!(
        (&good["kind"], &good["rules"], &good["problems"]),
        (&json!("map"), &json!("classic"), &json!([]))
    );
    program.run("check '*.map4x'").refuses(&["none matches"]);
}

#[test]
fn check_passes_the_shipped_configuration_and_finds_each_fault_in_a_copy() {
    let program = Program::new();
    let folder = program.run("config").success();
    let check = format!("check '{}' --strict", folder.trim());
    assert!(program.run(&check).success().contains("SmallGame: OK"));
    let folder = std::path::Path::new(folder.trim());
    for (name, text) in [
        ("rules/mine.ron", "(nmae: \"mine\")"),
        ("generator.ron", "(resources: {\"metls\": ()})"),
        ("towrs.ron", "()"),
        ("art/icon.svg", "<svg"),
        ("settings.ron", "(version: 1, cont"),
    ] {
        std::fs::write(folder.join(name), text).unwrap();
    }
    program.run(&check).refuses(&[
        "mine.ron:1:2: unknown field \"nmae\"; did you mean \"name\"?",
        "generator.ron:1:14: warning:",
        "did you mean \"towers.ron\"?",
        "icon.svg:",
        "settings.ron: this file is damaged",
        " 5 bad.",
    ]);
}

#[test]
fn a_word_that_is_no_command_is_called_that() {
    for (arguments, message) in [
        ("compare a b", "there is no command \"compare\"; expected check,"),
        ("a.map4x stats", "one map to open, or a command first"),
    ] {
        let outcome = Program::new().run(arguments);
        assert!(outcome.status == 2 && outcome.stderr.contains(message), "{outcome:?}");
    }
}

#[test]
fn a_generated_map_opens_under_its_own_rules_though_another_set_has_its_codes() {
    let program = Program::new();
    let sci = r#"(name: "sci", wealth: [(code: "air")], terrains: [(code: "hills", yields: {"air": 7})], resources: [])"#;
    program.write("config/rules/sci.ron", sci);
    program.run("generate 2 2 a.map4x --style random --rules sci").success();
    assert_eq!(program.run("tile a.map4x 1 1 --json").json()["wealth"], json!({"air": 7}));
}

#[test]
fn generating_points_at_an_unknown_code_in_its_settings() {
    let program = Program::new();
    program.write("config/generator.ron", "(resources: {\n\"animals\": (on: {\"grasland\": 1})})");
    let outcome = program.run("generate 9 9 a.map4x");
    assert_eq!(outcome.status, 0);
    assert!(
        outcome.stderr.contains("generator.ron:2:") && outcome.stderr.contains("did you mean \"grassland\"?")
    );
}
