use std::sync::Arc;

use super::*;
use crate::base::Chance;
use crate::world::fixtures::{self, CUSTOM, classic, example};

fn count(map: &Map, text: &str) -> usize {
    Query::parse(text, map.rules()).unwrap().matches(map, &Progress::default()).unwrap().count()
}

fn mistake(text: &str) -> QueryError {
    Query::parse(text, &classic()).unwrap_err()
}

#[test]
fn not_binds_tighter_than_and_which_binds_tighter_than_or() {
    let counts = [
        ("mountain or hills and luxury", 5),
        ("(mountain or hills) and luxury", 2),
        ("not hills and metals", 1),
        ("not (hills and metals)", 10),
        ("NOT not Hills", 3),
        ("not(all)", 0),
    ];
    assert_eq!(counts.map(|(text, _)| (text, count(&example(), text))), counts);
}

#[test]
fn numbers_may_be_signed_fractional_or_vast() {
    let counts = [
        ("food<-1", 1),
        ("gold==+8", 2),
        ("gold > 7.5", 3),
        ("gold <= 0.9", 3),
        ("gold = 0.5", 0),
        ("gold != .5", 12),
        ("gold < 99999999999999999999999", 12),
        ("gold > 99999999999999999999999", 0),
        ("gold < -99999999999999999999999", 0),
        ("row = 1 and column >= 2", 3),
    ];
    assert_eq!(counts.map(|(text, _)| (text, count(&example(), text))), counts);
}

#[test]
fn codes_may_be_shared_and_hold_any_letters() {
    let rules = CUSTOM.replace("\"crystal\"", "\"mana\"").replace("\"meadow\"", "\"Água-doce_2\"");
    let map = fixtures::map(&Arc::new(rules.parse().unwrap()), 3, &["água-doce_2 mana", "tundra", "lake"]);
    assert_eq!(["mana", "mana>0", "ÁGUA-DOCE_2"].map(|text| count(&map, text)), [1, 2, 1]);
}

#[test]
fn land_coast_and_near_look_at_the_neighbours() {
    let rows = [
        ["ocean", "hills", "hills", "hills"],
        ["hills", "hills", "hills", "mountain"],
        ["hills", "hills", "hills", "hills luxury"],
    ];
    let map = fixtures::map(&classic(), 4, rows.as_flattened());
    let counts = [
        ("land", 11),
        ("passable", 10),
        ("COAST", 2),
        ("row = 2 and coast", 1),
        ("near(luxury, 0)", 1),
        ("near(luxury,1)", 4),
        ("not luxury and near(luxury, 1)", 3),
        ("near(near(luxury, 1), 1)", 9),
        ("near(luxury or ocean, 1) and passable", 6),
        ("near(luxury, 99999999999999999999999)", 12),
        ("near(plants, 9)", 0),
    ];
    assert_eq!(counts.map(|(text, _)| (text, count(&map, text))), counts);
}

#[test]
fn a_code_wins_over_a_word_of_the_language() {
    let rules = CUSTOM.replace("lake", "coast").replace("crystal", "near").replace("mana", "land");
    let map =
        fixtures::map(&Arc::new(rules.parse().unwrap()), 4, &["coast near", "coast", "coast", "meadow"]);
    assert_eq!(["coast", "near", "near(near, 1)", "land > 0"].map(|text| count(&map, text)), [3, 1, 2, 1]);
}

#[test]
fn a_mistake_is_pointed_at_and_mended() {
    let cases = [
        ("hills and luxery", "luxery", "hills and luxury"),
        ("gra", "gra", "grassland"),
        ("glod >= 2", "glod", "gold >= 2"),
        ("hills luxury", "luxury", "hills and luxury"),
        ("hills adn luxury", "adn", "hills and luxury"),
        ("hills&&luxury", "&&", "hills and luxury"),
        ("(hills | ocean)", "|", "(hills or ocean)"),
        ("!hills", "!", "not hills"),
        ("gold => 2", "=>", "gold >= 2"),
        ("gold ≥ 2", "≥", "gold >= 2"),
        ("gold and hills", "gold", "gold > 0 and hills"),
        ("gold 3", "gold", "gold = 3"),
        ("terrain != hills", "terrain != hills", "not hills"),
        ("resources = luxury", "resources = luxury", "luxury"),
        ("fossil fuel", "fossil fuel", "fossilfuel"),
        (" ", " ", "all"),
        ("caost", "caost", "coast"),
        ("hills coast", "coast", "hills and coast"),
        ("naer(hills, 1)", "naer", "near(hills, 1)"),
        ("near(hills)", ")", "near(hills, 1)"),
        ("near(hills; 2)", ";", "near(hills, 2)"),
        ("near(hills 2)", "2", "near(hills , 2)"),
    ];
    for (text, fault, mended) in cases {
        let error = mistake(text);
        assert_eq!((&text[error.span.clone()], error.mend(text).as_deref()), (fault, Some(mended)));
        assert!(Query::parse(mended, &classic()).is_ok(), "{mended}");
    }
}

#[test]
fn a_mistake_with_no_remedy_says_what_was_expected() {
    let cases = [
        ("hills and", 9..9, "expected a terrain, a resource or a comparison, found the end"),
        ("gold > lots", 7..11, "expected a number, found \"lots\""),
        ("gold > 1e3", 7..10, "expected a number, found \"1e3\""),
        ("all and (hills", 8..9, "this bracket is never closed"),
        ("hills)", 5..6, "this bracket was never opened"),
        (
            "hills > 2",
            0..5,
            "\"hills\" cannot be compared; expected gold, food, total, resources, row or column",
        ),
        ("near(hills, -1)", 12..14, "expected a whole number of tiles, from 0 up, found \"-1\""),
        ("near(hills, 1.5)", 12..15, "expected a whole number of tiles, from 0 up, found \"1.5\""),
        ("near(hills, 1", 4..5, "this bracket is never closed"),
        ("near hills", 0..4, "near takes a query and a distance in brackets, as in near(coast, 2)"),
        ("volcano", 0..7, "unknown word \"volcano\""),
    ];
    for (text, span, message) in cases {
        assert_eq!(mistake(text), QueryError::new(span, message));
    }
}

#[test]
fn nesting_is_limited_and_length_is_not() {
    let nested = |depth| format!("{}hills{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(count(&example(), &nested(100)), 3);
    for text in [nested(101), nested(50_000), "not ".repeat(50_000), "near(".repeat(50_000)] {
        assert!(mistake(&text).message.contains("the limit is 100 levels"));
    }
    assert_eq!(count(&example(), &format!("{}hills", "(gold > 99) or ".repeat(5000))), 3);
}

#[test]
fn any_text_is_read_or_refused_within_its_bounds() {
    let pieces = [
        "hills", "gold", "and", "not", "or", "(", ")", "=", "!", "<", "≤", "-", "3", ".", " ", " ", "é",
        "地", "İ", "\0", "&", "near(", ",",
    ];
    let (rules, mut chance) = (classic(), Chance::new(3));
    for _ in 0..2000 {
        let text: String = (0..chance.below(8)).map(|_| *chance.pick(&pieces).unwrap()).collect();
        if let Err(error) = Query::parse(&text, &rules) {
            assert!(text.get(error.span.clone()).is_some(), "{text:?}");
            assert_eq!(error.mend(&text).is_some(), error.suggestion.is_some());
        }
    }
}
