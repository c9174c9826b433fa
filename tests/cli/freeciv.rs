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
    assert!(outcome.stderr.starts_with("My islet.sav: warning: Freeciv has no such grid"), "{outcome:?}");
    let scenario = fs::read_to_string(program.path("My islet.sav")).unwrap();
    for line in [
        r#"name="An \"islet\"""#,
        "\"topology\",\"WRAPX\"",
        "1,0,FALSE,\"French#Holy Roman\"",
        "have_huts=FALSE",
    ] {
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
    for (degrees, line) in [(90, "#@grid square wrapy\n"), (180, "#@freeciv wrapx\n")] {
        program.run(&format!("edit a.map4x b.map4x --turn {degrees} --force")).success();
        assert!(fs::read_to_string(program.path("b.map4x")).unwrap().contains(line), "{degrees}");
    }
}

#[test]
fn the_options_choose_the_ruleset_nations_teams_and_huts() {
    let program = Program::new();
    let markers = "#@start 1 1\n#@start 1 2\n#@start 1 3\n#@team 1 3\n#@freeciv-set gold = 80\n";
    program.write("a.map4x", format!("1 3\n{markers}{}", "plains wheat\n".repeat(3)));
    let read = |name| fs::read_to_string(program.path(name)).unwrap_or_default();
    program.run("convert a.map4x a.sav").success();
    assert!(
        read("a.sav").contains("2,0,FALSE,\"Egyptian\"")
            && read("a.teams.serv").contains("team \"Tutankhamun\" 0")
    );

    program.run("convert a.map4x b.sav --ruleset civ2civ3 --no-teams --huts").success();
    for line in ["rulesetdir=\"civ2civ3\"", "2,0,FALSE,\"\"", "have_huts=FALSE", "\"gold\",80"] {
        assert!(read("b.sav").lines().any(|own| own == line), "{line}");
    }
    assert_eq!(read("b.teams.serv"), "");
    assert!(program.run("convert a.map4x a.csv --huts").stderr.contains("only for writing a .sav"));
}

/// Two starts on a strip of grass, of which the first has all the plants.
fn lopsided(markers: &str) -> String {
    let line = |index: usize| {
        if index % 30 < 8 && index.is_multiple_of(7) { "grassland plants\n" } else { "grassland\n" }
    };
    format!("16 30\n#@start 8 8\n#@start 8 23\n{markers}{}", String::from_iter((0..480).map(line)))
}

#[test]
fn a_balanced_map_is_balanced_again_on_the_way_out_and_any_other_goes_as_drawn() {
    let program = Program::new();
    let verdict = "#@verdict empire fairness=0.9 range=0.8/1 games=9 seed=1 scores=9/10 wins=1/1 digest=0";
    program.write("judged.map4x", lopsided(&format!("{verdict}\n")));
    program.write("balanced.map4x", lopsided(&format!("{verdict} balanced\n")));
    let forecast = |arguments: &str| {
        let told =
            program.run(&format!("convert {arguments} out.sav --force")).stderr.contains("balanced again");
        program.run("convert out.sav back.map4x --force").success();
        let fairness = &program.run("starts back.map4x --json").json()["fairness"];
        assert_eq!(fairness["judge"], "forecast");
        (told, fairness["overall"].as_f64().unwrap() > 0.9)
    };
    let cases = ["balanced.map4x", "judged.map4x --rebalance", "judged.map4x", "balanced.map4x --as-drawn"];
    assert_eq!(cases.map(forecast), [(true, true), (true, true), (false, false), (false, false)]);
}

#[test]
fn a_missing_server_and_a_faulty_table_of_scores_are_named() {
    let program = Program::new();
    program.write("a.map4x", lopsided(""));
    program.run("playtest a.map4x --server no/server").refuses(&["no/server: there is no such program"]);
    assert_eq!(program.run("balance a.map4x b.map4x --in empire --server x").status, 2);
    for (rows, words) in [
        ("a.map4x,1,90,many", "scores.csv:2: found \"many\""),
        ("a.map4x,1,90,80,70\na.map4x,2,90,80,70", "\"a.map4x\" has 2 starts"),
        ("a.map4x,1,90,80\na.map4x,2,90,80", "1 world, and a fit needs 3"),
    ] {
        program.write("scores.csv", format!("map,game,start1,start2\n{rows}\n"));
        program.run("fit .").refuses(&[words]);
    }
}

#[cfg(unix)]
#[test]
fn no_server_and_no_scratch_folder_outlives_a_killed_map4x() {
    use std::io::{BufRead as _, BufReader};
    use std::process::Command;

    let program = Program::new();
    program.write("a.map4x", lopsided(""));
    program.write("text", "#!/bin/sh\nexec > \"$MAP4X_HOME/pipe\"\npwd\nsleep 100\necho outlived\n");
    let prepare = "cp text server && chmod +x server && mkfifo pipe";
    assert!(
        Command::new("sh").args(["-c", prepare]).current_dir(program.path("")).status().unwrap().success()
    );
    let mut map4x = Command::new(env!("CARGO_BIN_EXE_map4x"));
    map4x.args(["playtest", "a.map4x", "--games", "1", "--server", "server"]).current_dir(program.path(""));
    let mut map4x = map4x.env("MAP4X_HOME", program.path("")).spawn().unwrap();
    let mut lines = BufReader::new(fs::File::open(program.path("pipe")).unwrap()).lines();
    let scratch = lines.next().unwrap().unwrap();
    assert!(fs::exists(&scratch).unwrap());
    map4x.kill().unwrap();
    map4x.wait().unwrap();
    // The pipe ends with the last of the server's children, which go after the folder.
    assert!(lines.next().is_none() && !fs::exists(&scratch).unwrap());
}
