use std::sync::Arc;

use super::{bytes, dab, open, resize, text};
use crate::editor::{Document, Edit, Paint, Shape, Side};
use crate::format::map4x::Source;
use crate::generator::Symmetry;
use crate::grid::Transform;
use crate::world::Rules;
use crate::world::fixtures::{CUSTOM, classic, coin, map, tile};

const COMMENTED: &str =
    "2 2 # size\r\n# north\r\nhills # a\r\ndesert # b\r\n# south\r\nmountain\r\ngrassland # d\r\n# end";

#[test]
fn a_changed_tile_rewrites_only_its_own_words() {
    let before =
        "My map\r\n2x2\r\n\tHILLS,luxury,metals,\t# one\r\n\r\n OCEAN#two\nDesert plants plants\rhills";
    let mut document = open(before);
    assert_eq!(text(&document), before);
    document.apply(&dab(0, 0, "desert plants"));
    document.apply(&dab(1, 1, "ocean animals"));
    let after = before.replace("HILLS,luxury,metals", "desert,plants").replace("hills", "ocean animals");
    assert_eq!(text(&document), after);
}

#[test]
fn a_tile_painted_back_gets_its_old_spelling() {
    let mut document = open("1 1\nHills Luxury Metals\n");
    document.apply(&dab(0, 0, "ocean"));
    document.apply(&dab(0, 0, "hills metals luxury"));
    document.set_rules(&coin()).unwrap();
    assert_eq!(text(&document), "1 1\nHills Luxury Metals\n");
}

#[test]
fn the_encoding_stays() {
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{feff}{text}").into_bytes(),
        |text| text.chars().map(|c| c as u8).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        let mut document = open(encode("1 2\nhills\tmetals # regi\u{e3}o\nocean # \u{e9}\n"));
        document.apply(&dab(0, 0, "desert plants"));
        assert_eq!(bytes(&document), encode("1 2\ndesert\tplants # regi\u{e3}o\nocean # \u{e9}\n"));
    }
}

#[test]
fn a_code_that_an_8_bit_file_cannot_hold_still_reads_back() {
    let rules: Arc<Rules> = Arc::new(CUSTOM.replace("tundra", "\u{6e56}").parse().unwrap());
    let read = |bytes: &[u8]| Source::read(bytes, std::slice::from_ref(&rules)).unwrap();
    let (reading, source) = read(b"1 1\nlake # \xe9\n");
    let mut document = Document::new(reading.map, Some(source));
    let (shape, paint) = (Shape::Region(Default::default()), Paint::Whole(tile(&rules, "\u{6e56}")));
    document.apply(&Edit::Paint { shape, paint, symmetry: Symmetry::None, limits: Default::default() });
    assert_eq!(read(&bytes(&document)).0.map(), document.map());
}

#[test]
fn new_words_in_an_8_bit_file_are_utf_8_and_all_else_keeps_its_bytes() {
    let mut document = open(b"1 2\n#@label 1 1 Caf\xe9\nhills\xa0metals # \xe3\nhills\xa0metals\n");
    document.apply(&dab(0, 0, "desert plants"));
    let saved = bytes(&document);
    assert_eq!(saved, b"1 2\n#@label 1 1 Caf\xe9\ndesert\xc2\xa0plants # \xe3\nhills\xa0metals\n");
    assert_eq!(open(saved).map(), document.map());
    assert_eq!(document.map().markers().labels[0].text(), "Caf\u{e9}");
}

#[test]
fn growing_keeps_every_comment_with_its_row_and_tile() {
    let mut document = open(COMMENTED);
    assert_eq!(document.comments_dropped_by(&Edit::Resize(resize(3, 3, Side::End))), 0);
    document.apply(&Edit::Resize(resize(3, 3, Side::End)));
    let lines = "3 3 # size|ocean|ocean|ocean|# north|ocean|hills # a|desert # b|# south|ocean|mountain|grassland # d|# end";
    assert_eq!(text(&document), lines.replace('|', "\r\n"));
}

#[test]
fn growing_closes_a_last_line_that_had_no_end() {
    let mut document = open("1 1\rhills # last");
    document.apply(&Edit::Resize(resize(1, 2, Side::Start)));
    assert_eq!(text(&document), "1 2\rhills # last\rocean\r");
}

#[test]
fn shrinking_drops_only_the_comments_that_it_counted_and_undo_brings_them_back() {
    let mut document = open(COMMENTED);
    assert_eq!(document.comments_dropped_by(&Edit::Resize(resize(1, 1, Side::Start))), 2);
    document.apply(&Edit::Resize(resize(2, 1, Side::Start)));
    assert_eq!(text(&document), "2 1 # size\r\n# north\r\nhills # a\r\n# south\r\nmountain\r\n# end");
    assert_eq!(document.comments_dropped_by(&Edit::Resize(resize(1, 1, Side::End))), 1);
    document.undo();
    assert_eq!(text(&document), COMMENTED);
}

#[test]
fn a_new_file_is_strict_and_its_comment_cannot_become_a_tile() {
    let document = Document::unsaved(map(&classic(), 2, &["hills luxury metals", "ocean"]));
    assert_eq!(text(&document), "1 2\nhills metals luxury\nocean\n");
    let commented = document.with_comment("one\nocean\rocean");
    assert_eq!(text(&commented), "1 2\n# one\n# ocean\\rocean\nhills metals luxury\nocean\n");
}

#[test]
fn the_recorded_command_is_written_only_while_it_makes_the_map() {
    let command = "map4x generate 1 2 world.map4x --style islands --seed 1";
    let made = Document::unsaved(map(&classic(), 2, &["hills", "ocean"])).with_comment(command);
    let file = text(&made);
    for mut document in [made, open(&file), open(file.replace("hills", "hills # mine"))] {
        document.apply(&Edit::Transform(Transform::LeftRight));
        assert!(!text(&document).contains("generate"));
        document.undo();
        assert!(text(&document).contains(command));
    }
}

#[test]
fn a_start_that_was_off_the_map_stays_off_when_the_map_turns() {
    for note in ["", " # mine"] {
        let mut document = open(format!("1 2\n#@start 2 1 Ghost\n#@start x\nhills{note}\nocean\n"));
        document.apply(&Edit::Transform(Transform::Clockwise));
        assert_eq!(text(&document), format!("2 1\n# #@start 2 1 Ghost\n#@start x\nhills{note}\nocean\n"));
    }
}
