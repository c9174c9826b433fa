//! `convert` from a picture.

use crate::program::Program;

fn with_photo() -> Program {
    let program = Program::new();
    program.write("photo.JPG", include_bytes!("../fixtures/turned-photo.jpg"));
    program
}

#[test]
fn a_picture_of_a_pixel_a_tile_comes_back_as_its_terrain() {
    let program = Program::new();
    program.run("generate 20 30 world.map4x --seed 3 --resources 0").success();
    program.run("convert world.map4x world.png --tile-size 1").success();
    program.run("convert world.png back.map4x").success();
    let tiles = |name: &str| program.run(&format!("find {name} all --json")).json();
    assert_eq!(tiles("back.map4x"), tiles("world.map4x"));
}

#[test]
fn an_outline_is_dressed_by_its_seed() {
    let program = with_photo();
    let made = |seed: u8| {
        let outcome = program.run(&format!(
            "convert photo.JPG a.map4x --force --size 40x20 --read outline --dress --seed {seed}"
        ));
        assert_eq!(outcome.stderr, format!("40 × 20 tiles, 25% land, dressed with seed {seed}\n"));
        std::fs::read_to_string(program.path("a.map4x")).unwrap()
    };
    assert!(made(1) == made(1) && made(1) != made(2) && made(1).contains("hills"));
}

#[test]
fn a_picture_is_taken_for_what_the_window_would_guess_unless_a_flag_says() {
    let program = with_photo();
    let said = |flags: &str| program.run(&format!("convert photo.JPG a.map4x --force {flags}")).stderr;
    assert_eq!(said(""), "Taken for an outline. To choose, use --read.\n32 × 16 tiles, 25% land\n");
    assert_eq!(said("--sea-level 50%"), "32 × 16 tiles, 75% land\n");
    assert!(said("--grid hex-columns --wrap x").ends_with("32 × 18 tiles, 25% land\n"));
    assert!(said("--grid hex-columns --wrap x --size 9x9").contains("an even number of columns"));
    assert!(said("--read heights").starts_with("The sea level is "));
    assert!(said("--sea-level 101").contains("0 to 100"));
}

#[test]
fn flags_that_have_no_use_and_impossible_numbers_are_refused() {
    let program = with_photo();
    for (arguments, message) in [
        ("a.map4x b.csv --size 4x4", "--size is only for reading a picture"),
        ("photo.JPG b.map4x --read colours --land 30", "--land needs --read outline or --read heights"),
        ("photo.JPG b.map4x --size 40", "as in 40x60"),
    ] {
        let outcome = program.run(&format!("convert {arguments}"));
        assert!(outcome.status == 2 && outcome.stderr.contains(message), "{outcome:?}");
    }
    program.run("convert photo.JPG b.map4x --size 9000x9000").refuses(&["past the limit"]);
    program.run("convert photo.JPG b.map4x --read heights --land 101").refuses(&["0 to 100"]);
    program.write("text.png", "1 1\nhills\n");
    program.run("convert text.png b.map4x").refuses(&["text.png", "expected PNG or JPEG"]);
    assert!(!program.path("b.map4x").exists());
}

#[test]
fn edit_dresses_the_matching_tiles_and_keeps_comments() {
    let program = Program::new();
    program.write("a.map4x", format!("10 10\n#@start 2 2\n{}", "grassland # drawn\n".repeat(100)));
    let said = program.run("edit a.map4x b.map4x --dress land --where 'row <= 5' --seed 4").success();
    assert!(said.ends_with(" changed of 50 matching, seed 4\n"), "{said}");
    let changes = program.run("diff a.map4x b.map4x --json").json();
    let tiles = changes["tiles"].as_array().unwrap();
    assert!(tiles.len() > 20 && tiles.iter().all(|tile| tile["row"].as_u64() <= Some(5)));
    assert_eq!(std::fs::read_to_string(program.path("b.map4x")).unwrap().matches("# drawn").count(), 100);
    assert_eq!(program.run("edit a.map4x c.map4x --dress land --share 50").status, 2);
}
