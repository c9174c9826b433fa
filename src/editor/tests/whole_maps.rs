//! Bulk edits, turns and mirrors.

use super::{after, bytes, dab, open, text};
use crate::analysis::Query;
use crate::base::{Config, Progress};
use crate::editor::{Bulk, Change, Edit, Flooding, Part, Share, stranded_starts};
use crate::generator::Symmetry;
use crate::grid::{Mask, Position, Size, Transform};
use crate::world::fixtures::{classic, map};

const NOTED: &str = "Title\r\n2 x 3 # size\r\n# all\r\n#@start 1 3 Ann\r\nhills # a\r\nOCEAN\r\ndesert,plants\r\n\
                     # south\r\n  mountain\r\n#@start 2 2\r\n# on e\r\ngrassland # e\r\nhills\r\n# end";

#[test]
fn a_share_is_exact_follows_its_seed_and_favours_no_place() {
    let all = Mask::full(Size::new(9, 11));
    let drawn = |percent, seed| Share::new(percent, seed).unwrap().drawn_from(all.clone());
    assert_eq!([0.0, 0.6, 33.0, 50.0, 100.0].map(|percent| drawn(percent, 1).count()), [0, 1, 33, 50, 99]);
    assert!(drawn(50.0, 1) == drawn(50.0, 1) && drawn(50.0, 1) != drawn(50.0, 2));
    for place in [Position::new(0, 0), Position::new(8, 10)] {
        assert!((35..65).contains(&(0..200).filter(|&seed| drawn(25.0, seed).contains(place)).count()));
    }
    assert!([-1.0, 100.5, f64::NAN].iter().all(|&percent| Share::new(percent, 0).is_err()));
}

#[test]
fn a_bulk_edit_asks_its_query_of_the_map_as_it_was() {
    let query = Query::parse("coast", &classic()).ok();
    let change = Change { terrain: classic().find_terrain("ocean"), ..Change::default() };
    assert_eq!(after("oggg", &Edit::Bulk(Bulk { query, change, ..Bulk::default() })), "oogg");
}

#[test]
fn flooding_finds_what_cannot_be_under_new_water_and_the_starts_on_it() {
    let before = open("1 4\n#@start 1 1\nhills metals animals\nocean plants\nhills luxury\nhills plants\n");
    let flooded =
        map(&classic(), 4, &["ocean metals animals", "ocean plants", "ocean luxury", "desert plants"]);
    let flooded = flooded.with_markers(before.map().markers().clone());
    let flooding = Flooding::between(before.map(), &flooded, &Config::default()).unwrap();
    assert_eq!(flooding.describe(&classic()), "Under water now, on 1 tile: Metals.");
    let cleared = Edit::Clear(flooding).applied_to(&flooded, &Progress::default()).unwrap();
    let expected = map(&classic(), 4, &["ocean animals", "ocean plants", "ocean luxury", "desert plants"]);
    assert_eq!(cleared.row(0), expected.row(0));
    assert_eq!(Flooding::between(before.map(), &cleared, &Config::default()), None);
    assert_eq!(
        stranded_starts(before.map(), &cleared).unwrap(),
        "The start of Player 1 is left on impassable ground."
    );
}

#[test]
fn a_map_turns_and_flips() {
    for (transform, expected) in [
        (Transform::Clockwise, "og .h .m"),
        (Transform::HalfTurn, "..o mhg"),
        (Transform::Anticlockwise, "m. h. go"),
        (Transform::LeftRight, "mhg ..o"),
        (Transform::TopBottom, "o.. ghm"),
    ] {
        assert_eq!(after("ghm o..", &Edit::Transform(transform)), expected);
    }
}

#[test]
fn a_half_or_quarter_is_copied_over_its_twins() {
    for (symmetry, expected) in [
        (Symmetry::LeftRight, "ghg omo ..."),
        (Symmetry::TopBottom, "gh. om. gh."),
        (Symmetry::Rotate, "gh. omo .hg"),
        (Symmetry::BothMirrors, "ghg omo ghg"),
        (Symmetry::QuarterTurns, "ghg hmh ghg"),
    ] {
        assert_eq!(after("gh. om. ...", &Edit::Symmetrise(symmetry, Part::choices(symmetry)[0])), expected);
    }
    assert_eq!(after("gh. om. ...", &Edit::Symmetrise(Symmetry::LeftRight, Part::Right)), ".h. .m. ...");
    assert_eq!(after("gh om", &Edit::Symmetrise(Symmetry::Rotate, Part::Right)), "mh hm");
    assert_eq!(after("gh om", &Edit::Symmetrise(Symmetry::QuarterTurns, Part::BottomLeft)), "oo oo");
}

#[test]
fn comments_spellings_and_markers_turn_with_their_tiles() {
    let mut document = open(NOTED);
    document.apply(&Edit::Transform(Transform::Clockwise));
    let lines = "Title|3 x 2 # size|# all|#@start 3 2 Ann|#@start 2 1|# south|  mountain|hills # a|# on e|\
                 grassland # e|OCEAN|hills|desert,plants|# end";
    assert_eq!(text(&document), lines.replace('|', "\r\n"));
    document.undo();
    assert_eq!((text(&document).as_str(), document.is_modified()), (NOTED, false));
}

#[test]
fn a_comment_above_a_row_stays_above_it_through_a_flip_and_earlier_edits_are_kept() {
    let mut document = open(NOTED);
    document.apply(&dab(1, 1, "desert"));
    document.apply(&Edit::Transform(Transform::LeftRight));
    let lines = "Title|2 x 3 # size|# all|#@start 1 1 Ann|#@start 2 2|desert,plants|OCEAN|hills # a|# south|hills|\
                 # on e|desert # e|  mountain|# end";
    assert_eq!(text(&document), lines.replace('|', "\r\n"));
}

#[test]
fn a_turned_file_keeps_its_encoding_and_closes_its_last_line() {
    let wide =
        |text: &str| Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes));
    let mut document = open(wide(" 1×2\nhills # é\nocean # 地"));
    document.apply(&Edit::Transform(Transform::Anticlockwise));
    assert_eq!(bytes(&document), wide(" 2×1\nocean # 地\nhills # é\n"));
}

#[test]
fn a_file_with_no_notes_on_its_tiles_keeps_its_other_comments() {
    let mut document = open("1 2\n# made by Ann\n#@label 1 2 Bay\nhills\nocean\n# end\n");
    document.apply(&Edit::Transform(Transform::Clockwise));
    assert_eq!(text(&document), "2 1\n# made by Ann\n#@label 2 1 Bay\nhills\nocean\n# end\n");
}
