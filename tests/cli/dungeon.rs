//! `map4x play dungeon`.

use crate::program::Program;

/// People share seeds, so this walk must go on winning in every release.
#[test]
fn a_shared_seed_is_won_by_the_same_walk() {
    let walk = "take\nm s\nm s\nm s\nm s\nm e\nm s\nm e\ns n 1\ns n 1\nm n\n";
    let story = Program::new().run_typing("play dungeon 6 8 4 false 30 3 --seed 7", walk).success();
    assert!(story.contains("You take a diamond worth 156") && story.contains("You win!"), "{story}");
}

#[test]
fn the_winner_may_explore_what_lies_behind_the_end_cave() {
    let walk = "m s\nm s\nm s\nm s\nm e\nm s\nm e\ns n 1\ns n 1\nm n\nyes\nmap\nclimb\n";
    let program = Program::new();
    let story = program.run_typing("play dungeon 6 8 4 false 30 3 --seed 7", walk).success();
    assert!(story.contains("28 more places") && story.contains("with your win"), "{story}");
    let later = program.run_typing("play dungeon --console", "best\n").success();
    assert!(later.contains("Single dungeons") && later.contains("3 Otyughs"), "{later}");
}

#[test]
fn an_expedition_takes_no_settings_and_no_map() {
    for rest in ["6 8 4 true 30 3", "--map a.map4x --at 1,1"] {
        assert_eq!(Program::new().run(&format!("play dungeon --expedition {rest}")).status, 2, "{rest}");
    }
}

#[test]
fn the_default_settings_are_those_of_the_six_arguments() {
    let program = Program::new();
    let by_default = program.run("play dungeon --console --seed 7").success();
    assert_eq!(by_default, program.run("play dungeon 6 8 4 FALSE 30 3 --seed 7").success());
}

#[test]
fn the_command_shown_at_the_end_replays_a_random_dungeon() {
    let program = Program::new();
    let first = program.run_typing("play dungeon 9 7 2 true 80 4", "take\nlook\n").success();
    let again = first.lines().last().unwrap().strip_prefix("map4x ").unwrap();
    assert_eq!(program.run_typing(again, "take\nlook\n").success(), first);
}

#[test]
fn impossible_settings_say_what_to_change() {
    for (settings, advice) in [
        ("2 2 0 false 30 1", "add rows or columns"),
        ("4 4 99 false 30 1", "lower the interconnectivity"),
        ("5 5 99 true 30 1", "turn wrapping off"),
        ("6 8 4 false 30 500", "ask for at most"),
        ("6 8 4 false 30 0", "at least 1"),
        ("6 8 4 false 101 3", "0 to 100"),
        ("6 8 -1 false 30 3", "interconnectivity cannot be negative"),
        ("6 99999999999999999999999 4 false 30 3", "columns must be from 1 to 500"),
    ] {
        Program::new().run(&format!("play dungeon {settings}")).refuses(&[advice]);
    }
}

#[test]
fn malformed_settings_are_bad_usage() {
    for settings in ["6 8", "6 8 4 maybe 30 3", "six 8 4 true 30 3", "6 8 4 true 30 3 --map a.map4x --at 1,1"]
    {
        assert_eq!(Program::new().run(&format!("play dungeon {settings}")).status, 2, "{settings}");
    }
}

#[test]
fn a_map_shapes_the_dungeon_and_says_how() {
    let program = Program::new();
    program.write("coast.map4x", "1 3\nhills metals\nmountain pollution\nocean\n");
    let story = program.run("play dungeon --console --map coast.map4x --at 1,2").success();
    assert!(
        story.contains("Metals ×1: treasure in 18%") && story.contains("Pollution ×1: 3 Otyughs"),
        "{story}"
    );
    assert_eq!(program.run("play dungeon --console --map coast.map4x --at 1,2").success(), story);
    program.run("play dungeon --console --map coast.map4x --at 1,3").refuses(&["needs land", "Ocean"]);
}
