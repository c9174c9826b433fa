//! `map4x convert`, to and from Freeciv.

use std::fs;

use crate::program::Program;

const ISLET: &str = include_str!("../fixtures/freeciv/islet.sav");

#[test]
fn a_packed_game_becomes_a_map_that_keeps_its_wrapping_and_nations_on_the_way_back() {
    let program = Program::new();
    program.write("game.SAV.xz", include_bytes!("../fixtures/freeciv/islet.sav.xz"));
    let outcome = program.run("convert game.SAV.xz islet.map4x");
    assert!(outcome.stderr.lines().count() == 1 && outcome.stderr.contains("3 cities"), "{outcome:?}");
    let map = fs::read_to_string(program.path("islet.map4x")).unwrap();
    assert_eq!(map, include_str!("../fixtures/freeciv/islet.map4x"));

    let outcome = program.run("convert islet.map4x 'My islet.sav'");
    assert!(outcome.stderr.starts_with("My islet.sav: warning: Freeciv needs 16 tiles"), "{outcome:?}");
    let scenario = fs::read_to_string(program.path("My islet.sav")).unwrap();
    for line in
        ["name=\"My islet\"", "\"topology\",\"WRAPX\"", "1,0,FALSE,\"French#Holy Roman\"", "have_huts=FALSE"]
    {
        assert!(scenario.lines().any(|own| own == line), "{line}");
    }
}

#[test]
fn a_scenario_with_only_rivers_comes_with_the_way_to_deal_resources() {
    let program = Program::new();
    program.write("bare.sav", ISLET.replace("\"0780\"", "\"0200\"").replace("\"1000\"", "\"0000\""));
    assert!(program.run("convert bare.sav bare.map4x").stderr.contains("--dress resources"));
}

#[test]
fn a_users_own_rules_come_first_unless_the_map_names_freeciv() {
    let program = Program::new();
    let terrains =
        ["ocean", "deep_ocean", "grassland", "mountains"].map(|code| format!("(code: \"{code}\")")).join(",");
    program.write(
        "config/rules/own.ron",
        format!("(name: \"own\", wealth: [(code: \"w\")], terrains: [{terrains}])"),
    );
    program.write("mine.map4x", "1 1\nmountains\n");
    program.write("bare.sav", ISLET.replace("\"0780\"", "\"0000\"").replace("\"1000\"", "\"0000\""));
    program.run("convert bare.sav theirs.map4x").success();
    assert!(program.run("check mine.map4x").success().contains("own rules"));
    assert!(program.run("check theirs.map4x").success().contains("freeciv rules"));
}

#[test]
fn a_faulty_table_is_found_by_check_and_stops_an_export() {
    let program = Program::new();
    program.write("config/freeciv.ron", "(terrains: {\"hills\": \"Hils\"})");
    program.write("a.map4x", "1 1\nhills\n");
    for command in ["check config/freeciv.ron", "convert a.map4x a.sav"] {
        program.run(command).refuses(&["freeciv.ron:1:", "did you mean \"Hills\""]);
    }
    assert!(!program.path("a.sav").exists());
}

#[test]
fn the_edges_that_meet_turn_with_the_map() {
    let program = Program::new();
    program.write("a.map4x", "1 2\n#@freeciv wrapx\nhills\ndesert\n");
    for (degrees, line) in [(90, "#@freeciv wrapy\n"), (180, "#@freeciv wrapx\n")] {
        program.run(&format!("edit a.map4x b.map4x --turn {degrees} --force")).success();
        assert!(fs::read_to_string(program.path("b.map4x")).unwrap().contains(line), "{degrees}");
    }
}

#[test]
fn another_ruleset_of_freeciv_is_warned_of() {
    let program = Program::new();
    program.write("a.sav", ISLET.replace("\"classic\"", "\"civ2civ3\""));
    assert!(program.run("convert a.sav a.map4x").stderr.contains("\"civ2civ3\", whose yields may differ"));
}
