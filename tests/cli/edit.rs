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

#[test]
fn either_half_is_kept() {
    let program = program();
    program.write("a.map4x", "1 2\nocean\nhills\n");
    program.run("edit a.map4x b.map4x --symmetry left-right --keep right").success();
    assert_eq!(read(&program, "b.map4x"), "1 2\nhills\nhills\n");
    program.run("edit a.map4x c.map4x --symmetry left-right --keep top").refuses(&["left or right"]);
}

#[test]
fn a_map_is_made_to_wrap_and_shifted_round_and_back() {
    let program = program();
    program.run("edit a.map4x b.map4x --shift 0,-1").refuses(&["a start or label", "--wrap"]);
    let said = program.run("edit a.map4x b.map4x --shift 0,1").success();
    assert_eq!(said, "b.map4x: shifted by 0,1, which cut off 2 tiles\n");
    program.run("edit a.map4x c.map4x --wrap xy").success();
    program.run("edit c.map4x c.map4x --force --shift -1,-1").success();
    assert!(read(&program, "c.map4x").contains("#@start 2 3 Ann\n"));
    for job in ["--shift 3,4", "--wrap none"] {
        program.run(&format!("edit c.map4x c.map4x --force {job}")).success();
    }
    assert_eq!(read(&program, "c.map4x"), MAP);
}

#[test]
fn a_map_is_redrawn_on_another_grid_which_refuses_what_it_cannot_have() {
    let program = program();
    program.run("edit a.map4x b.map4x --grid hex-columns").success();
    assert!(read(&program, "b.map4x").starts_with("2 3\n#@grid hex-columns\n#@start 1 1 Ann\n"));
    program.run("edit b.map4x c.map4x --wrap x").refuses(&["even number of columns"]);
    program.run("edit b.map4x c.map4x --symmetry top-bottom").refuses(&["top-bottom"]);
    program.run("edit a.map4x d.map4x --grid diamond --wrap x").success();
    program.run("edit d.map4x c.map4x --turn 90").refuses(&["diamonds", "quarter"]);
}

#[test]
fn dressing_on_another_grid_is_redrawing_and_then_dressing() {
    let program = Program::new();
    program.run("generate 12 16 a.map4x --seed 1").success();
    program.run("edit a.map4x b.map4x --grid hex-rows --wrap x").success();
    program.run("edit b.map4x c.map4x --dress land --seed 2").success();
    program.run("edit a.map4x d.map4x --grid hex-rows --wrap x --dress land --seed 2").success();
    assert_eq!(read(&program, "d.map4x"), read(&program, "c.map4x"));
    assert_eq!(program.run("edit a.map4x e.map4x --wrap x --where land").status, 2);
}

#[test]
fn a_shift_counts_the_comments_that_it_cuts_off_and_never_empties_the_map() {
    let program = program();
    let said = program.run("edit a.map4x b.map4x --shift 1,0").success();
    assert_eq!(said, "b.map4x: shifted by 1,0, which cut off 3 tiles and 1 comment\n");
    program.write("c.map4x", "1 1\nhills\n");
    program.run("edit c.map4x d.map4x --shift 0,1").refuses(&["every tile"]);
}

#[test]
fn a_resource_is_added_only_where_the_rules_allow_it() {
    let program = program();
    program.write("a.map4x", "1 2\n#@rules freeciv\nocean\ndesert\n");
    let said = program.run("edit a.map4x b.map4x --add whales").success();
    assert!(said.ends_with("The rules allow no Whales on 1 tile of those chosen.\n"), "{said}");
    assert!(read(&program, "b.map4x").ends_with("ocean whales\ndesert\n"));
}
