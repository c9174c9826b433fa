//! `map4x convert`.

use std::fs;

use crate::program::Program;

const MAP: &str = "2 2\r\n# The coast\r\nhills  luxury metals\r\nocean\r\ndesert # dry\r\ngrassland plants";
const TIDY_TILES: &str = "hills metals luxury\nocean\ndesert\ngrassland plants\n";

fn program() -> Program {
    let program = Program::new();
    program.write("a.map4x", MAP);
    program
}

fn text(program: &Program, name: &str) -> String {
    fs::read_to_string(program.path(name)).unwrap()
}

fn png_size(program: &Program, name: &str) -> [u32; 2] {
    let bytes = fs::read(program.path(name)).unwrap();
    [16, 20].map(|at| u32::from_be_bytes(bytes[at..at + 4].try_into().unwrap()))
}

fn file_count(program: &Program) -> usize {
    fs::read_dir(program.path("")).unwrap().count()
}

#[test]
fn a_copy_keeps_every_byte() {
    let program = program();
    program.run("convert a.map4x b.MAP4X").success();
    assert_eq!(text(&program, "b.MAP4X"), MAP);
}

#[test]
fn a_map_comes_back_from_tmx_with_a_tileset_beside_it() {
    let program = program();
    program.run("convert a.map4x 'R&D é.tmx' --tile-size 10").success();
    assert!(
        text(&program, "R&D é.tmx")
            .contains(r#"<image source="R&amp;D é.tileset.png" width="130" height="20"/>"#)
    );
    assert_eq!(png_size(&program, "R&D é.tileset.png"), [130, 20]);
    program.run("convert 'R&D é.tmx' b.map4x").success();
    assert_eq!(text(&program, "b.map4x"), format!("2 2\n{TIDY_TILES}"));
}

#[test]
fn an_external_tileset_is_found_beside_its_map() {
    let program = program();
    let tile = r#"<tile id="0"><properties><property name="terrain" value="water"/></properties></tile>"#;
    program.write("sets/sea.tsx", format!("<tileset>{tile}</tileset>"));
    let layer = r#"<layer width="1" height="1"><data encoding="csv">1</data></layer>"#;
    let tileset = r#"<tileset firstgid="1" source="../sets/sea.tsx"/>"#;
    program.write("maps/sea.tmx", format!(r#"<map width="1" height="1">{tileset}{layer}</map>"#));
    program.run("convert maps/sea.tmx sea.csv").success();
    assert_eq!(text(&program, "sea.csv"), "row,column,terrain,resources,coin,food\n1,1,water,,0,1\n");
    program
        .run("convert maps/sea.tmx b.csv --rules classic")
        .refuses(&["sea.tmx:1:", "no terrain \"water\""]);
}

#[test]
fn a_picture_is_exactly_its_tiles_and_follows_the_lens() {
    let program = program();
    program.write("wide.map4x", format!("1 4\n{TIDY_TILES}"));
    program.run("convert wide.map4x plain.png --tile-size 13").success();
    program.run("convert wide.map4x food.png --tile-size 13 --lens Food").success();
    program.run("convert wide.map4x usual.png").success();
    assert_eq!(
        ["plain.png", "food.png", "usual.png"].map(|name| png_size(&program, name)),
        [[52, 13], [52, 13], [256, 64]]
    );
    assert_ne!(fs::read(program.path("plain.png")).unwrap(), fs::read(program.path("food.png")).unwrap());
}

#[test]
fn nothing_is_replaced_without_force_and_a_tmx_is_written_with_its_picture_or_not_at_all() {
    let program = program();
    program.write("b.tileset.png", "mine");
    program.run("convert a.map4x b.tmx").refuses(&["b.tileset.png", "--force"]);
    fs::create_dir(program.path("b.tmx")).unwrap();
    program.run("convert a.map4x b.tmx --force").refuses(&["b.tmx", "folder"]);
    assert_eq!((text(&program, "b.tileset.png").as_str(), file_count(&program)), ("mine", 3));
    fs::remove_dir(program.path("b.tmx")).unwrap();
    program.run("convert a.map4x b.tmx --force").success();
    assert_eq!(png_size(&program, "b.tileset.png"), [624, 96]);
}

#[test]
fn a_refusal_names_its_cause_and_leaves_nothing_behind() {
    let program = program();
    program.write("long.map4x", format!("1 2000\n{}", "ocean\n".repeat(2000)));
    program.write("text.tmx", MAP);
    program.run("convert a.map4x a.gif").refuses(&["\".gif\"", ".map4x, .tmx, .sav, .csv"]);
    program.run("convert a.gif b.map4x").refuses(&["\".gif\"", "expected .map4x, .tmx"]);
    program.run("convert gone.tmx b.map4x").refuses(&["gone.tmx", "no such file"]);
    program.run("convert text.tmx b.map4x").refuses(&["text.tmx", "found no XML"]);
    program.run("convert a.map4x a.png --tile-size 0").refuses(&["1 to 1024"]);
    program.run("convert a.map4x a.png --lens glod").refuses(&["did you mean \"gold\""]);
    program.run("convert long.map4x a.png --tile-size 501").refuses(&["1,002,000", "for this map is 500"]);
    assert_eq!(program.run("convert a.map4x a.csv --lens gold").status, 2);
    assert_eq!(program.run("convert a.map4x b.map4x --tile-size 8").status, 2);
    assert_eq!(file_count(&program), 3);
}

#[test]
fn converting_a_tmx_file_onto_itself_says_what_is_dropped() {
    let program = program();
    program.run("convert a.map4x a.tmx --tile-size 2").success();
    assert_eq!(program.run("convert a.tmx b.tmx --tile-size 2").stderr, "");
    let own = r#"<properties><property name="music" value="I"/>"#;
    program.write("a.tmx", text(&program, "a.tmx").replacen("<properties>", own, 1));
    let outcome = program.run("convert a.tmx ./a.tmx --tile-size 2 --force");
    assert!(outcome.stderr.contains(r#"custom properties are left out: "music""#), "{outcome:?}");
    assert!(outcome.stderr.contains("its own layers, tilesets"), "{outcome:?}");
    outcome.success();
}

#[test]
fn a_table_and_a_picture_say_that_they_leave_out_starts_and_labels() {
    let program = program();
    program.write("marked.map4x", format!("#@start 1 1\n#@start 2 2\n#@label 1 2 Bay\n{MAP}"));
    for file in ["a.csv", "a.png"] {
        assert_eq!(program.run(&format!("convert a.map4x {file}")).stderr, "");
        let outcome = program.run(&format!("convert marked.map4x {file} --force"));
        assert!(outcome.status == 0 && outcome.stderr.contains("leaves out the map's 2 starts and 1 label"));
    }
}
