use std::io::{self, Read as _};

use super::{CLEAN, Failing, lines, read, utf16};
use crate::format::map4x::read_map;
use crate::world::fixtures::classic;

#[track_caller]
fn refuses(bytes: impl AsRef<[u8]>, starts: &[&str]) {
    let found = lines(&read(bytes).unwrap_err());
    let matches =
        found.len() == starts.len() && found.iter().zip(starts).all(|(line, start)| line.starts_with(start));
    assert!(matches, "{found:#?}");
}

#[test]
fn a_bad_header_is_refused_at_the_offending_word() {
    for (header, expected) in [
        ("\n# note\n", r#"4:1: the header is missing: found "grassland"; expected the number of rows"#),
        ("0 2", r#"1:1: found "0" for the number of rows; expected 1 or more"#),
        ("2x-2", r#"1:3: found "-2" for the number of columns; expected 1 or more"#),
        ("4", r#"1:1: the header is not two whole numbers: found "4""#),
        ("2 two", "1:3: the header is not two whole numbers"),
        ("2 2 2", "1:5: the header is not two whole numbers"),
        ("Title\n2.0 2", "2:1: the header is not two whole numbers"),
        ("a\nb\nc\nd\ne\nf\n2 2", "1:1: the header is missing"),
    ] {
        refuses(CLEAN.replace("2 2", header), &[expected]);
    }
}

#[test]
fn what_is_not_a_map_gets_one_message() {
    refuses("", &["1:1: the file is empty"]);
    refuses("\u{feff}\n# only this\n", &["1:1: the file is empty"]);
    refuses(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", &["1:1: found binary data"]);
    refuses(&utf16(CLEAN, u16::to_le_bytes)[2..], &["1:1: found what looks like UTF-16"]);
    refuses("Dear reader,\n".repeat(99), &["1:1: the header is missing"]);
}

#[test]
fn a_bad_tile_says_what_was_found_and_what_was_expected() {
    for (line, expected) in [
        ("grasland", r#"4:1: unknown terrain "grasland"; did you mean "grassland"?"#),
        ("lava", r#"4:1: unknown terrain "lava"; expected desert, grassland, hills, mountain or ocean in"#),
        ("\u{a0}hills,luxery", r#"4:8: unknown resource "luxery"; did you mean "luxury"?"#),
        ("hills Fossil Fuel", r#"4:7: found "Fossil Fuel" as two words; did you mean "fossilfuel"?"#),
        ("metals hills", r#"4:1: found the resource "metals" first; expected a terrain"#),
        ("hills ocean", r#"4:7: found a second terrain, "ocean", after "hills""#),
        (
            "water",
            r#"4:1: this map follows the rule set "classic", which has no terrain "water" as "coin" has"#,
        ),
    ] {
        refuses(CLEAN.replace("ocean", line), &[expected]);
    }
}

#[test]
fn quoted_words_are_short_and_escaped() {
    let report = read(format!("1 1\n\u{1b}[2J{} # why", "x".repeat(999))).unwrap_err();
    let problem = &report.problems()[0];
    assert!(problem.message().contains(r"\u{1b}[2Jxx") && problem.message().len() < 200);
    assert!(problem.excerpt().unwrap().starts_with(r"\u{1b}[2Jxx"));
}

#[test]
fn a_wrong_count_gives_both_numbers() {
    refuses(CLEAN.replace("ocean\n", ""), &["1:1: too few tiles: found 3 tiles; expected 4"]);
    refuses(
        format!("{CLEAN}\nhills\nhills"),
        &["7:1: too many tiles from here on: found 6 tiles; expected 4"],
    );
    refuses("8192 8192\nhills", &["1:1: too few tiles: found 1 tile; expected 67,108,864"]);
}

#[test]
fn one_pass_finds_every_problem_even_without_a_usable_header() {
    refuses(
        "1 4\nlava wood\nhills hills\n",
        &["1:1: too few", "2:1: unknown", "2:6: unknown", "3:7: found a second"],
    );
    refuses("0 3\nlava\n", &["1:1: found \"0\"", "2:1: unknown"]);
    refuses("hills\n".repeat(9) + "lava", &["1:1: the header is missing", "10:1: unknown"]);
}

#[test]
fn twenty_problems_are_listed_and_warnings_never_crowd_out_an_error() {
    let report =
        read(format!("9 9\n{}", (0..30).map(|number| format!("lava{number}\n")).collect::<String>()))
            .unwrap_err();
    assert!(lines(&report)[0].contains("too few"));
    assert_eq!(lines(&report)[20], "and 11 more problems");
    let report = read(format!("1 31\n{}lava", "hills plants plants\n".repeat(30))).unwrap_err();
    assert!(lines(&report)[19].starts_with("32:1: unknown terrain"));
}

#[test]
fn limits_are_named_before_the_rest_is_read() {
    let endless =
        |start: &str| lines(&read_map(start.as_bytes().chain(io::repeat(b'x')), &[classic()]).unwrap_err());
    assert_eq!(
        endless("1 65536\n"),
        [r#"1:3: found "65536" for the number of columns; the limit is 65,535"#]
    );
    assert!(endless(&format!("{} 1\n", "9".repeat(99)))[0].ends_with("the limit is 65,535"));
    assert_eq!(endless("8193 8192\n"), ["1:1: 67,117,056 tiles are past the limit of 67,108,864"]);
    assert_eq!(endless("1 1\n"), ["2:1: this line is longer than the limit of 1 MiB (1,048,576 bytes)"]);
}

#[test]
fn a_line_may_be_exactly_as_long_as_the_limit() {
    let text = |length: usize| format!("1 1\r\nhills#{}\r\n", "-".repeat(length - "hills#".len()));
    assert!(read(text(1 << 20)).is_ok());
    refuses(text((1 << 20) + 1), &["2:1: this line is longer"]);
}

#[test]
fn a_failing_source_is_reported() {
    let report = read_map(CLEAN.as_bytes().chain(Failing), &[classic()]).unwrap_err();
    assert_eq!(report.to_string(), "cannot be read: bad sector");
}

#[test]
fn one_word_of_another_rule_set_is_blamed_wherever_it_stands() {
    for (own, stray, name) in [("ocean", "water", "classic"), ("water", "ocean", "coin")] {
        for (place, strays) in [(0, 1), (1, 1), (999, 1), (0, 15)] {
            let mut tiles = vec![own; 1000];
            tiles[place..place + strays].fill(stray);
            let found = lines(&read(format!("10 100\n{}", tiles.join("\n"))).unwrap_err());
            assert_eq!(found.len(), 1, "{found:?}");
            let start = format!(
                "{}:1: this map follows the rule set \"{name}\", which has no terrain \"{stray}\"",
                place + 2
            );
            assert!(found[0].starts_with(&start) && found[0].contains(own), "{found:?}");
        }
    }
}

#[test]
fn a_suggestion_is_from_the_set_that_the_rest_of_the_file_follows() {
    refuses("1 2\nwatr\nplains", &[r#"2:1: unknown terrain "watr"; did you mean "water"?"#]);
    refuses("1 2\nwatr\nocean", &[r#"2:1: unknown terrain "watr"; expected desert, grassland"#]);
}

#[test]
fn a_word_gets_one_error_that_counts_its_lines() {
    let found = lines(&read(format!("1 1201\n{}ocean", "water\nocean\n".repeat(600))).unwrap_err());
    assert!(found.len() == 1 && found[0].ends_with("(and likewise on 599 more lines)"), "{found:?}");
}

#[test]
fn a_renamed_code_is_blamed_on_its_own_set_however_many_tiles_have_it() {
    let renamed = classic().file_text().replace("fossilfuel", "tar").parse().unwrap();
    let sets = [std::sync::Arc::new(renamed), crate::world::fixtures::coin()];
    let tiles = "hills fossilfuel\n".repeat(998) + "grassland\nocean";
    for (text, set) in
        [(format!("1 1000\n{tiles}"), "classic"), (format!("1 1000\n#@rules coin\n{tiles}"), "coin")]
    {
        let found = lines(&read_map(text.as_bytes(), &sets).unwrap_err());
        assert_eq!(found.len(), if set == "coin" { 2 } else { 1 }, "{found:?}");
        assert!(found[0].contains(&format!("follows the rule set \"{set}\"")), "{found:?}");
    }
}

#[test]
fn a_wrong_idea_of_the_format_is_one_mistake() {
    for (tiles, start, cause) in [
        ("hills metals ocean hills metals desert\n".repeat(6), "2:14:", "one tile a line"),
        ("hills,".repeat(24), "2:7:", "one tile a line"),
        ("h o h d\n".repeat(24), "2:1:", "one tile a line"),
        (
            "hills // the high hills\n".repeat(24),
            "2:7:",
            "a # before a comment (and likewise on 23 more lines)",
        ),
        ("hills//high\n".repeat(24), "2:6:", "a # before a comment"),
        ("// a row\nhills\nhills\nhills\nhills\n".repeat(6), "2:1:", "a # before a comment"),
        ("hills ; the high ground\n".repeat(24), "2:9:", "a # before any comment"),
        ("hills\n".repeat(24) + "Made for our class", "26:1:", "a # before any comment"),
        ("hills\nmetals\n".repeat(24), "3:1:", "on the same line"),
        ("hills fossil fuel\n".repeat(24), "2:7:", "\"fossilfuel\""),
    ] {
        let found = lines(&read(format!("6 4\n{tiles}")).unwrap_err());
        assert!(found.len() == 1 && found[0].starts_with(start) && found[0].contains(cause), "{found:#?}");
    }
    refuses("1 1 // the size\nhills // high", &[r#"1:5: found "// the size" and no header; expected a #"#]);
}

#[test]
fn a_stray_line_is_not_also_a_tile_too_many() {
    for (text, errors) in [("1 1\nEND\nhills\n", 1), ("1 1\nhills\n```\n", 1), ("1 1\nhils\nhills\n", 2)] {
        assert_eq!(read(text).unwrap_err().problems().len(), errors, "{text}");
    }
}

#[test]
fn a_few_slips_of_one_kind_are_each_listed() {
    refuses("1 3\nhills ocean\nhills\nocean hills", &["2:7: found a second", "4:7: found a second"]);
    refuses("1 1\nhills metls luxery plnts", &["2:7: unknown", "2:13: unknown", "2:20: unknown"]);
}

#[test]
fn another_programs_file_is_named() {
    refuses(
        "{\\rtf1\\ansi\n2 2\\par\nhills\\par\n}\0",
        &["1:1: found rich text (RTF); save the file as plain text"],
    );
    refuses(b"PK\x03\x04\x14\0", &["1:1: found an office document"]);
    refuses("<?xml version=\"1.0\"?>\n<map/>", &["1:1: found XML"]);
}
