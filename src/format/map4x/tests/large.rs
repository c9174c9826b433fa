//! Files that are long enough to be looked up in pieces, on several threads.

use super::{lines, read};
use crate::format::map4x::{check_map, write_map};
use crate::grid::Size;
use crate::world::fixtures::{classic, coin, noise};
use crate::world::{Map, Rules};

const SIZE: Size = Size::new(150, 200);

/// A map, and the lines of its file.
fn large() -> (Map, Vec<String>) {
    let (map, mut bytes) = (noise(&classic(), SIZE, 1), Vec::new());
    write_map(&map, &mut bytes).unwrap();
    assert!(bytes.len() > 1 << 19);
    (map, String::from_utf8(bytes).unwrap().lines().map(str::to_owned).collect())
}

#[test]
fn every_tile_keeps_its_place_whatever_ends_the_lines() {
    let (map, text) = large();
    let padding = format!("{}\n", " ".repeat(45));
    for end in ["\n", "\r\n", "\r", "# a\r\n\r\n#b\n", &padding] {
        assert!(read(text.join(end)).unwrap().map() == &map, "{end:?}");
    }
}

#[test]
fn a_late_fault_has_its_own_line_whether_the_tiles_are_kept_or_not() {
    let (_, text) = large();
    let long_comment = format!("hills#{}\nhills", "a".repeat(1 << 20));
    for (inserted, expected) in [
        ("hils", "25001:1: unknown terrain"),
        ("hills\0", "25001:1: unknown terrain"),
        ("\n#\nhills\nhills", "30004:1: too many tiles from here on"),
        ("hills\n#@start 999 1", "25002:1: warning:"),
        (&long_comment, "25001:1: this line is longer"),
    ] {
        let file = [&text[..25_000], &[inserted.to_owned()], &text[25_001..]].concat().join("\r\n");
        let report = read(&file).map_or_else(|errors| errors, |reading| reading.warnings);
        assert!(matches!(&lines(&report)[..], [only] if only.starts_with(expected)), "{report}");
        let checked = check_map(file.as_bytes(), &Rules::built_in());
        assert_eq!(checked.map_or_else(|errors| errors, |summary| summary.warnings), report);
    }
}

#[test]
fn rules_that_are_named_late_hold_for_the_tiles_on_both_sides() {
    let half = "hills metals\nmountain\n".repeat(SIZE.cells() / 4);
    let map = read(format!("150 200\n{half}#@rules coin\n{half}")).unwrap().into_map();
    assert!(map == read(format!("150 200\n#@rules coin\n{half}{half}")).unwrap().into_map());
    assert_eq!(map.rules(), &coin());
}
