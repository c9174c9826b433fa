//! Starts, labels and the name of the rules, as comments.

use std::sync::Arc;

use crate::base::Progress;
use crate::format::map4x::{Reading, Source, read_map, write_map};
use crate::grid::Position;
use crate::world::fixtures::{classic, coin, custom, map};
use crate::world::{Marker, Markers, Rules};

const TILES: &str = "hills\nhills fossilfuel\ndesert\nhills\n";

fn read(text: &str) -> Reading {
    read_map(text.as_bytes(), &Rules::built_in()).unwrap()
}

fn marker(row: usize, column: usize, text: &str) -> Marker {
    Marker::new(Position::new(row - 1, column - 1), text)
}

fn edited(text: &str, edit: impl FnOnce(&mut Markers)) -> String {
    let (reading, source) = Source::read(text.as_bytes(), &Rules::built_in()).unwrap();
    let mut markers = Markers::clone(reading.map().markers());
    edit(&mut markers);
    let (map, mut bytes) = (reading.into_map().with_markers(markers), Vec::new());
    source.write(&map, &mut bytes, &Progress::default()).unwrap();
    let saved = String::from_utf8(bytes).unwrap();
    assert_eq!(*read(&saved).map(), map);
    saved
}

#[test]
fn markers_are_read_anywhere_in_any_case_and_with_any_separators() {
    let reading = read(&format!(
        "#@START;1;2;Red Hand;;\n2 2\n  #@start 2,1\n{TILES}#@Label\t2 2  Mt. Doom, #1 \n#@other 9"
    ));
    let markers = reading.map().markers();
    assert_eq!(markers.starts, [marker(1, 2, "Red Hand"), marker(2, 1, "")]);
    assert_eq!(markers.labels, [marker(2, 2, "Mt. Doom, #1")]);
    assert!(reading.warnings().is_empty());
    assert_eq!(read("1 1\n#@rules: coin\nhills\n").map().rules(), &coin());
    assert_eq!(read("1 1\nhills #@start 1 1\n").map().markers().count(), 0, "only on a line of its own");
}

#[test]
fn a_faulty_marker_warns_at_its_line_and_stays_in_the_file() {
    let long = format!("#@label 1 1 {}", "x".repeat(201));
    for (line, cause) in [
        ("#@start 3 1", "row 3"),
        ("#@start 1", "a row and a column"),
        ("#@start one two", "a row and a column"),
        ("#@start 1 1 Twin", "start 1 is at row 1, column 1"),
        ("#@label 1 1", "no text"),
        ("#@rules", "name of a rule set"),
        (&long, "limit of 200"),
    ] {
        let text = format!("2 2\n#@start 1 1\n{line}\n{TILES}");
        let reading = read(&text);
        let [warning] = reading.warnings().problems() else { panic!("{line}: expected one warning") };
        assert!(warning.line() == Some(3) && warning.message().contains(cause), "{}", warning.message());
        assert_eq!(reading.map().markers().count(), 1);
        assert!(edited(&text, |markers| markers.labels.push(marker(2, 2, "x"))).contains(line));
    }
}

#[test]
fn starts_past_the_limit_are_left_as_comments() {
    let starts: String = (1..=256).map(|column| format!("#@start 1 {column}\n")).collect();
    let reading = read(&format!("1 256\n{starts}{}", "hills\n".repeat(256)));
    assert_eq!(reading.map().markers().starts.len(), 255);
    assert!(reading.warnings().problems()[0].message().contains("limit of 255"));
}

#[test]
fn editing_a_marker_rewrites_only_its_line() {
    let text = "2 2\r\n#@START 1,1,A\r\nhills\r\n#@start 1;2\r\nhills\r\ndesert\r\nhills\r\n#@start  2 1";
    let moved = edited(text, |markers| markers.starts[1] = marker(2, 2, "B"));
    assert_eq!(moved, text.replace("#@start 1;2", "#@start 2 2 B"));
    assert_eq!(edited(text, |markers| drop(markers.starts.remove(0))), text.replace("#@START 1,1,A\r\n", ""));
    assert_eq!(
        edited(text, |markers| markers.starts.push(marker(2, 2, ""))),
        format!("{text}\r\n#@start 2 2\r\n")
    );
    let labelled = edited(text, |markers| markers.labels.push(marker(1, 1, "a\nhills")));
    assert_eq!(labelled, text.replacen("\r\n", "\r\n#@label 1 1 a hills\r\n", 1));
    assert!(edited(text, |markers| markers.starts.reverse()).contains("#@START 1,1,A"));
}

#[test]
fn a_new_file_has_its_markers_below_the_header() {
    let text = format!("2 2\n#@rules coin\n#@start 1 2 Red\n#@label 2 1 Waste\n{TILES}");
    let mut bytes = Vec::new();
    write_map(read(&text).map(), &mut bytes).unwrap();
    assert_eq!(String::from_utf8(bytes).unwrap(), text);
}

#[test]
fn the_named_rules_are_used_unless_the_caller_chooses() {
    for text in [format!("2 2\n#@rules COIN\n{TILES}"), format!("2 2\n{TILES}#@rules coin")] {
        assert_eq!(read(&text).map().rules().name(), "coin");
        let chosen = read_map(text.as_bytes(), &[classic()]).unwrap();
        assert!(*chosen.map().rules() == classic() && chosen.warnings().is_empty());
    }
    for (name, cause) in [("sci", "not installed"), ("coin", "lacks \"ocean\"")] {
        let reading = read(&format!("1 1\n#@rules {name}\nocean\n"));
        assert!(
            *reading.map().rules() == classic() && reading.warnings().problems()[0].message().contains(cause)
        );
    }
}

#[test]
fn rules_are_named_only_where_the_map_would_open_under_others() {
    let named = |rules: &Arc<Rules>, line: &str, before: Option<&str>| {
        let markers = Markers { rules: before.map(str::to_owned), ..Markers::default() };
        let mut map = map(rules, 1, &[line]).with_markers(markers);
        map.name_rules(&Rules::built_in());
        map.markers().rules.clone()
    };
    assert_eq!(named(&coin(), "hills", None).as_deref(), Some("coin"));
    assert_eq!([named(&coin(), "plains", None), named(&classic(), "hills", Some("coin"))], [None, None]);
    assert_eq!(named(&classic(), "hills", Some("sci")).as_deref(), Some("sci"));
}

#[test]
fn the_options_for_freeciv_are_one_line_which_may_hold_the_wrapping() {
    let text = format!("2 2\n#@Freeciv Nations, WRAPX\n{TILES}");
    assert_eq!(read(&text).map().markers().freeciv.words(), ["nations"]);
    assert_eq!(read(&text).map().markers().tiling.to_string(), "square wrapx");
    assert_eq!(edited(&text, |_| ()), text);
    let changed = edited(&text, |markers| markers.tiling.wrap.y = true);
    assert_eq!(changed, format!("2 2\n#@grid square wrapx wrapy\n#@freeciv nations\n{TILES}"));
    for (lines, cause) in
        [("", "expected nations"), ("wrap", "found \"wrap\""), ("huts\n#@freeciv wrapx", "already")]
    {
        let reading = read(&format!("2 2\n#@freeciv {lines}\n{TILES}"));
        assert!(reading.warnings().to_string().contains(cause) && !reading.map().markers().tiling.wrap.x);
    }
}

#[test]
fn a_grid_is_read_as_people_type_it_and_an_odd_wrap_is_warned_of() {
    let text = format!("2 2\n#@GRID: WrapY, Hex_Rows; first-shifted\n{TILES}");
    assert_eq!(read(&text).map().topology().tiling().to_string(), "hex-rows first-shifted wrapy");
    assert_eq!(edited(&text, |markers| markers.tiling = Default::default()), format!("2 2\n{TILES}"));
    let plain = format!("2 2\n#@grid square\n{TILES}");
    assert_eq!(edited(&plain, |_| ()), plain);
    let odd = read(&format!("4 1\n#@grid hex-columns wrapx\n{TILES}"));
    assert!(
        odd.warnings().to_string().contains("even number of columns")
            && !odd.map().topology().tiling().wrap.x
    );
    assert!(read(&format!("2 2\n#@grid hex\n{TILES}")).warnings().to_string().contains("hex-columns"));
}

#[test]
fn teams_and_pins_follow_their_starts_and_texts_come_back() {
    let about = "#@title Isles\n#@author A\n#@about One,\n#@about\n#@about Two\n";
    let starts = "#@start 1 2\n#@start 2 1\n";
    let text = format!("2 2\n{about}#@team 3, 1: 3 Kings\n#@start 1 1\n{starts}#@pin 3\n#@pin 1\n{TILES}");
    let markers = read(&text).map().markers().clone();
    let sides =
        Vec::from_iter(markers.sides().into_iter().map(|side| (side.name().to_owned(), side.members)));
    assert_eq!(sides, [("3 Kings".to_owned(), vec![0, 2]), ("Player 2".to_owned(), vec![1])]);
    assert_eq!(markers.about.description(), ["One,", "", "Two"]);
    let size = read(&text).map().size();
    assert_eq!(
        crate::format::map4x::markers_from_lines(&crate::format::map4x::marker_lines(&markers), size),
        *markers
    );
    let fewer = edited(&text, |markers| markers.retain_starts(|start| start > 0));
    assert_eq!(fewer, format!("2 2\n{about}#@team 2 : 3 Kings\n{starts}#@pin 2\n{TILES}"));
    assert!(read(&format!("2 2\n#@team 1 2\n{TILES}")).warnings().to_string().contains("lists start 1"));
}

#[test]
fn a_new_file_names_a_users_set_so_that_its_refusal_elsewhere_can() {
    let (mut own, mut shipped) = (map(&custom(), 1, &["meadow"]), map(&classic(), 1, &["hills"]));
    let known = [classic(), custom()];
    own.name_rules_in_new_file(&known);
    shipped.name_rules_in_new_file(&known);
    assert_eq!([&own, &shipped].map(|map| map.markers().rules.as_deref()), [Some("tale"), None]);
    let refusal = read_map("1 1\n#@rules tale\nmeadow\n".as_bytes(), &Rules::built_in()).unwrap_err();
    let [problem] = refusal.problems() else { panic!("{refusal}") };
    assert_eq!(
        problem.message(),
        r#"unknown terrain "meadow", and the map's rule set "tale" is not installed"#
    );
}
