//! `map4x edit`.

use crate::program::Program;

const MAP: &str = "2 3\n#@start 1 1 Ann\nhills pollution # mine\ngrassland pollution\nocean\n\
                   GRASSLAND,plants\ngrassland pollution # farm\ngrassland\n";

fn program() -> Program {
    let program = Program::new();
    program.write("a.map4x", MAP);
    program
}

fn read(program: &Program, name: &str) -> String {
    std::fs::read_to_string(program.path(name)).unwrap()
}

#[test]
fn the_matching_tiles_change_and_the_rest_of_the_file_stays() {
    let program = program();
    let said = program
        .run("edit a.map4x a.map4x --force --where grassland --remove Pollution --add plants")
        .success();
    assert_eq!(said, "a.map4x: 3 tiles changed of 4 matching\n");
    let expected =
        MAP.replace("grassland pollution", "grassland plants").replace("grassland\n", "grassland plants\n");
    assert_eq!(read(&program, "a.map4x"), expected);
}

#[test]
fn a_share_names_its_seed_which_gives_the_same_map_again() {
    let program = program();
    let said = program.run("edit a.map4x b.map4x --share 50% --add luxury").success();
    let seed = said.trim().strip_prefix("b.map4x: 3 tiles changed of 6 matching, seed ").unwrap();
    program.run(&format!("edit a.map4x c.map4x --share 50 --add luxury --seed {seed}")).success();
    assert_eq!(read(&program, "b.map4x"), read(&program, "c.map4x"));
}

#[test]
fn four_turns_or_two_flips_give_back_the_same_bytes() {
    let program = program();
    assert_eq!(program.run("edit a.map4x b.map4x --turn 90").success(), "b.map4x: turned, and now 3 × 2\n");
    assert!(
        read(&program, "b.map4x")
            .starts_with("3 2\n#@start 1 2 Ann\nGRASSLAND,plants\nhills pollution # mine\n")
    );
    for job in ["--turn 180", "--flip left-right", "--flip top-bottom", "--turn 270"] {
        program.run(&format!("edit b.map4x b.map4x --force {job}")).success();
    }
    assert_eq!(read(&program, "b.map4x"), MAP);
}

#[test]
fn a_map_is_made_symmetric_if_its_size_allows() {
    let program = program();
    assert_eq!(
        program.run("edit a.map4x b.map4x --symmetry left-right").success(),
        "b.map4x: 2 tiles changed\n"
    );
    program.run("edit a.map4x c.map4x --symmetry quarter-turns").refuses(&["square", "2 × 3"]);
}

#[test]
fn flooding_warns_of_what_is_left_under_water() {
    let outcome = program().run("edit a.map4x b.map4x --where 'column = 1' --terrain ocean");
    assert!(
        outcome.stderr.contains("--remove plants") && outcome.stderr.contains("start of Ann"),
        "{outcome:?}"
    );
    outcome.success();
}

#[test]
fn bad_input_and_bad_usage_write_nothing() {
    let program = program();
    for (flags, mention) in [
        ("--add luxery", "did you mean \"luxury\""),
        ("--terrain plants", "no terrain \"plants\"; there are desert"),
        ("--add plants --share 101", "from 0 to 100"),
        ("--add plants --share -5", "from 0 to 100"),
        ("--add plants --where 'near(hills'", "query:1:11"),
    ] {
        program.run(&format!("edit a.map4x b.map4x {flags}")).refuses(&[mention]);
    }
    for flags in [
        "",
        "--where hills",
        "--turn 45",
        "--turn 90 --flip left-right",
        "--turn 90 --where hills",
        "--flip left-right --add plants",
        "--add plants --remove plants",
        "--add plants --share nan",
    ] {
        assert_eq!(program.run(&format!("edit a.map4x b.map4x {flags}")).status, 2, "{flags}");
    }
    program.run("edit a.map4x a.map4x --add plants").refuses(&["--force"]);
    assert!(!program.path("b.map4x").exists() && read(&program, "a.map4x") == MAP);
}
