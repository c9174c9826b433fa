use std::sync::Arc;

use crate::base::Chance;
use crate::games::adventure::rules::fixtures::{HALL, Player, WALKTHROUGH, config, script, small_game};
use crate::games::adventure::rules::{Game, Part, Script, Setup};

/// The errors, or else the review.
fn problems(rooms: &str, objects: &str, synonyms: &str) -> Vec<String> {
    let script = script(rooms, objects, synonyms);
    let report = Setup::read(&script, &config()).map_or_else(|report| report, |setup| setup.review(&script));
    report.problems().iter().map(ToString::to_string).collect()
}

#[track_caller]
fn assert_start(found: &[String], starts: &[&str]) {
    let agree = found.iter().zip(starts).all(|(problem, start)| problem.starts_with(start));
    assert!(agree && found.len() == starts.len(), "{found:#?}");
}

#[test]
fn untidy_files_read_like_tidy_ones() {
    let rooms = "\u{feff}\r\n 7 \r\nOld ‘Hall’ \r\nFirst.\r\n\r\nSecond.  \r\n---- \r\nnorth\t 3 / Rusty  key \r\n\r\n \r\n\r\n\
                 3\r\nOld ‘Hall’\r\n-----\r\nFORCED\t0\u{1a}";
    let objects = "\u{feff}\r\nrusty Key \r\na key\r\n 7\r\nCUP\r\n\r\n7";
    assert_start(&problems(rooms, objects, "\r\n x = north \r\n"), &[]);
    let mut player = Player::new(&script(rooms, objects, "x = north"));
    assert!(player.types("look").starts_with("First.\n\nSecond.\n"));
    assert!(player.types("take RUSTY KEY, X").starts_with("The game is over"));
}

#[test]
fn every_error_is_listed_with_its_file_and_line() {
    let rooms = "1\nA\n--\nNORTH two\nSOUTH\n\nx\nB\n--\nUP 1\n\n1\nC\n--\n\nUP 1\n\n4\nD\n--\nUP 1\n5\nE\n--\n\n6\nF\nNo end.";
    let objects = "A\na\nhall\n\nB\nb\n0\n\nC\nc\n99\n\nD\nd";
    assert_start(
        &problems(rooms, objects, ""),
        &[
            "rooms.txt:4: expected the number of the room that the passage leads to, found \"two\"",
            "rooms.txt:5: expected the number of a room after \"SOUTH\"",
            "rooms.txt:7: expected a room number, found \"x\"",
            "rooms.txt:12: room 1 is already defined on line 1",
            "rooms.txt:16: expected a room number, found a passage",
            "rooms.txt:22: expected a passage, found only a number",
            "rooms.txt:26: this room's description never ends",
            "objects.txt:3: expected the number of the room that the object starts in",
            "objects.txt:7: there is no room 0",
            "objects.txt:11: there is no room 99",
            "objects.txt:13: the object \"D\" needs three lines",
        ],
    );
    assert_start(&problems("\n\n", "A\na\n1", ""), &["rooms.txt:1: there are no rooms"]);
}

#[test]
fn the_review_warns_of_what_will_not_play_as_meant() {
    let rooms = "1\nA\n--\nUP 9\nIN 2/LANTREN\nOUT 3/LANTERN\nLOOK 1\nLOOK 2\n\n2\nB\nUP 1\n\n8\nLost\n--\n\n3\nC\n--";
    assert_start(
        &problems(rooms, "LANTERN\na lantern\n3", "N is NORTH\nA=B\nA=C"),
        &[
            "rooms.txt:4: warning: there is no room 9",
            "rooms.txt:5: warning: the key \"LANTREN\" names no object or troll, so this passage is shut; did you mean \"LANTERN\"?",
            "rooms.txt:12: warning: this looks like a passage",
            "synonyms.txt:1: warning: expected ALIAS=WORD",
            "synonyms.txt:3: warning: \"A\" stood for \"B\"",
            "rooms.txt:7: warning: \"LOOK\" is a command",
            "rooms.txt:8: warning: \"LOOK\" is a command",
            "rooms.txt:10: warning: room 2, \"B\", is unreachable",
            "rooms.txt:18: warning: room 3, \"C\", is unreachable",
        ],
    );
}

#[test]
fn control_characters_are_escaped_as_they_are_read() {
    let rooms = HALL.replace("bare", "\u{1b}[2J\u{9b}\u{202e}\r");
    let told = Player::new(&script(&rooms, "A\u{7}B\nx\u{8}y\n1", "")).types("look");
    assert!(
        told.contains("[2J") && !told.contains(|c: char| c != '\n' && !c.is_ascii_graphic() && c != ' '),
        "{told}"
    );
}

#[test]
fn a_flood_of_warnings_hides_no_error() {
    let rooms = format!("{HALL}{}", "UP 9\n".repeat(1500) + "UP x");
    let report = Setup::read(&script(&rooms, "", ""), &config()).unwrap_err();
    assert_eq!((report.problems().len(), report.omitted()), (1001, 500));
}

#[test]
fn no_mangling_of_a_game_panics() {
    let (config, whole) = (config(), small_game());
    let scraps =
        ["", "-----", "0", "1", "FORCED 1", "NORTH 2/", "/", "=", "é", "99999999999999999999", "A -1/troll"];
    for seed in 0..60 {
        let mut chance = Chance::new(seed);
        let mangled = Part::ALL.into_iter().fold(Script::new(""), |script, part| {
            let mut mangle = |line| if chance.happens(0.01) { *chance.pick(&scraps).unwrap() } else { line };
            script.with(part, whole.text(part).lines().map(&mut mangle).collect::<Vec<_>>().join("\n"))
        });
        match Setup::read(&mangled, &config) {
            Ok(setup) => {
                assert!(!setup.review(&mangled).has_errors());
                Player { game: Game::start(Arc::new(setup), seed).0 }.types(WALKTHROUGH);
            }
            Err(report) => assert!(report.problems().iter().all(|problem| problem.line().is_some())),
        }
    }
}

#[test]
fn keys_and_synonyms_may_be_parted_by_spaces() {
    let (rooms, objects) =
        ("1\nYard\n--\nNORTH   2  old spade\nEAST: 2\n\n2\nShed\n--\n", "OLD SPADE\na spade\n1");
    assert_start(&problems(rooms, objects, "DIG\tNORTH"), &[]);
    let mut player = Player::new(&script(rooms, objects, "DIG\tNORTH"));
    assert!(player.types("dig").starts_with("You cannot go that way without"));
    assert_eq!(player.types("take all, dig"), "You are here: Shed.");
}

const NAMED: &str =
    "Yard\nMill yard\n-----\nNORTH: tool shed/SPADE\nEAST:EXIT\n\nTool Shed\nShed\n-----\nSOUTH: Yard\n";

#[test]
fn rooms_may_have_names_for_numbers_and_objects_may_start_on_the_player() {
    let objects = "SPADE\na spade\nyard\n\nHAT\na hat\nPLAYER";
    assert_start(&problems(NAMED, objects, ""), &[]);
    let mut player = Player::new(&script(NAMED, objects, ""));
    assert_eq!(player.types("i"), "In your inventory:\na hat (HAT)");
    assert_eq!(player.types("n, take spade, n"), "You are here: Shed.");

    let saved = player.game.save(crate::games::adventure::rules::Source::Named(String::new())).unwrap();
    let longer = script(&format!("Lane\nLane\n--\nIN: Yard\n\n{NAMED}"), objects, "");
    let (resumed, _) = Game::resume(Arc::new(Setup::read(&longer, &config()).unwrap()), &saved).unwrap();
    assert_eq!(resumed.here().name, "Shed");
    assert!(player.types("s, e").starts_with("The game is over"));
}

#[test]
fn faults_in_named_rooms_are_told_by_name() {
    assert_start(
        &problems(&format!("{NAMED}UP: Loft\n\nYARD\nAgain\n--\n"), "SPADE\na spade\nBarn", ""),
        &[
            "rooms.txt:11: warning: there is no room \"Loft\"",
            "rooms.txt:13: room \"YARD\" is already defined on line 1",
            "objects.txt:3: there is no room \"Barn\"",
        ],
    );
    assert_start(
        &problems("One\nHall\n--\nUP 2\n\n2\nLoft\n--\n", "", ""),
        &["rooms.txt:1: expected a room number"],
    );
}

#[test]
fn a_troll_among_the_objects_is_a_key_with_one_warning() {
    let found = problems("1\nYard\n--\nUP 0/BIG_TROLL\nIN 0/BIG_TROLL", "BIG_TROLL\na troll\n1", "");
    assert_start(&found, &["rooms.txt:4: warning: \"BIG_TROLL\" is listed among the objects"]);
    assert!(found[0].ends_with("to make it a troll, remove it from the objects file"));
}
