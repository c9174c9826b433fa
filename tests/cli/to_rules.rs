//! `convert --to-rules`.

use crate::program::Program;

fn read(program: &Program, name: &str) -> String {
    std::fs::read_to_string(program.path(name)).unwrap()
}

#[test]
fn only_the_words_that_must_change_do() {
    let program = Program::new();
    program.write("a.map4x", "1,3\r\n#@label 1 2 Bay\r\nGrassland,plants # home\r\nocean\r\nHILLS\r\n");
    let outcome = program.run("convert a.map4x a.map4x --force --to-rules coin");
    assert_eq!(outcome.stderr, "grassland becomes plains on 1 tile\nocean becomes water on 1 tile\n");
    assert_eq!(
        read(&program, "a.map4x"),
        "1,3\r\n#@label 1 2 Bay\r\nplains,plants # home\r\nwater\r\nHILLS\r\n"
    );
}

#[test]
fn a_map_whose_codes_all_stay_names_its_new_rules() {
    let program = Program::new();
    program.write("a.map4x", "1 1\nhills\n");
    for (from, to) in [("a", "coin"), ("coin", "classic")] {
        program.run(&format!("convert {from}.map4x {to}.map4x --to-rules {to}")).success();
        assert_eq!(program.run(&format!("stats {to}.map4x --json")).json()["rules"], to);
    }
}

#[test]
fn codes_without_a_twin_stop_the_move_until_they_are_renamed() {
    let program = Program::new();
    program.write("a.map4x", "1 2\n#@start 1 1\nhills luxury\nhills\n");
    program.write(
        "pond.ron",
        r#"(name: "pond", wealth: [(code: "fish")], terrains: [(code: "deep", impassable: true)])"#,
    );
    let outcome = program.run("convert a.map4x b.map4x --to-rules pond.ron");
    assert_eq!(outcome.stderr.matches("\"hills\"").count(), 1);
    outcome.refuses(&["\"hills\", on 2 tiles", "\"luxury\"", "--rename"]);
    assert!(!program.path("b.map4x").exists());
    let outcome = program.run("convert a.map4x b.map4x --to-rules pond.ron --rename hills=Deep,luxury=");
    assert!(
        outcome.stderr.contains("luxury is left out on 1 tile") && outcome.stderr.contains("impassable"),
        "{outcome:?}"
    );
    assert!(read(&program, "b.map4x").ends_with("deep\ndeep\n"));
}
