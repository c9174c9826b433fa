use super::Dialogue;
use crate::games::dungeon::rules::fixtures::{config, drawn, drawn_level};
use crate::games::dungeon::rules::{Game, Setup};
use crate::games::dungeon::storage::Logbook;
use crate::platform::Folders;
use crate::terminal::Console;

/// Asserts that typing `typed` brings each of `expected`, in order.
#[track_caller]
fn assert_says(typed: &str, expected: &[&str]) {
    let home = tempfile::tempdir().unwrap();
    assert_story(&Folders::below(home.path()), drawn(&["S-$-E", "  |", "  ."]), typed, expected);
}

#[track_caller]
fn assert_story(folders: &Folders, setup: Setup, typed: &str, expected: &[&str]) {
    let (mut output, mut logbook) = (Vec::new(), Logbook::open(folders));
    let saved = logbook.resume(&config());
    let console = Console::piped(typed.as_bytes(), &mut output);
    assert!(Dialogue::new(Game::new(setup), logbook, console).run(saved).is_ok());
    let output = String::from_utf8(output).unwrap();
    expected.iter().fold(output.as_str(), |rest, words| {
        rest.split_once(words).unwrap_or_else(|| panic!("no {words:?} in order in:\n{output}")).1
    });
}

#[test]
fn first_letters_win_a_game() {
    assert_says(
        "m e\nt r\nt a\ns e 1\nS 1 EAST\nst\neast\n",
        &[
            "faint smell",
            "exits east, south and west",
            "strong smell",
            "You take a ruby worth 20",
            "You take an arrow",
            "wounded",
            "killed",
            "row 1, column 2, with 2 arrows",
            "You win",
        ],
    );
}

#[test]
fn a_missing_or_mistyped_part_is_asked_for_again() {
    assert_says(
        "shoot\neats\neast\nfar\n9\n2\nmove up\ne\ntake rubby\nruby\n",
        &[
            "Which way (east)?",
            "did you mean \"east\"?",
            "How many caves (1 to 5)? far\nAn arrow flies 1 to 5 caves.",
            "An arrow flies",
            "wounded",
            "\"up\" is not a direction",
            "You go east",
            "Take what?",
            "You take a ruby",
        ],
    );
}

#[test]
fn nonsense_costs_nothing() {
    assert_says(
        "\nxyzzy\nmove east now\nshoot\n\nshoot north\ntake\nhelp\nlook\nstatus\n",
        &[
            "\"xyzzy\" is not a command",
            "\"now\" is a word too many",
            "Never mind",
            "only rock to the north",
            "nothing to take",
            "Two hits kill",
            "You are in a cave",
            "row 1, column 1, with 3 arrows and no treasure",
        ],
    );
}

#[test]
fn the_player_can_leave_in_the_middle_of_a_command() {
    for typed in ["", "quit\n", "shoot\n", "shoot east\nquit\n"] {
        assert_says(typed, &["You give up", "0 moves", "3 arrows", "map4x play dungeon"]);
    }
}

#[test]
fn the_map_shows_only_what_is_known() {
    assert_says("east\nmap\n", &["O~--@!--?\n    |\n    ?\n\n@ you"]);
}

#[test]
fn an_expedition_is_played_saved_resumed_and_ranked() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::below(home.path());
    let level = || drawn_level(&["S-$-$-E", "  | |", "  . ."]);
    assert_story(
        &folders,
        level(),
        "buy\ns e 3\ns e 3\neast\nt\neast\nt\neast\nd\nb a\nb m\nd\nquit\n",
        &[
            "no trader",
            "stays whole",
            "Stairs lead",
            "A trader",
            "costs 250",
            "buy one map",
            "Level 2",
            "is saved",
        ],
    );
    assert_story(&folders, level(), "", &["saved at level 2"]);
    assert_story(
        &folders,
        level(),
        "y\nc\nn\nc\ny\n",
        &["where you left", "a map", "Never mind", "best expedition"],
    );
    assert_story(&folders, level(), "best\n", &["Level 1", "Expeditions", "246", "Came back"]);
}
